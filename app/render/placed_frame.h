#pragma once

#include "app/render/pixel_rows.h"
#include "app/render/scene_painter.h"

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

/// A placed frame ready to be sampled, with device coordinates counted from `origin`.
struct Projection {
    explicit Projection(const PlacedFrame& placed);

    /// The first and last x of row y that the image may touch; none if they cross.
    std::pair<int, int> span(int y) const;

    QPoint origin;
    QRect bounds;
    Mapping mapping;
};

/// The whole pixel at or before the centre.
inline QPoint originOf(const PlacedFrame& placed) {
    return {int(std::floor(placed.centre.x)), int(std::floor(placed.centre.y))};
}

} // namespace arcsketch
