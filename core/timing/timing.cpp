#include "core/timing/timing.h"

#include "core/base/error.h"
#include "core/base/limit_checks.h"
#include "core/base/text.h"
#include "core/sketch/fit.h"

namespace arcsketch {

namespace {

constexpr double inPlaceDuration = 1000;

/// A motion at its natural duration.
struct Pace {
    Track<double> progress;
    double duration = 0;
};

Track<double> startToEnd(const Easing& easing = {}) {
    return {{0, 0, easing}, {1, 1, {}}};
}

Pace acceleratedPace(const Trajectory& trajectory, double length) {
    const double speed = trajectory.speed;
    const double fastest = std::sqrt(speed * speed + 2 * trajectory.acceleration * length);
    if (std::isnan(fastest))
        throw Error(Text::tr("its acceleration stops it before the end of its path"));
    // Progress is a parabola, which is a cubic-bezier whose x runs evenly.
    const double slowSlope = fastest > 0 ? 2 * speed / (speed + fastest) : 1;
    const double slope = trajectory.motion == Motion::Accelerate ? slowSlope : 2 - slowSlope;
    return {startToEnd(Easing::bezier({1.0 / 3, slope / 3, 2.0 / 3, (1 + slope) / 3})),
            2000 * length / (speed + fastest)};
}

/// Works in fractions of the stroke's own fit: exact while that is the path, and still meaningful once it is edited.
Pace drawnPace(const Trajectory& trajectory) {
    const Stroke& stroke = *trajectory.stroke;
    if (!hasTiming(stroke))
        throw Error(Text::tr("drawn motion needs a stroke whose points have rising times"));
    const std::shared_ptr<const FittedStroke> fit = fitOf(trajectory);
    const PathMeasure measure(fit->path);

    Track<double> keys; // in ms and px until the end
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const double time = stroke[i].time - stroke.front().time;
        const double along = measure.distanceAt(fit->places[i].segment, fit->places[i].u);
        if (keys.empty() || time > keys.back().at)
            keys.push_back({time, along, {}});
        else if (i + 1 == stroke.size())
            keys.back().value = along;
    }
    const auto [drawnTime, drawnLength] = std::pair(keys.back().at, keys.back().value);
    if (drawnLength == 0)
        return {startToEnd(), drawnTime};
    // The hand never drew the gap that closing bridges, so that is crossed at its mean speed.
    if (measure.length() > drawnLength + trajectory.smooth)
        keys.push_back({drawnTime * measure.length() / drawnLength, 0, {}});
    keys.back().value = measure.length();

    const double duration = keys.back().at;
    for (TrackKey<double>& key : keys)
        key = {key.at / duration, key.value / measure.length(), {}};
    return {std::move(keys), duration};
}

Pace paceOf(const Trajectory& trajectory, double length) {
    if (length == 0)
        return {startToEnd(), inPlaceDuration};
    const double evenDuration = 1000 * length / trajectory.speed;
    switch (trajectory.motion) {
    case Motion::Accelerate:
    case Motion::Decelerate:
        return acceleratedPace(trajectory, length);
    case Motion::Eased:
        return {startToEnd(trajectory.easing), evenDuration};
    case Motion::Keyed:
        return {trajectory.progress.empty() ? startToEnd() : trajectory.progress, evenDuration};
    case Motion::Drawn:
        return drawnPace(trajectory);
    case Motion::Uniform:
        break;
    }
    return {startToEnd(), evenDuration};
}

} // namespace

Timing::Timing(const Trajectory& trajectory) : Timing(trajectory, PathMeasure(trajectory.path)) {}

Timing::Timing(const Trajectory& trajectory, const PathMeasure& measure) : length_(measure.length()) {
    Pace pace = paceOf(trajectory, length_);
    progress_ = std::move(pace.progress);
    duration_ = trajectory.duration > 0 ? trajectory.duration : pace.duration;
    if (std::isinf(duration_) && trajectory.speed == 0)
        throw Error(Text::tr("its speed is 0, so it never arrives; give it a speed or a duration"));
    checkDuration(duration_);
}

double Timing::progressAt(double time) const {
    return valueAt(progress_, std::clamp(time / duration_, 0.0, 1.0), 0.0);
}

double naturalDuration(const Trajectory& trajectory) {
    return paceOf(trajectory, PathMeasure(trajectory.path).length()).duration;
}

} // namespace arcsketch
