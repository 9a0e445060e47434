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

/// All the hops' time, in that of the first.
double hopTimes(const Lob& lob) {
    double sum = 0;
    for (int hop = 0; hop <= lob.bounces; ++hop)
        sum += std::pow(lob.bounciness, hop);
    return sum;
}

Path parabola(Vec2 from, Vec2 to, double height) {
    const Vec2 control = lerp(from, to, 0.5) - Vec2{0, 2 * height};
    return {
        {{.position = from, .out = (control - from) * (2.0 / 3)}, {.position = to, .in = (control - to) * (2.0 / 3)}}};
}

} // namespace

std::vector<Hop> hopsOf(const Lob& lob) {
    std::vector<Hop> hops;
    for (int index = 0; index <= lob.bounces; ++index) {
        const double share = std::pow(lob.bounciness, index), start = hops.empty() ? 0 : hops.back().end;
        hops.push_back({start, index == lob.bounces ? 1 : start + share / hopTimes(lob), lob.height * share * share});
    }
    return hops;
}

double secondsOf(const Lob& lob) {
    return std::sqrt(8 * lob.height / lob.gravity) * hopTimes(lob);
}

Trajectory trajectoryOf(const Lob& lob) {
    if (lob.fromAbove)
        return {.path = {{{lob.from}, {lob.to}}}, .speed = distance(lob.from, lob.to) / secondsOf(lob)};
    Trajectory flight{.path = {{{lob.from}}}, .motion = Motion::Keyed};
    double flown = 0; // px; the keys are in px too until the whole length is known
    for (const Hop& hop : hopsOf(lob)) {
        Node& last = flight.path.nodes.back();
        const Vec2 landing = hop.end == 1 ? lob.to : lerp(lob.from, lob.to, hop.end);
        const Path arc = parabola(last.position, landing, hop.height);
        const PathMeasure measure(arc);

        // The speed is least at the top, and turns sharply there in a steep throw.
        const double top = 0.5 - (landing.y - last.position.y) / (8 * hop.height);
        const bool passesTop = top > 0.01 && top < 0.99;
        Track<double> stages;
        if (passesTop)
            addStages(stages, arc.segment(0), measure, 0, top);
        addStages(stages, arc.segment(0), measure, passesTop ? top : 0, 1);
        for (const TrackKey<double>& key : stages)
            flight.progress.push_back(
                {mix(hop.start, hop.end, key.at), flown + key.value * measure.length(), key.easing});
        flown += measure.length();

        last.out = arc.nodes.front().out;
        last.corner = hop.start > 0;
        flight.path.nodes.push_back(arc.nodes.back());
    }
    for (TrackKey<double>& key : flight.progress)
        key.value /= flown;
    flight.progress.push_back({1, 1});
    flight.speed = flown / secondsOf(lob);
    return flight;
}

Track<double> heightsOf(const Lob& lob) {
    if (!lob.fromAbove)
        return {};
    Track<double> heights;
    for (const Hop& hop : hopsOf(lob)) {
        heights.push_back({hop.start, 0, *Easing::parse("outQuad")});
        heights.push_back({hop.middle(), hop.height, *Easing::parse("inQuad")});
    }
    heights.push_back({1, 0});
    return heights;
}

} // namespace arcsketch
