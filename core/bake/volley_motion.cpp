#include "core/bake/volley_motion.h"

#include "core/bake/volley_shots.h"
#include "core/base/limit_checks.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/timing/durations.h"

namespace arcsketch {

namespace {

/// Before any shot is made, as a long name is copied into each.
void checkShots(const Clip& clip, const Volley& volley) {
    const double perLayer = static_cast<double>(volley.waves) * volley.count;
    checkSpawns(perLayer);
    try {
        checkSpawns(perLayer * volley.layers);
    } catch (const Error& error) {
        throw error.at(placeOfField(clip.name, "layers"));
    }
    checkCueNameBytes(perLayer * volley.layers * static_cast<double>(volley.clip.toUtf8().size()));
}

} // namespace

VolleyMotion::VolleyMotion(const Clip& clip, const Volley& volley, const BakedClip* shot, const Clip* shape)
    : from_(clip.from.value_or(shot ? shot->from : Vec2{})) {
    const Vec2 to = clip.to.value_or(shot ? shot->to : Vec2{});
    angle_ = angleOf(to - from_);
    checkShots(clip, volley);
    if (shape && !shape->hasPath())
        throw Error(Text::tr("\"%1\" is not a trajectory with a path").arg(shape->name),
                    placeOfField(clip.name, "shape"));

    MotionSummary& summary = editSummary();
    summary.duration = durationOf(volley);
    summary.after = clip.after;
    summary.visible = false;
    summary.target = to;
    checkDuration(summary.duration);
    if (shot) {
        const double aimAngle = volley.aim == VolleyAim::Drawn ? angleOf(shot->to - shot->from) : angle_;
        for (BakedSpawn& spawn : shotsOf(volley, shape ? &shape->as<Trajectory>()->path : nullptr, aimAngle))
            summary.cues.add({.t = spawn.t, .what = std::move(spawn)});
    }
    applyCommonFields(clip);
}

} // namespace arcsketch
