#include "reach.h"

#include "playable.h"

namespace arcsketch {
namespace {

/// Nothing, taken for ever, is still nothing.
double times(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

Bound operator+(Bound a, Bound b) {
    return {a.fixed + b.fixed, a.perPixel + b.perPixel};
}

Bound operator*(Bound bound, double factor) {
    return {times(bound.fixed, factor), times(bound.perPixel, factor)};
}

Bound larger(Bound a, Bound b) {
    return {std::max(a.fixed, b.fixed), std::max(a.perPixel, b.perPixel)};
}

/// `bound`, for a span that is itself only bounded.
Bound through(Bound bound, Bound span) {
    return Bound{bound.fixed} + span * bound.perPixel;
}

} // namespace

Reach reachOf(const Brood& brood) {
    const auto bent = [&](Bound bound) {
        return bound.perPixel > 0 ? through(bound, {brood.child->axis.length, 1}) * brood.largestBend : bound;
    };
    return {bent(brood.child->reach.whole), bent(brood.child->reach.tail)};
}

Reach reachOf(const Playable& playable) {
    const BakedClip& clip = playable.clip();
    const double life = lifeOf(clip);
    const bool scales = (clip.fit == Fit::Scale || clip.fit == Fit::Stretch) && playable.axis.length > 0;
    const Bound scale{1, scales ? 1 / playable.axis.length : 0};
    const Bound slowness = clip.keep == Keep::Speed ? scale : Bound{1};
    // The way from the body to its target is made of the aim, the target's movement, homing, carrying and its own path.
    const Bound path = scale * (playable.sampler.radius() + times(playable.sampler.drift(), life));
    const Bound childSpan = Bound{0, 4} + path * 2;

    Reach reach{slowness * life, {}};
    for (const Brood& brood : playable.broods) {
        const std::int64_t count = brood.schedule.countUpTo(life);
        if (count == 0)
            continue;
        const Reach child = reachOf(brood);
        const bool cutShort = brood.allAttached && child.whole.fixed == endless;
        const Bound lasts = through(cutShort ? child.tail : child.whole, childSpan);
        reach.whole = larger(reach.whole, slowness * (cutShort ? life : brood.schedule[count - 1].phase.time) + lasts);
        reach.tail = larger(reach.tail, lasts);
    }
    return reach;
}

} // namespace arcsketch
