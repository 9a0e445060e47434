#include "core/gamemaker_paths/speeds.h"

#include "core/base/limits.h"
#include "core/geometry/path_measure.h"
#include "core/importing/imported_clips.h"

#include <span>

namespace arcsketch::gamemaker {

namespace {

constexpr int stepsInLeg = 16;
constexpr double tolerance = 0.1; // px, at equal times

/// `time` is in units that make `speed` the slope of `distance`.
struct Sample {
    double time = 0;
    double distance = 0;
    double speed = 0;
};

/// Where the speed is linear in distance, the average over time is the logarithmic mean of its two ends.
double meanSpeed(double from, double to) {
    return std::abs(to - from) < 1e-6 * from ? from : (to - from) / std::log(to / from);
}

/// The cubic Hermite curve that has both samples' speeds.
Easing easingBetween(const Sample& from, const Sample& to) {
    const double mean = (to.distance - from.distance) / (to.time - from.time);
    const auto slope = [&](const Sample& sample) { return std::min(sample.speed / mean, 3.0); }; // never backwards
    if (std::abs(slope(from) - 1) < 1e-6 && std::abs(slope(to) - 1) < 1e-6)
        return {};
    return Easing::bezier({1.0 / 3, slope(from) / 3, 2.0 / 3, 1 - slope(to) / 3});
}

/// Keys for all of `samples` but the last, halving the span until one easing passes them all.
void addKeys(std::span<const Sample> samples, Track<double>& keys) {
    const Sample &first = samples.front(), &last = samples.back();
    if (last.distance - first.distance < negligibleLength || last.time <= first.time)
        return;
    const Easing easing = easingBetween(first, last);
    const auto isMet = [&](const Sample& sample) {
        const double fraction = easing((sample.time - first.time) / (last.time - first.time));
        return std::abs(mix(first.distance, last.distance, fraction) - sample.distance) <= tolerance;
    };
    if (samples.size() == 2 || std::ranges::all_of(samples, isMet)) {
        keys.push_back({first.time, first.distance, easing});
        return;
    }
    addKeys(samples.first(samples.size() / 2 + 1), keys);
    addKeys(samples.subspan(samples.size() / 2), keys);
}

/// In px and the samples' time.
Track<double> keysAlong(const std::vector<Leg>& route) {
    const PathMeasure measure(pathAlong(route));
    Track<double> keys;
    Sample last;
    double evenSpeed = 0; // of the leg before, if it had one speed throughout
    for (std::size_t i = 0; i < route.size(); ++i) {
        last.speed = route[i].speedAt(0);
        std::vector<Sample> samples{last};
        for (int step = 1; step <= stepsInLeg; ++step) {
            const double u = static_cast<double>(step) / stepsInLeg;
            const double distance = measure.distanceAt(i, u), speed = route[i].speedAt(u);
            last = {last.time + (distance - last.distance) / meanSpeed(last.speed, speed), distance, speed};
            samples.push_back(last);
        }
        const Cubic& speeds = route[i].speeds;
        const bool isEven = speeds.p0 == speeds.p1 && speeds.p0 == speeds.p2 && speeds.p0 == speeds.p3;
        if (!isEven || speeds.p0.x != evenSpeed)
            addKeys(samples, keys);
        evenSpeed = isEven && last.distance - samples.front().distance >= negligibleLength ? speeds.p0.x : 0;
        checkImportedNodes(keys.size());
    }
    keys.push_back({last.time, last.distance, {}});
    return keys;
}

} // namespace

void applySpeeds(Trajectory& trajectory, const std::vector<Leg>& route) {
    Track<double> keys = keysAlong(route);
    const double time = keys.back().at, length = keys.back().value;
    if (keys.size() < 2)
        return;
    const double averageSpeed = trajectory.speed * length / time / 100;
    trajectory.speed = std::min(std::round(averageSpeed * 1e6) / 1e6, limits::coordinate); // without the sums' noise
    if (keys.size() == 2 && keys.front().easing == Easing())
        return;
    for (TrackKey<double>& key : keys)
        key = {key.at / time, key.value / length, key.easing};
    trajectory.progress = std::move(keys);
    trajectory.motion = Motion::Keyed;
}

} // namespace arcsketch::gamemaker
