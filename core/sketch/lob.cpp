#include "core/sketch/lob.h"

#include "core/geometry/path_measure.h"

namespace arcsketch {

namespace {

constexpr double allowedLag = 0.08; // px

/// A parabola's own parameter is its time, so the keys only have to give the distance at each parameter.
/// This is the cubic with the right distance and speed at both ends, if it stays close enough between them.
std::optional<Easing> stageEasing(const Cubic& curve, const PathMeasure& measure, double from, double to) {
    const double start = measure.distanceAt(0, from), covered = measure.distanceAt(0, to) - start;
    const auto slopeAt = [&](double u) { return length(curve.derivative(u)) * (to - from) / covered; };
    const Easing easing = Easing::bezier({1.0 / 3, slopeAt(from) / 3, 2.0 / 3, 1 - slopeAt(to) / 3});
    for (int i = 1; i < 16 && to - from > 1e-3; ++i) {
        const double lag = measure.distanceAt(0, std::lerp(from, to, i / 16.0)) - start - covered * easing(i / 16.0);
        if (std::abs(lag) > allowedLag)
            return std::nullopt;
    }
    return easing;
}

void addStages(Track<double>& keys, const Cubic& curve, const PathMeasure& measure, double from, double end) {
    for (double to = end; from < end;) {
        if (const std::optional<Easing> easing = stageEasing(curve, measure, from, to)) {
            keys.push_back({from, measure.distanceAt(0, from) / measure.length(), *easing});
            from = std::exchange(to, end);
        } else {
            to = std::lerp(from, to, 0.875);
        }
    }
}

} // namespace

Trajectory ballisticLob(Vec2 from, Vec2 to, double height, double gravity) {
    const Vec2 control = lerp(from, to, 0.5) - Vec2{0, 2 * height};
    Trajectory lob{.motion = Motion::Keyed};
    lob.path.nodes = {{.position = from, .out = (control - from) * (2.0 / 3)},
                      {.position = to, .in = (control - to) * (2.0 / 3)}};
    const PathMeasure measure(lob.path);
    const double seconds = std::sqrt(8 * height / gravity);
    lob.speed = measure.length() / seconds;

    // The speed is least at the top, and turns sharply there in a steep throw.
    const double top = 0.5 - (to.y - from.y) / (8 * height);
    const bool passesTop = top > 0.01 && top < 0.99;
    if (passesTop)
        addStages(lob.progress, lob.path.segment(0), measure, 0, top);
    addStages(lob.progress, lob.path.segment(0), measure, passesTop ? top : 0, 1);
    lob.progress.push_back({1, 1});
    return lob;
}

} // namespace arcsketch
