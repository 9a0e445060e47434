#pragma once

#include "core/geometry/path.h"
#include "core/geometry/stroke.h"
#include "core/model/clip.h"

namespace arcsketch {

struct FitOptions {
    /// How far in px the curve may lie from a point. Between two points it may lie a quarter of their gap further.
    /// 0 keeps the polyline.
    double smooth = 2;
    /// Points closer than this to the last one kept do not shape the curve. The stroke's ends always do.
    double spacing = 0;
    /// The curve runs on from the last point to the first.
    bool closed = false;
    /// Unit directions in which an open curve has to set off and arrive. Zero leaves them to the stroke.
    Vec2 departure, arrival;

    bool operator==(const FitOptions&) const = default;
};

struct FittedStroke {
    /// Starts on the first point and ends on the last. Smooth at every node but its corners.
    Path path;
    /// One for each point of the stroke, never going back, and within `smooth` of each point that `spacing` kept.
    /// All at the start where the path has no segments.
    std::vector<PathPlace> places;
};

/// Few cubics that follow the stroke, in time linear in its points. A stroke that never moves gives one node.
FittedStroke fitStroke(const Stroke& stroke, const FitOptions& options);

/// The fit of the stored stroke with the trajectory's settings, whatever has become of the path since. It is kept
/// beside the path, so the stroke is fitted once for all copies and threads.
std::shared_ptr<const FittedStroke> fitOf(const Trajectory& trajectory);

/// Replaces the path with the fit of the stored stroke, which stays open or closed. Does nothing without a stroke.
void refit(Trajectory& trajectory);

} // namespace arcsketch
