#pragma once

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <functional>

// Small builders for the controls that every panel uses. A `role` is styled in resources/editor.qss.
namespace arcsketch {

struct ActionSpec {
    QString name; ///< the objectName, for tests and for settings
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    QString help;
};

QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& run);
QAction* makeToggle(QObject* owner, const ActionSpec& spec, bool on, const std::function<void(bool)>& toggled);

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly, const char* role = "");
/// A small icon for the end of a row of fields, such as a cross that removes it.
QToolButton* makeRowButton(QAction* action);
/// A button that opens `menu`. Without `text` it is only the icon.
QToolButton* makeMenuButton(const QString& iconName, const QString& text, const QString& help, QMenu* menu);
/// Gives `row` a layout with these widgets close together. Returns `row`.
QWidget* layOutSideBySide(QWidget* row, std::initializer_list<QWidget*> widgets);

/// Plain text, so that a name with a `<` in it stays as it is.
QLabel* makeLabel(const QString& text, const char* role = "");
/// For a widget that is already on show.
void setRole(QWidget* widget, const char* role);

/// Says in a list with no rows what will come there. For its paint event.
void paintEmptyNote(QWidget* viewport, const QString& text);

/// The open menu, and those that it is inside.
void closeMenus();

/// Whether the focus is in a field that is being typed in, or in the menu bar. A button may have come by the focus
/// unnoticed, so it does not count.
bool isTyping();

/// Makes what is still being typed into a field count as entered.
void finishTyping();

/// A hint that names the keys Ctrl and Alt, with the names that they have on this system.
QString withLocalKeyNames(QString hint);

/// A user's text as the label of a menu item or a button, where `&` would otherwise mark a shortcut.
QString literalLabel(QString text);

} // namespace arcsketch
