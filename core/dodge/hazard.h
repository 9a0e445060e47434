#pragma once

#include "core/dodge/capsule.h"

#include "core/playback/contact.h"
#include "core/playback/flight.h"

namespace arcsketch {

/// A body's hit circle while it moves in a straight line. One that takes no time covers its whole way at once, which
/// is a piece of a ribbon at that instant.
struct Hazard {
    double start = 0;
    double end = 0;
    Vec2 from; ///< on the ground
    Vec2 to;
    float fromRadius = 0;
    float toRadius = 0;
    float fromHeight = 0;
    float toHeight = 0;
    std::uint32_t body = 0; ///< the same for all hazards of one body

    bool overlaps(double since, double until) const { return start <= until && end >= since; }
    /// The part between two times that it overlaps.
    Hazard during(double since, double until) const;
};

using Hazards = std::vector<Hazard>;

/// Adds the flight's own circle between two times.
void addBodyHazards(const Flight& flight, std::uint32_t body, double since, double until, Hazards& hazards);
/// Adds its ribbon, if that hits, at instants between which a beam moves about `precision` px at most.
/// The flight must have been traced over that time.
void addRibbonHazards(const Flight& flight, std::uint32_t body, double since, double until, double precision,
                      Hazards& hazards);

inline bool hasHittingRibbon(const Playable& playable) {
    return playable.trail && playable.trail->hits;
}

/// How near the edges of a hazard and the target came, in px, and when. They touched if that is 0 or less.
struct Miss {
    double clearance = endless;
    double time = 0;
};

/// At the hazard's start and at its end, which must lie within the target's time.
inline std::pair<Gap, Gap> gapsBetween(const Hazard& hazard, const MovingCircle& target) {
    const double span = target.until - target.since;
    const Vec2 velocity = span > 0 ? (target.to - target.from) * (1 / span) : Vec2{};
    const auto centreAt = [&](double time) { return target.from + velocity * (time - target.since); };
    return {{hazard.from - centreAt(hazard.start), hazard.fromRadius + target.radius, hazard.fromHeight},
            {hazard.to - centreAt(hazard.end), hazard.toRadius + target.radius, hazard.toHeight}};
}

inline Miss missOf(const Hazard& hazard, const MovingCircle& target) {
    const auto [a, b] = gapsBetween(hazard, target);
    const double fraction = nearestApproach(a, b);
    const Vec2 between = lerp(a.between, b.between, fraction);
    const double height = a.height + (b.height - a.height) * fraction;
    return {std::sqrt(dot(between, between) + height * height) - a.reach - (b.reach - a.reach) * fraction,
            hazard.start + (hazard.end - hazard.start) * fraction};
}

/// The narrowest of them all.
Miss missOf(std::span<const Hazard> hazards, const MovingCircle& target);

/// When they first touch, or `endless`.
double touchTime(const Hazard& hazard, const MovingCircle& target);
double touchTime(std::span<const Hazard> hazards, const MovingCircle& target);

/// Where the centre of a target of this radius is surely touched by the hazard, at some moment. Its radius is negative
/// if the hazard may be too high for that.
Capsule footprintOf(const Hazard& hazard, double targetRadius);

} // namespace arcsketch
