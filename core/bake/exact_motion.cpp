#include "core/bake/exact_motion.h"

#include "core/bake/rounding.h"
#include "core/base/limit_checks.h"

namespace arcsketch {

void Cues::add(TimedCue cue) {
    const auto* event = std::get_if<BakedEvent>(&cue.what);
    if (event)
        checkEvents(++events_);
    else
        checkSpawns(++spawns_);
    nameBytes_ += (event ? event->name : std::get<BakedSpawn>(cue.what).clip).size();
    checkCueNameBytes(static_cast<double>(nameBytes_));
    cues_.push_back(std::move(cue));
}

Vec2 ExactMotion::exitVelocity() const {
    constexpr double clearance = 1e-6; // ms either side of a jump
    Vec2 moved;
    double taken = 0, start = std::max(duration() - 1, 0.0);
    const auto addUntil = [&](double end) {
        if (end > start) {
            moved += position(end) - position(start);
            taken += end - start;
        }
    };
    const Breaks& breaks = summary_.breaks;
    for (auto next = std::ranges::lower_bound(breaks, start - clearance, {}, &Break::t); next != breaks.end(); ++next) {
        if (next->kind == Break::Kind::Jump) {
            addUntil(next->t - clearance);
            start = next->t + clearance;
        }
    }
    addUntil(duration());
    return taken > 0 ? moved / taken : Vec2{};
}

double ExactMotion::angle(double t) const {
    return facing(t) + valueAt(tracks_.rotation, fractionAt(t), 0.0);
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
    }
    if (clip.to)
        summary_.target = clip.to;

    tracks_ = clip.tracks;
    summary_.hasLooks |= !tracks_.size.empty() || !tracks_.alpha.empty() || !tracks_.tint.empty();
    for (const Track<double>* track : {&tracks_.size, &tracks_.alpha, &tracks_.rotation})
        addBreaks(summary_.breaks, *track, duration());
    addBreaks(summary_.breaks, tracks_.tint, duration());
    tidy(summary_.breaks);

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
