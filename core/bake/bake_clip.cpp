#include "core/bake/bake_clip.h"

#include "core/bake/peak.h"
#include "core/bake/rounding.h"

namespace arcsketch {

namespace {

constexpr double flyOnTime = 3000;

/// The end, or the farthest point where the motion comes back so near its start that aiming would blow it up.
Vec2 defaultTarget(const ExactMotion& motion, const std::vector<Key>& keys, double tolerance) {
    const Vec2 start = motion.position(0), end = keys.back().position();
    const auto keyReach = [&](const Key& key) { return distance(start, key.position()); };
    const auto reachAt = [&](double t) { return distance(start, motion.position(t)); };
    const double mostReach = keyReach(std::ranges::max(keys, {}, keyReach));
    if (distance(start, end) >= (mostReach + tolerance) / 4)
        return end;

    // The farthest point lies beside a key that is nearly the farthest. Of equals, the first is taken.
    Vec2 farthest = start;
    for (std::size_t i = 1; i + 1 < keys.size(); ++i) {
        if (keyReach(keys[i]) < mostReach - tolerance || keys[i].position() == keys[i - 1].position())
            continue;
        for (const double t : {keys[i].t, peakOf(reachAt, keys[i - 1].t, keys[i + 1].t)})
            if (reachAt(t) > distance(start, farthest) + 1e-6)
                farthest = motion.position(t);
    }
    return distance(start, end) < distance(start, farthest) / 4 ? farthest : end;
}

double defaultLife(After after, double duration) {
    if (after == After::Stop)
        return duration;
    return after == After::Continue ? duration + flyOnTime : endlessLife;
}

void addCues(BakedClip& baked, const Cues& cues) {
    for (const TimedCue& cue : cues.all()) {
        const double t = std::min(rounded(rounded(cue.t) + (cue.opensPass ? keyTick : 0)), baked.duration);
        if (const auto* event = std::get_if<BakedEvent>(&cue.what)) {
            baked.events.push_back({t, event->name});
        } else {
            BakedSpawn& spawn = baked.spawns.emplace_back(std::get<BakedSpawn>(cue.what));
            spawn.t = t;
            spawn.turn = rounded(spawn.turn);
            spawn.bend = rounded(spawn.bend);
            spawn.offset = rounded(spawn.offset);
        }
    }
    std::ranges::stable_sort(baked.events, {}, &BakedEvent::t);
    std::ranges::stable_sort(baked.spawns, {}, &BakedSpawn::t);
}

} // namespace

BakedClip bakeClip(const Clip& clip, const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress) {
    const double keysShare = motion.summary().hasLooks ? 0.7 : 1; // of the work
    const MotionSummary& summary = motion.summary();
    BakedClip baked{.name = clip.name.toStdString(),
                    .sprite = summary.sprite.toStdString(),
                    .visible = summary.visible,
                    .after = summary.after,
                    .loopStart = rounded(summary.loopStart),
                    .exitVelocity = rounded(motion.exitVelocity() * 1000),
                    .fit = clip.fit,
                    .keep = clip.keep,
                    .upright = clip.upright,
                    .homing = clip.homing,
                    .facesTravel = summary.facesTravel,
                    .keys = keysOf(motion, tolerances, [&](double done) { progress(done * keysShare); }),
                    .looks = looksOf(motion, [&](double done) { progress(mix(keysShare, 1, done)); })};
    baked.duration = baked.keys.back().t;
    const double life = clip.life.value_or(defaultLife(baked.after, baked.duration));
    baked.life = life < 0 ? endlessLife : rounded(life);
    baked.from = rounded(clip.from.value_or(baked.keys.front().position()));
    baked.to = rounded(summary.target ? *summary.target : defaultTarget(motion, baked.keys, tolerances.position));
    addCues(baked, summary.cues);
    return baked;
}

} // namespace arcsketch
