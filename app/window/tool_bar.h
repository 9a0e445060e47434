#pragma once

#include "app/tools/toolbox.h"
#include "app/window/action_registry.h"
#include "app/window/workspace.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace arcsketch {

/// The tools, the options of the current one, the Edit and Preview switch, and Export.
class ToolBar : public QToolBar {
    Q_OBJECT
public:
    /// The window's menus must have added their actions.
    ToolBar(Workspace& workspace, Toolbox& tools, ActionRegistry& actions, QWidget* window);

    QMenu* toolsMenu() const { return menu_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The tools lose their names while the row has no room for them.
    void fitToolNames();
    QAction* addTool(const QString& name, const QString& text, const QString& iconName, Qt::Key key, Tool& tool);
    /// Returns the action that chooses each shape.
    QList<QAction*> addShapes();
    QWidget* makeModeSwitch();

    Workspace& workspace_;
    Toolbox& tools_;
    QMenu* menu_;
    QHBoxLayout* row_;
    QList<QToolButton*> toolButtons_;
    int hiddenNamesWidth_ = 0; ///< px; 0 while they show
};

} // namespace arcsketch
