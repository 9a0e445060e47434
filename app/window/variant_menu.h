#pragma once

#include "app/document/document.h"

#include <QMenu>
#include <QToolButton>

namespace arcsketch {

/// The one place where variants are added, chosen, renamed and deleted.
class VariantMenu : public QMenu {
    Q_OBJECT
public:
    VariantMenu(Document& document, QWidget* window);

    /// A button for this menu, which names the shown variant once the project has any.
    QToolButton* makeButton();

private:
    void addCommands();
    void refresh();
    /// The names that can be shown, after an empty one for the original.
    QStringList choices() const;
    void choose(const QString& name);
    /// Runs `command` unless the question is cancelled.
    void askName(const QString& title, const QString& suggestion, void (*command)(Document&, const QString&));

    Document& document_;
    QAction* separator_;
    QList<QAction*> choiceActions_;                                    ///< more are made as they are needed
    std::vector<std::pair<QAction*, std::function<bool()>>> commands_; ///< each with whether it is on offer
};

} // namespace arcsketch
