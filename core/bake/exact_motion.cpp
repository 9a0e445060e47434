#include "core/bake/exact_motion.h"

#include "core/bake/rounding.h"

namespace arcsketch {

void ExactMotion::forEachSmoothSpan(double from, double to, auto visit) const {
    constexpr double clearance = 1e-6; // ms either side of a jump
    const Breaks& breaks = summary_.breaks;
    for (auto next = std::ranges::lower_bound(breaks, from - clearance, {}, &Break::t);
         next != breaks.end() && next->t - clearance < to; ++next) {
        if (next->kind != Break::Kind::Jump)
            continue;
        if (next->t - clearance > from)
            visit(from, next->t - clearance);
        from = next->t + clearance;
    }
    if (to > from)
        visit(from, to);
}

Vec2 ExactMotion::exitVelocity() const {
    Vec2 moved;
    double taken = 0;
    forEachSmoothSpan(std::max(duration() - 1, 0.0), duration(), [&](double start, double end) {
        moved += position(end) - position(start);
        taken += end - start;
    });
    return taken > 0 ? moved / taken : Vec2{};
}

double ExactMotion::angle(double t) const {
    return facing(t) + rotation(t);
}

double ExactMotion::height(double t) const {
    return summary_.hasHeight ? innerHeight(t) + valueAt(tracks_.height, fractionAt(t), 0.0) : 0;
}

double ExactMotion::pitch(double t) const {
    constexpr double halfWindow = 25;   // ms
    constexpr double leastSpeed = 0.02; // px/ms, so that a hop on the spot turns over instead of flipping
    double climbed = 0, travelled = 0;
    forEachSmoothSpan(std::max(t - halfWindow, 0.0), std::min(t + halfWindow, duration()),
                      [&](double start, double end) {
                          climbed += height(end) - height(start);
                          travelled += std::max(distance(position(start), position(end)), leastSpeed * (end - start));
                      });
    return toDegrees(std::atan2(climbed, travelled));
}

Look ExactMotion::look(double t) const {
    if (!summary_.hasLooks)
        return {};
    const double at = fractionAt(t);
    const Tint tint = valueAt(tracks_.tint, at, Tint());
    // An easing that overshoots must not take a value out of its range.
    const auto unit = [](double value) { return std::clamp(value, 0.0, 1.0); };
    const Look own{.size = std::max(valueAt(tracks_.size, at, 1.0), 0.0),
                   .alpha = unit(valueAt(tracks_.alpha, at, 1.0)),
                   .r = unit(tint.r),
                   .g = unit(tint.g),
                   .b = unit(tint.b)};
    return combined(own, innerLook(t), std::multiplies());
}

double ExactMotion::fractionAt(double t) const {
    // Rounding must not leave a key's own time just short of it, where a hold has yet to jump.
    return t < duration() ? t / duration() * (1 + 1e-15) : 1;
}

void ExactMotion::applyCommonFields(const Clip& clip) {
    const auto prefer = []<class Value>(Value& inherited, const Value& own) {
        if (own != Value())
            inherited = own;
    };
    BodyFields& body = summary_.body;
    prefer(body.sprite, clip.sprite);
    if (clip.hasBody()) {
        prefer(body.hitRadius, clip.hitRadius);
        prefer(body.hitFrom, clip.hitFrom);
        prefer(body.onHit, clip.onHit);
        prefer(body.data, clip.data);
        prefer(body.shadow, clip.shadow);
        prefer(body.trail, clip.trail);
    }
    if (clip.to)
        summary_.target = clip.to;

    tracks_ = clip.tracks;
    summary_.hasLooks |= !tracks_.size.empty() || !tracks_.alpha.empty() || !tracks_.tint.empty();
    summary_.hasHeight |= !tracks_.height.empty();
    for (const Track<double>* track : {&tracks_.size, &tracks_.alpha, &tracks_.rotation, &tracks_.height})
        addBreaks(summary_.breaks, *track, duration());
    addBreaks(summary_.breaks, tracks_.tint, duration());
    sortAndMerge(summary_.breaks);

    for (const Event& event : clip.events)
        summary_.cues.add({.t = event.at * duration(), .what = BakedEvent{.name = event.name.toStdString()}});
    for (const Spawn& spawn : clip.spawns)
        if (!spawn.clip.isEmpty())
            addSpawns(spawn);
}

void ExactMotion::addSpawns(const Spawn& spawn) {
    const BakedSpawn baked{.clip = spawn.clip.toStdString(),
                           .aim = spawn.aim,
                           .turn = spawn.turn,
                           .bend = spawn.bend,
                           .offset = {spawn.x, spawn.y},
                           .attach = spawn.attach,
                           .rate = spawn.rate,
                           .reach = spawn.reach,
                           .size = spawn.size,
                           .r = spawn.tint.r,
                           .g = spawn.tint.g,
                           .b = spawn.tint.b,
                           .inherit = spawn.inherit,
                           .origin = spawn.origin,
                           .turnWith = spawn.attach && spawn.turnWith};
    const double first = spawn.at * duration();
    summary_.cues.add({.t = first, .what = baked});
    for (int i = 1; spawn.every > 0 && rounded(first + i * spawn.every) < rounded(duration()); ++i)
        summary_.cues.add({.t = first + i * spawn.every, .what = baked});
}

} // namespace arcsketch
