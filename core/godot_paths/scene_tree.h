#pragma once

#include "core/geometry/affine.h"
#include "core/godot_paths/sections.h"

#include <QHash>

namespace arcsketch::godot {

struct Placement {
    Affine toScene;
    /// Why the game may show the node elsewhere. Empty where the file says all there is to know.
    QString doubt;
};

/// Places a scene's nodes. They are added in the file's order, in which a parent comes before its children.
class SceneTree {
public:
    Placement add(const Section& node);

private:
    Placement placementOf(QString nodePath, const Section& child) const;

    QHash<QString, Placement> placements_; ///< by path from the root, which is "."
};

} // namespace arcsketch::godot
