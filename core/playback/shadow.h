#pragma once

#include "body.h"

namespace arcsketch {

/// A black ellipse on the ground, with the soft edge of a ribbon.
struct Shadow {
    Vec2 centre;
    Vec2 radii;
    double alpha = 0; ///< at its centre
};

/// For a body whose clip has `shadow`. `frameSide` is the longer side of its sprite's frame, in px of the art, and
/// `scale` is the export's.
inline Shadow shadowOf(const Body& body, double frameSide, double scale = 1) {
    constexpr double halvingHeight = 500; // px
    const double shrink = 1 / (1 + std::abs(body.pose.z) / (halvingHeight * scale));
    const double radius = 0.7 * frameSide * scale * body.pose.size * shrink;
    return {body.pose.ground(), {radius, 0.45 * radius}, body.pose.alpha * (0.35 + 0.35 * shrink)};
}

} // namespace arcsketch
