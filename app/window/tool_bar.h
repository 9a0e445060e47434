#pragma once

#include "app/tools/toolbox.h"
#include "app/window/workspace.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace arcsketch {

/// The tools, the options of the current one, the Edit and Preview switch, and Export.
class ToolBar : public QToolBar {
    Q_OBJECT
public:
    /// Borrows actions from the window's menus by name, so those must be there.
    ToolBar(Workspace& workspace, Toolbox& tools, QWidget* window);

    QMenu* toolsMenu() const { return menu_; }

private:
    QAction* addTool(const QString& name, const QString& text, const QString& iconName, Qt::Key key, Tool& tool);
    void addShapes();
    QWidget* makeModeSwitch();

    Workspace& workspace_;
    Toolbox& tools_;
    QMenu* menu_;
    QHBoxLayout* row_;
};

} // namespace arcsketch
