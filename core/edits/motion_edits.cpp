#include "core/edits/motion_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/timing/timing.h"

#include <tuple>

namespace arcsketch {

namespace {

constexpr std::size_t mostEditableKeys = 24;

/// Whether the duration is one that convertToKeyed sets, rather than the designer's own.
bool hasConvertedDuration(Trajectory trajectory) {
    const auto lastsAsLongAs = [&](Motion motion) {
        trajectory.motion = motion;
        return trajectory.duration == naturalDuration(trajectory);
    };
    return PathMeasure(trajectory.path).length() > 0 &&
           (lastsAsLongAs(Motion::Accelerate) || (hasTiming(*trajectory.stroke) && lastsAsLongAs(Motion::Drawn)));
}

double usableSpeed(const Trajectory& trajectory) {
    const double duration = trajectory.duration > 0 ? trajectory.duration : naturalDuration(trajectory);
    const double average = std::round(1000 * PathMeasure(trajectory.path).length() / duration);
    return average > 0 ? std::min(average, limits::coordinate) : Trajectory().speed;
}

/// Keeps adding the key that is missed by most, until none is missed by `within` or there are enough to edit.
Track<double> thinned(const Track<double>& all, double within) {
    Track<double> kept{all.front(), all.back()};
    const auto miss = [&](const TrackKey<double>& key) { return std::abs(valueAt(kept, key.at, 0.0) - key.value); };
    while (kept.size() < mostEditableKeys) {
        const TrackKey<double> worst = std::ranges::max(all, {}, miss);
        if (miss(worst) <= within)
            break;
        kept.insert(std::ranges::upper_bound(kept, worst.at, {}, &TrackKey<double>::at), worst);
    }
    return kept;
}

} // namespace

void convertToKeyed(Trajectory& trajectory) {
    if (trajectory.motion == Motion::Keyed && !trajectory.progress.empty())
        return;
    const Timing timing(trajectory);
    const bool isDrawn = trajectory.motion == Motion::Drawn;
    trajectory.progress =
        isDrawn ? thinned(timing.progress(), std::max(trajectory.smooth, 1.0) / timing.length()) : timing.progress();
    if (isDrawn || trajectory.motion == Motion::Accelerate || trajectory.motion == Motion::Decelerate)
        trajectory.duration = timing.duration();
    trajectory.motion = Motion::Keyed;
}

void setMotion(Trajectory& trajectory, Motion motion) {
    if (motion == Motion::Keyed)
        return convertToKeyed(trajectory);
    if (motion == Motion::Drawn && !hasTiming(*trajectory.stroke))
        throw Error(Text::tr("Only a freehand stroke, or points with times, have the hand's timing."));
    if (motion == Motion::Eased && trajectory.easing == Easing())
        trajectory.easing = *Easing::parse("inOutCubic"); // or it would look no different from uniform
    const bool needsSpeed = trajectory.speed == 0 && (motion == Motion::Uniform || motion == Motion::Eased);
    const double speed = needsSpeed ? usableSpeed(trajectory) : trajectory.speed;
    if (trajectory.motion == Motion::Keyed && hasConvertedDuration(trajectory))
        trajectory.duration = 0;
    trajectory.motion = motion;
    trajectory.speed = speed;
}

void retime(Clip& clip, const std::function<double(double)>& moved, double duration) {
    Trajectory& trajectory = *clip.as<Trajectory>();
    const auto move = [&](auto& items) {
        for (auto& item : items)
            item.at = std::clamp(moved(item.at), 0.0, 1.0);
    };
    std::apply([&](auto&... lists) { (move(lists), ...); },
               std::tie(trajectory.progress, clip.tracks.size, clip.tracks.alpha, clip.tracks.tint,
                        clip.tracks.rotation, clip.tracks.height, clip.events, clip.spawns));
    trajectory.duration = duration;
}

void inheritFacing(Trajectory& trajectory, const Trajectory& model) {
    trajectory.facing = model.facing;
    trajectory.angle = model.angle;
    trajectory.spin = model.spin;
}

void inheritMotion(Trajectory& trajectory, const Trajectory& model) {
    // Keyed stages belong to their own path, and a shape has no hand's timing.
    if (model.motion == Motion::Keyed || (model.motion == Motion::Drawn && trajectory.stroke->empty()))
        return;
    trajectory.motion = model.motion;
    trajectory.speed = model.speed;
    trajectory.acceleration = model.acceleration;
    trajectory.easing = model.easing;
}

} // namespace arcsketch
