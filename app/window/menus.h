#pragma once

#include "app/panels/clip_list.h"
#include "app/stage/stage_view.h"
#include "app/widgets/controls.h"
#include "app/window/workspace.h"

namespace arcsketch {

/// Adds actions to a menu, and keeps each enabled only while it can act.
class MenuBuilder {
public:
    MenuBuilder(QMenu* menu, Document& document) : menu_(menu), document_(document) {}

    QAction* add(const ActionSpec& spec, const std::function<void()>& run,
                 const std::function<bool()>& possible = {}) const {
        QAction* action = makeAction(menu_, spec, run);
        menu_->addAction(action);
        if (possible)
            keepUpToDate(action, [=] { action->setEnabled(possible()); });
        return action;
    }

    void keepUpToDate(QAction* action, const std::function<void()>& update) const {
        QObject::connect(&document_, &Document::settled, action, update);
        update();
    }

private:
    QMenu* menu_;
    Document& document_;
};

void fillEditMenu(QMenu* menu, Document& document, Toolbox& tools);
void fillClipMenu(QMenu* menu, Workspace& workspace, ClipList& list);
/// The ways to make a clip other than by drawing.
void fillNewClipMenu(QMenu* menu, Workspace& workspace);
void fillPathMenu(QMenu* menu, Document& document, Toolbox& tools);
void fillViewMenu(QMenu* menu, StageView& stage);
/// Its shortcuts sheet lists the window's own actions.
void fillHelpMenu(QMenu* menu, QWidget* window);

} // namespace arcsketch
