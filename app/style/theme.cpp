#include "app/style/theme.h"

#include "app/style/icons.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <QScreen>
#include <QTimer>
#include <QWidget>

#include <algorithm>

namespace arcsketch::theme {

namespace {

void endStaleHovers() {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->underMouse() && !widget->rect().contains(widget->mapFromGlobal(QCursor::pos()))) {
            widget->setAttribute(Qt::WA_UnderMouse, false);
            widget->update();
        }
    }
}

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_UnderlineShortcut ||
            hint == SH_EtchDisabledText)
            return 0;
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (widget->windowType() == Qt::Popup)
            widget->installEventFilter(this);
    }

    // A control that a popup took the pointer from is never told that it left, and would stay lit.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Hide)
            QTimer::singleShot(0, this, endStaleHovers);
        return QProxyStyle::eventFilter(watched, event);
    }
};

QPalette darkPalette() {
    QPalette palette(field, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, stage);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, field);
    palette.setColor(QPalette::Highlight, button);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, faint);
    return palette;
}

QString styleSheet() {
    QFile file(":/editor.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@outside", outside}, {"@stage", stage}, {"@panel", panel}, {"@field", field},   {"@hover", hover},
        {"@text", text},       {"@dim", dim},     {"@faint", faint}, {"@accent", accent}, {"@chosen", chosen},
        {"@button", button},   {"@event", event}, {"@spawn", spawn}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void apply() {
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter"))
        font.setFamilies({"Inter", font.family()});
    // A point is smaller on macOS, which counts 72 pixels an inch where the others count 96.
    const double pointScale = std::max(96 / QApplication::primaryScreen()->logicalDotsPerInch(), 1.0);
    font.setPointSizeF(std::min(font.pointSizeF(), 9.5 * pointScale));
    QApplication::setFont(font);
    qApp->setStyleSheet(styleSheet());
    QApplication::setWindowIcon(icon("arcsketch"));
}

} // namespace arcsketch::theme
