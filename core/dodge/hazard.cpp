#include "core/dodge/hazard.h"

namespace arcsketch {

namespace {

Hazard circleAt(const Flight& flight, std::uint32_t body, double time) {
    const Pose pose = flight.poseAt(time);
    const auto radius = static_cast<float>(flight.playable().hitRadius * pose.size), z = static_cast<float>(pose.z);
    return {time, time, pose.ground(), pose.ground(), radius, radius, z, z, body};
}

Hazard joined(const Hazard& a, const Hazard& b) {
    return {a.start, b.end, a.from, b.to, a.fromRadius, b.toRadius, a.fromHeight, b.toHeight, a.body};
}

/// The part of a curve that can be taken for a straight line, from `before` up to `end`. What bends however short it is
/// made is a jump, as when a parent turns round at once.
Flight::Stretch straightPart(const Flight& flight, const Hazard& before, double end) {
    constexpr double longest = 32, shortest = 0.01; // ms
    constexpr double tolerance = 0.05;              // px
    double span = std::min(end - before.end, longest);
    const auto placeAfter = [&](double ms) { return flight.poseAt(before.end + ms).ground(); };
    while (distance(lerp(before.to, placeAfter(span), 0.5), placeAfter(span / 2)) > tolerance) {
        if (span < shortest)
            return {before.end + span, true};
        span /= 2;
    }
    return {before.end + span};
}

/// In parts that taper by a pixel at most, so that each has about one radius.
void addSegment(const Trail& trail, double size, const SpinePoint& a, const SpinePoint& b, Hazard part,
                Hazards& hazards) {
    constexpr double mostParts = 64;
    const double taper = std::abs(halfWidthAt(trail, b) - halfWidthAt(trail, a)) * size;
    const double parts = std::clamp(std::ceil(taper), 1.0, mostParts);
    for (int index = 0; index < parts; ++index) {
        const SpinePoint from = mixed(a, b, index / parts), to = mixed(a, b, (index + 1) / parts);
        part.from = from.ground;
        part.to = to.ground;
        part.fromRadius = static_cast<float>(halfWidthAt(trail, from) * size);
        part.toRadius = static_cast<float>(halfWidthAt(trail, to) * size);
        part.fromHeight = static_cast<float>(from.z);
        part.toHeight = static_cast<float>(to.z);
        hazards.push_back(part);
    }
}

} // namespace

Hazard Hazard::during(double since, double until) const {
    if (start >= since && end <= until)
        return *this;
    const double first = std::max(start, since), last = std::min(end, until);
    const double a = (first - start) / (end - start), b = (last - start) / (end - start);
    const auto mix = [](float low, float high, double fraction) {
        return low + (high - low) * static_cast<float>(fraction);
    };
    return {first,
            last,
            lerp(from, to, a),
            lerp(from, to, b),
            mix(fromRadius, toRadius, a),
            mix(fromRadius, toRadius, b),
            mix(fromHeight, toHeight, a),
            mix(fromHeight, toHeight, b),
            body};
}

void addBodyHazards(const Flight& flight, std::uint32_t body, double since, double until, Hazards& hazards) {
    const double first = std::max({since, flight.start(), flight.harmlessUntil()});
    const double last = std::min(until, flight.end());
    if (flight.playable().hitRadius == 0 || first > last + instant)
        return;
    const auto add = [&](const Hazard& hazard) {
        if (hazard.fromRadius > 0 || hazard.toRadius > 0)
            hazards.push_back(hazard);
    };
    for (Hazard before = circleAt(flight, body, first);;) {
        Flight::Stretch stretch = flight.stretchFrom(before.end);
        if (stretch.isCurved && !stretch.isJump)
            stretch = straightPart(flight, before, std::min(stretch.end, last));
        const double end = std::min(std::max(stretch.end, before.end + instant), last);
        const Hazard after = circleAt(flight, body, std::max(before.end, end));
        if (stretch.isJump) {
            add(before);
            add(after);
        } else {
            add(joined(before, after));
        }
        if (after.end >= last)
            return;
        before = after;
    }
}

void addRibbonHazards(const Flight& flight, std::uint32_t body, double since, double until, double precision,
                      Hazards& hazards) {
    const double first = std::max({since, flight.start(), flight.harmlessUntil()});
    const double last = std::min(until, flight.tailEnd());
    if (!hasHittingRibbon(flight.playable()) || first > last + instant)
        return;
    const Trail& trail = *flight.playable().trail;
    const double shortest = precision / 16, longest = 2 * precision; // ms
    Spine spine, earlier;
    for (double time = first, slice = trail.beam ? shortest : longest;; time = std::min(time + slice, last)) {
        std::swap(spine, earlier);
        flight.spineAt(time, spine);
        const double size = flight.poseAt(std::min(time, flight.end())).size;
        for (std::size_t index = 1; size > 0 && index < spine.size(); ++index) {
            if (!spine[index].followsJump)
                addSegment(trail, size, spine[index - 1], spine[index], {.start = time, .end = time, .body = body},
                           hazards);
        }
        if (time >= last)
            return;
        if (trail.beam && !spine.empty() && !earlier.empty()) { // a trail only gains at its head
            const double moved = std::max(distance(spine.front().ground, earlier.front().ground),
                                          distance(spine.back().ground, earlier.back().ground));
            slice = moved * longest > precision * slice ? std::max(slice * precision / moved, shortest) : longest;
        }
    }
}

Miss missOf(std::span<const Hazard> hazards, const MovingCircle& target) {
    Miss narrowest;
    for (const Hazard& hazard : hazards) {
        if (const Miss miss = missOf(hazard, target); miss.clearance < narrowest.clearance)
            narrowest = miss;
    }
    return narrowest;
}

double touchTime(const Hazard& hazard, const MovingCircle& target) {
    const auto [a, b] = gapsBetween(hazard, target);
    const std::optional<double> fraction = firstContact(a, b);
    return fraction ? hazard.start + (hazard.end - hazard.start) * *fraction : endless;
}

double touchTime(std::span<const Hazard> hazards, const MovingCircle& target) {
    double first = endless;
    for (const Hazard& hazard : hazards)
        first = std::min(first, touchTime(hazard, target));
    return first;
}

Capsule footprintOf(const Hazard& hazard, double targetRadius) {
    const double reach = std::min(hazard.fromRadius, hazard.toRadius) + targetRadius;
    const double height = std::max(std::abs(hazard.fromHeight), std::abs(hazard.toHeight));
    return {hazard.from, hazard.to,
            height == 0      ? reach
            : height < reach ? std::sqrt(reach * reach - height * height)
                             : -1};
}

} // namespace arcsketch
