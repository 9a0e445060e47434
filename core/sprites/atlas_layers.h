#pragma once

#include "core/sprites/atlas.h"

namespace arcsketch {

struct AtlasLayer {
    QString name;
    QString blendMode;
};

/// Undoes Aseprite's Split Layers: regions that are named after `layers` (the lowest first) join the others of their
/// frame. Otherwise each region is a frame.
std::vector<AtlasFrame> joinLayers(const std::vector<AtlasRegion>& regions, const std::vector<AtlasLayer>& layers,
                                   Warnings& warnings);

} // namespace arcsketch
