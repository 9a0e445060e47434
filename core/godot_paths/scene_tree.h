#pragma once

#include "core/geometry/affine.h"
#include "core/godot_paths/sections.h"

#include <QHash>

namespace arcsketch::godot {

struct NodePlacement {
    Affine toScene;
    /// Why the game may show the node elsewhere. Empty where the file says all there is to know.
    QString doubt;
};

/// Places a scene's nodes. They are added in the file's order, in which a parent comes before its children.
class SceneTree {
public:
    NodePlacement add(const FileSection& node);

private:
    NodePlacement placementOf(QString nodePath, const FileSection& child) const;

    QHash<QString, NodePlacement> placements_; ///< by path from the root, which is "."
};

} // namespace arcsketch::godot
