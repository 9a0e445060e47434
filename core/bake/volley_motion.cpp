#include "core/bake/volley_motion.h"

#include "core/bake/volley_shots.h"
#include "core/base/limit_checks.h"
#include "core/base/limits.h"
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

Burst burstOf(const Clip& clip, const VolleyMotion& motion, Burst shot) {
    const Volley& volley = *clip.as<Volley>();
    const auto isFirstShot = [name = volley.clip.toStdString()](const TimedCue& cue) {
        const auto* spawn = std::get_if<BakedSpawn>(&cue.what);
        return cue.t == 0 && spawn && spawn->clip == name;
    };
    const Burst burst{shot.bodies *
                          static_cast<double>(std::ranges::count_if(motion.summary().cues.all(), isFirstShot)),
                      shot.hasLayers || volley.layers > 1};
    if (burst.hasLayers && burst.bodies > limits::liveBodies)
        throw Error(Text::tr("with the volleys in it, it fires more than the limit of %1 bodies at once")
                        .arg(grouped(limits::liveBodies)),
                    placeOfField(clip.name, volley.layers > 1 ? "layers" : "count"));
    return burst;
}

} // namespace arcsketch
