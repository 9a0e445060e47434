#include "app/widgets/controls.h"

#include "app/style/icons.h"
#include "app/widgets/number_box.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QOperatingSystemVersion>
#include <QPainter>
#include <QStyle>

namespace arcsketch {

namespace {

QAction* describedAction(QObject* owner, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.name);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    action->setShortcuts(spec.keys);
    QString tip = spec.help.isEmpty() ? action->toolTip() : spec.help;
    if (!spec.keys.isEmpty())
        tip += "  (" + spec.keys.first().toString(QKeySequence::NativeText) + ')';
    action->setToolTip(tip);
    return action;
}

} // namespace

QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = describedAction(owner, spec);
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QAction* makeToggle(QObject* owner, const ActionSpec& spec, bool on, const std::function<void(bool)>& toggled) {
    QAction* action = describedAction(owner, spec);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, owner, toggled);
    return action;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style, const char* role) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    button->setProperty("role", role);
    return button;
}

QToolButton* makeRowButton(QAction* action) {
    QToolButton* button = makeButton(action);
    button->setIconSize({13, 13});
    return button;
}

QToolButton* makeMenuButton(const QString& iconName, const QString& text, const QString& help, QMenu* menu) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setText(text);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    button->setToolTip(help);
    button->setAccessibleName(help);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* layOutSideBySide(QWidget* row, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void paintEmptyNote(QWidget* viewport, const QString& text) {
    QPainter painter(viewport);
    painter.setPen(theme::faint);
    painter.drawText(viewport->rect().adjusted(10, 4, -10, 0), Qt::TextWordWrap, text);
}

void closeMenus() {
    for (QWidget* popup = QApplication::activePopupWidget(); popup && popup->close();)
        popup = QApplication::activePopupWidget();
}

bool isTyping() {
    const QWidget* widget = QApplication::focusWidget();
    const auto* number = qobject_cast<const NumberBox*>(widget);
    return (number && number->isBeingTyped()) || qobject_cast<const QLineEdit*>(widget) ||
           qobject_cast<const QMenuBar*>(widget);
}

void finishTyping() {
    if (QWidget* typing = QApplication::focusWidget())
        typing->clearFocus();
}

QString withLocalKeyNames(QString hint) {
    const bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    return isMac ? hint.replace("Ctrl", "Cmd").replace("Alt", "Option") : hint;
}

QString literalLabel(QString text) {
    return text.replace('&', "&&");
}

} // namespace arcsketch
