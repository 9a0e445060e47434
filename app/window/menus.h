#pragma once

#include "app/panels/clip_panel.h"
#include "app/stage/stage_view.h"
#include "app/widgets/controls.h"
#include "app/window/action_registry.h"
#include "app/window/workspace.h"

namespace arcsketch {

/// Adds actions to a menu, and keeps each enabled only while it can act.
class MenuBuilder {
public:
    MenuBuilder(QMenu* menu, Document& document, ActionRegistry& actions)
        : menu_(menu), document_(document), actions_(actions) {}

    QAction* add(const ActionSpec& spec, const std::function<void()>& run,
                 const std::function<bool()>& possible = {}) const {
        QAction* action = makeAction(menu_, spec, run);
        menu_->addAction(action);
        if (possible)
            keepUpToDate(action, [=] { action->setEnabled(possible()); });
        return action;
    }

    /// For one that is shown elsewhere too.
    QAction* add(ActionId id, const ActionSpec& spec, const std::function<void()>& run,
                 const std::function<bool()>& possible = {}) const {
        return actions_.add(id, add(spec, run, possible));
    }

    void keepUpToDate(QAction* action, const std::function<void()>& update) const {
        QObject::connect(&document_, &Document::settled, action, update);
        update();
    }

private:
    QMenu* menu_;
    Document& document_;
    ActionRegistry& actions_;
};

void fillEditMenu(QMenu* menu, Document& document, Toolbox& tools, ActionRegistry& actions);
void fillClipMenu(QMenu* menu, Workspace& workspace, ClipPanel& clips, ActionRegistry& actions);
/// Registers what can be done to the selected actor, for the menus and the inspector.
void addActorActions(QWidget* window, Workspace& workspace, Toolbox& tools, ActionRegistry& actions);
/// The ways to make a clip other than by drawing.
void fillNewClipMenu(QMenu* menu, Workspace& workspace, Toolbox& tools, ActionRegistry& actions);
/// The presets of a volley, as a sheet of pictures.
void addVolleyTiles(QMenu* menu, Workspace& workspace, Toolbox& tools);
/// Steering, hits, ramps and the like, each on show while the selected clip can take it. Ramps also go in
/// `timelineMenu`.
void fillAddToClipMenu(QMenu* menu, QMenu* timelineMenu, Workspace& workspace, Toolbox& tools);
void fillPathMenu(QMenu* menu, Document& document, Toolbox& tools, ActionRegistry& actions);
void fillViewMenu(QMenu* menu, StageView& stage, ActionRegistry& actions);
/// Pinning, comparing and the loop range.
void addContextActions(QMenu* playMenu, Workspace& workspace, ActionRegistry& actions);
/// Who stands on the stage, and on what.
void fillStagingMenu(QMenu* menu, Workspace& workspace);
/// Its shortcuts sheet lists the window's own actions.
void fillHelpMenu(QMenu* menu, QWidget* window);

} // namespace arcsketch
