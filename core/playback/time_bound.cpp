#include "time_bound.h"

#include "playable.h"

namespace arcsketch {
namespace {

/// Takes 0 times infinity as 0.
double times(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

TimeBound operator+(TimeBound a, TimeBound b) {
    return {a.fixed + b.fixed, a.perPixel + b.perPixel};
}

TimeBound operator*(TimeBound bound, double factor) {
    return {times(bound.fixed, factor), times(bound.perPixel, factor)};
}

TimeBound larger(TimeBound a, TimeBound b) {
    return {std::max(a.fixed, b.fixed), std::max(a.perPixel, b.perPixel)};
}

/// `bound`, at a distance that is itself a linear function of another.
TimeBound composed(TimeBound bound, TimeBound distance) {
    return TimeBound{bound.fixed} + distance * bound.perPixel;
}

/// Widens one of the child's bounds for any spawn of the group, which may bend it, slow it, move it, or fire it at its
/// drawn length.
TimeBound asSpawned(TimeBound bound, const SpawnGroup& group) {
    if (bound.perPixel > 0)
        bound = composed(bound, {group.child->axis.length + group.farthestStart, 1}) * group.widening;
    return bound * (1 / group.slowestRate);
}

} // namespace

void setTimeBounds(Playable& playable) {
    const BakedClip& clip = playable.clip();
    const double life = lifeOf(clip);
    const bool scales = (clip.fit == Fit::Scale || clip.fit == Fit::Stretch) && playable.axis.length > 0;
    const TimeBound scale{1, scales ? 1 / playable.axis.length : 0};
    const TimeBound slowness = clip.keep == Keep::Speed ? scale : TimeBound{1};
    // Four distances lie between the body and its target, besides its own path: the aim, the target's movement, homing,
    // and the movement of what it is attached to.
    const TimeBound path = scale * (playable.range + times(playable.drift, life));
    const TimeBound childDistance = TimeBound{0, 4} + path * 2;

    playable.afterEnd = {playable.tailTime};
    playable.lifetime = slowness * life + playable.afterEnd;
    for (SpawnGroup& group : playable.spawnGroups) {
        group.lifetime = asSpawned(group.child->lifetime, group);
        const std::int64_t count = group.schedule.countUpTo(life);
        if (count == 0)
            continue;
        const bool endsWithParent = group.allAttached && group.lifetime.fixed == endless;
        const double lastStart = endsWithParent ? life : group.schedule[count - 1].phase.time;
        const TimeBound lasts =
            composed(endsWithParent ? asSpawned(group.child->afterEnd, group) : group.lifetime, childDistance);
        playable.lifetime = larger(playable.lifetime, slowness * lastStart + lasts);
        playable.afterEnd = larger(playable.afterEnd, lasts);
    }
    if (playable.onHit && clip.seeks) { // only a game can hit any other body
        const TimeBound lasts = composed(asSpawned(playable.onHit->child->lifetime, *playable.onHit), childDistance);
        playable.lifetime = larger(playable.lifetime, slowness * life + lasts);
        playable.afterEnd = larger(playable.afterEnd, lasts);
    }
}

} // namespace arcsketch
