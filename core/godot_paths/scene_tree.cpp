#include "core/godot_paths/scene_tree.h"

#include "core/base/text.h"

namespace arcsketch::godot {

namespace {

constexpr int deepestNode = 200;

bool isLayer(const QString& type) {
    return type == "CanvasLayer" || type == "ParallaxBackground";
}

/// Only a Node2D or a Control passes its parent's transform on. There are far fewer of the others to list.
bool isCanvasItem(const QString& type) {
    static const QStringList others{"Node",
                                    "AnimationPlayer",
                                    "AnimationTree",
                                    "AudioStreamPlayer",
                                    "HTTPRequest",
                                    "MultiplayerSpawner",
                                    "MultiplayerSynchronizer",
                                    "NavigationAgent2D",
                                    "ResourcePreloader",
                                    "Spatial",
                                    "SubViewport",
                                    "Timer",
                                    "Tween",
                                    "Viewport",
                                    "Window",
                                    "WorldEnvironment"};
    return !others.contains(type) && !type.endsWith("3D") && !isLayer(type);
}

/// Godot 3 and 4 name a Control's properties differently, and a node has only those of its own class.
Affine ownTransform(const FileSection& node, const QString& type) {
    const auto number = [&](QByteArrayView name) { return node.property(name).number(); };
    const auto vector = [&](QByteArrayView name, Vec2 unset = {}) { return node.property(name).vector(unset); };
    const Vec2 margins{number("margin_left") + number("offset_left"), number("margin_top") + number("offset_top")};
    const Vec2 position = isLayer(type) ? vector("offset") : vector("position") + margins;
    const Vec2 scale = vector("scale", vector("rect_scale", {1, 1}));
    const Vec2 pivot = vector("pivot_offset", vector("rect_pivot_offset"));
    const double degrees = toDegrees(number("rotation")) + number("rect_rotation");
    Affine own{unitAt(degrees) * scale.x, across(unitAt(degrees + toDegrees(number("skew")))) * scale.y};
    own.offset = position + pivot - own.mapVector(pivot);
    return own;
}

/// Anchors and containers move a Control by sizes that are known only once the game runs.
bool isLaidOutAtRunTime(const FileSection& node) {
    constexpr int inContainer = 2;
    return node.property("anchor_left").number() != 0 || node.property("anchor_top").number() != 0 ||
           node.property("layout_mode").number() == inContainer;
}

} // namespace

/// The nodes of an instanced scene are not in this file, though they can be parents.
NodePlacement SceneTree::placementOf(QString nodePath, const FileSection& child) const {
    if (nodePath.count('/') >= deepestNode)
        throw Error(Text::tr("nodes are nested past the limit of %1").arg(deepestNode), child.place());
    if (placements_.contains(nodePath))
        return placements_[nodePath];
    while (nodePath.contains('/') && !placements_.contains(nodePath))
        nodePath.truncate(nodePath.lastIndexOf('/'));
    return {placements_.value(nodePath, placements_.value(".")).toScene,
            Text::tr("a node above it is in another scene, which is not read")};
}

NodePlacement SceneTree::add(const FileSection& node) {
    const QString type = node.attribute("type").string(), name = node.attribute("name").string();
    const QString parent = node.attribute("parent").string();
    NodePlacement placement;
    if (isCanvasItem(type) || isLayer(type)) {
        if (!parent.isEmpty() && !isLayer(type) && node.property("top_level").string() != "true")
            placement = placementOf(parent, node);
        const Affine own = ownTransform(node, type), above = placement.toScene;
        placement.toScene = {above.mapVector(own.xAxis), above.mapVector(own.yAxis), above.map(own.offset)};
        if (isLaidOutAtRunTime(node))
            placement.doubt = Text::tr("a Control above it is placed by anchors or a container");
    }
    placements_[parent.isEmpty() ? "." : parent == "." ? name : parent + '/' + name] = placement;
    return placement;
}

} // namespace arcsketch::godot
