#include "app/widgets/questions.h"

#include "core/base/error.h"

#include <QMessageBox>
#include <QPushButton>

namespace arcsketch {

int askUser(QWidget* parent, const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::NoIcon, "ArcSketch", question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty()          ? QMessageBox::AcceptRole
                                         : answer == answers.last() ? QMessageBox::RejectRole
                                                                    : QMessageBox::DestructiveRole);
    box.setDefaultButton(buttons.first());
    box.setEscapeButton(buttons.last());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? buttons.size() - 1 : chosen);
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, "ArcSketch", failure + "\n\n" + error.message(), QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

} // namespace arcsketch
