#pragma once

#include "app/render/frame_cache.h"
#include "app/render/scene_painter.h"
#include "app/render/texture.h"

namespace arcsketch {

/// One frame of a sprite, as it lies in the target. Lengths are in device pixels.
struct PlacedFrame {
    const Frame* frame = nullptr;
    QSize size; ///< of the frame, in its own pixels
    Vec2 centre;
    double angle = 0;
    double scale = 1;
    double radius = 0;     ///< from the centre to a corner
    bool mirrored = false; ///< top to bottom, before it is turned
    bool crisp = false;
    bool magnified = false; ///< the view is, so sharper art may be shown
    Ink ink;
};

/// Nothing where the body is clear, or lies outside the target.
std::optional<PlacedFrame> place(const Body& body, const SpriteArt& art, const PaintView& view, QSize target);

/// The version of the frame that suits the scale.
const QImage& imageFor(const PlacedFrame& placed);

/// By the image's cache key.
using TextureCache = FrameCache<qint64, Texture>;

/// A placed frame ready to be sampled.
struct Projection {
    Projection(const PlacedFrame& placed, TextureCache& textures);

    QRect bounds; ///< from the mapping's origin
    Mapping mapping;
    Footprint footprint;
};

/// The whole pixel at or before the centre.
inline QPoint originOf(const PlacedFrame& placed) {
    return {int(std::floor(placed.centre.x)), int(std::floor(placed.centre.y))};
}

} // namespace arcsketch
