#include "core/bake/bake_clip.h"

#include "core/bake/peak.h"
#include "core/bake/rounding.h"
#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/playback/export_fields.h"

#include <iterator>

namespace arcsketch {

namespace {

// In ms past the duration: the usual life, and the longest of one that steers or is to leave the stage.
constexpr double flyOnTime = 3000;
constexpr double longestFlyOn = 60'000;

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

void setLife(BakedClip& baked, const Clip& clip) {
    const bool fliesOn = baked.after == After::Continue || baked.seeks;
    baked.leavesStage = clip.leavesStage && !clip.life;
    if (baked.leavesStage && !fliesOn && baked.after != After::Chain)
        throw Error(Text::tr("only a clip that flies straight on, repeats onwards or steers can leave the stage"),
                    placeOfField(clip.name, "life"));
    const double usual = fliesOn                      ? baked.duration + flyOnTime
                         : baked.after == After::Stop ? baked.duration
                                                      : endlessLife;
    const double life = clip.life.value_or(usual);
    if (baked.leavesStage || (life < 0 && baked.seeks))
        baked.life = rounded(baked.duration + longestFlyOn);
    else
        baked.life = life < 0 ? endlessLife : rounded(life);
}

void setSteering(BakedClip& baked, const Seek& seek) {
    baked.seeks = true;
    baked.homing = false;
    baked.turnRate = rounded(seek.turnRate);
    baked.seekStart = rounded(seek.start);
    if (seek.end)
        baked.seekEnd = rounded(*seek.end);
}

BakedDatum bakedDatum(const Datum& datum) {
    const std::string name = datum.name.toStdString();
    return std::visit(
        Overloaded{[&](double number) { return BakedDatum{name, DatumType::Number, number}; },
                   [&](const QString& text) { return BakedDatum{name, DatumType::Text, 0, text.toStdString()}; },
                   [&](bool flag) { return BakedDatum{name, DatumType::Flag, flag ? 1.0 : 0.0}; }},
        datum.value);
}

void setHits(BakedClip& baked, const BodyFields& body) {
    baked.hitRadius = rounded(body.hitRadius.value_or(usualRadius));
    baked.hitFrom = rounded(body.hitFrom);
    baked.onHit = body.onHit.toStdString();
    std::ranges::transform(body.data, std::back_inserter(baked.data), bakedDatum);
}

Trail roundedTrail(Trail trail) {
    forEachField(trail, []<class Member>(const auto&, Member& member) {
        if constexpr (std::is_same_v<Member, double>)
            member = rounded(member);
    });
    return trail;
}

/// A child that turns with its parent magnifies any error in the parent's angle: one degree moves the end of a laser of
/// 400 px by 7 px.
Tolerances tightenedForChildren(Tolerances tolerances, const Cues& cues) {
    const auto turnsWith = [](const TimedCue& cue) {
        const auto* spawn = std::get_if<BakedSpawn>(&cue.what);
        return spawn && spawn->turnWith;
    };
    if (std::ranges::any_of(cues.all(), turnsWith))
        tolerances.angle = std::min(tolerances.angle, std::max(tolerances.angle / 10, 0.01));
    return tolerances;
}

void addCues(BakedClip& baked, const Cues& cues) {
    for (const TimedCue& cue : cues.all()) {
        const double t = std::min(rounded(rounded(cue.t) + (cue.opensPass ? keyTick : 0)), baked.duration);
        if (const auto* event = std::get_if<BakedEvent>(&cue.what)) {
            baked.events.push_back({t, event->name});
        } else {
            BakedSpawn& spawn = baked.spawns.emplace_back(std::get<BakedSpawn>(cue.what));
            spawn.t = t;
            if (spawn.aim == SpawnAim::Once) // so that all of one pass look back to the same instant
                spawn.aimLag = std::max(rounded(t - rounded(cue.t - spawn.aimLag)), 0.0);
            for (double* value : {&spawn.turn, &spawn.bend, &spawn.rate, &spawn.reach, &spawn.size, &spawn.r, &spawn.g,
                                  &spawn.b, &spawn.out, &spawn.until})
                *value = rounded(*value);
            spawn.offset = rounded(spawn.offset);
        }
    }
    std::ranges::stable_sort(baked.events, {}, &BakedEvent::t);
    std::ranges::stable_sort(baked.spawns, {}, &BakedSpawn::t);
}

} // namespace

BakedClip bakeClip(const Clip& clip, const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress) {
    const MotionSummary& summary = motion.summary();
    // How much of the work is done after the keys, and after the looks.
    const double looksDone = summary.hasHeight ? 0.6 : 1, keysDone = looksDone * (summary.hasLooks ? 0.7 : 1);
    BakedClip baked{.name = clip.name.toStdString(),
                    .sprite = summary.body.sprite.toStdString(),
                    .visible = summary.visible,
                    .after = summary.after,
                    .loopStart = rounded(summary.loopStart),
                    .exitVelocity = rounded(motion.exitVelocity() * 1000),
                    .fit = clip.fit,
                    .keep = clip.keep,
                    .upright = clip.upright,
                    .homing = clip.homing,
                    .facesTravel = summary.facesTravel,
                    .keys = keysOf(motion, tightenedForChildren(tolerances, summary.cues),
                                   [&](double done) { progress(done * keysDone); }),
                    .looks = looksOf(motion, [&](double done) { progress(mix(keysDone, looksDone, done)); }),
                    .heights = heightsOf(motion, tolerances, [&](double done) { progress(mix(looksDone, 1, done)); }),
                    .shadow = summary.body.shadow};
    if (summary.body.trail)
        baked.trail = roundedTrail(*summary.body.trail);
    baked.duration = baked.keys.back().t;
    if (clip.seek && clip.hasBody())
        setSteering(baked, *clip.seek);
    setLife(baked, clip);
    setHits(baked, summary.body);
    if (clip.as<Encounter>())
        baked.fit = Fit::Move;
    else
        baked.from = rounded(clip.from.value_or(baked.keys.front().position()));
    baked.to = rounded(summary.target ? *summary.target : defaultTarget(motion, baked.keys, tolerances.position));
    addCues(baked, summary.cues);
    return baked;
}

} // namespace arcsketch
