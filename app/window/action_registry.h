#pragma once

#include <QAction>

#include <map>

namespace arcsketch {

/// The actions that appear in more than one place: in their menu, and in a toolbar or a context menu.
enum class ActionId {
    Export,
    Copy,
    Paste,
    Duplicate,
    Delete,
    ProjectSettings,
    Rename,
    Hide,
    MoveUp,
    MoveDown,
    Pin,
    Compare,
    NewFolder,
    LeaveFolder,
    SelectUsed,
    Redraw,
    Closed,
    Reverse,
    FlipAcross,
    FlipDown,
    SmoothNodes,
    CornerNodes,
    InsertNode,
    Snap,
    MirrorActor,
    OpenActor,
    DrawNext,
    StartOver,
};

/// One window's shared actions. Whoever makes one adds it, and the others look it up.
class ActionRegistry {
public:
    QAction* add(ActionId id, QAction* action) { return actions_[id] = action; }
    /// Throws std::out_of_range before it is added, which the making of any window would show.
    QAction* operator[](ActionId id) const { return actions_.at(id); }

private:
    std::map<ActionId, QAction*> actions_;
};

} // namespace arcsketch
