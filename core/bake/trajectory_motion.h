#pragma once

#include "core/bake/heading.h"
#include "core/bake/slivers.h"
#include "core/timing/timing.h"

namespace arcsketch {

class TrajectoryMotion : public ExactMotion {
public:
    TrajectoryMotion(const Clip& clip, const Trajectory& trajectory, double angleTolerance,
                     const BakeProgress& progress);

    Vec2 position(double t) const override;
    Vec2 velocity(double t) const override;
    Vec2 exitVelocity() const override;

    const Timing& timing() const { return timing_; }

private:
    double length() const { return measure_.length(); }
    double facing(double t) const override;

    /// Not limited to the path: an overshoot runs beyond it.
    double distanceAt(double t) const;
    /// Where on the path a distance falls: round and round a closed one, and at the end of an open one.
    double ontoPath(double distance) const;
    Vec2 tangent(double t) const { return slivers_.directionAt(measure_, ontoPath(distanceAt(t))); }

    struct Landmark;
    void addPathBreaks(const Path& path);
    void addCrossings(const std::vector<Landmark>& landmarks, double start, double end);
    double timeAt(double distance, double start, double end) const;

    PathMeasure measure_;
    Slivers slivers_;
    Timing timing_;
    bool closed_ = false;
    bool drawn_ = false;
    double firstAngle_ = 0;
    double spin_ = 0; ///< degrees per ms
    std::optional<Heading> heading_;
};

} // namespace arcsketch
