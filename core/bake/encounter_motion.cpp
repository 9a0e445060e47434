#include "core/bake/encounter_motion.h"

#include "core/base/limit_checks.h"
#include "core/timing/durations.h"

namespace arcsketch {

EncounterMotion::EncounterMotion(const Clip& clip, const Encounter& encounter, const FindActor& find,
                                 const EncounterSetting& setting)
    : angle_(angleOf(setting.target)) {
    MotionSummary& summary = editSummary();
    summary.duration = durationOf(encounter, [&](const QString& name) { return find(name).duration; });
    summary.after = clip.after;
    summary.visible = false;
    checkDuration(summary.duration);
    for (const Actor& actor : encounter.actors) {
        if (actor.clip.isEmpty())
            continue;
        const Vec2 from = find(actor.clip).from;
        const BakedSpawn spawn{
            .clip = actor.clip.toStdString(),
            .aim = SpawnAim::Actor,
            .offset = {(actor.mirror ? setting.stageWidth - from.x : from.x) + actor.x, from.y + actor.y},
            .rate = actor.rate,
            .mirror = actor.mirror,
            .until = actor.until.value_or(-1)};
        for (int index = 0; index < actor.count && actor.t + index * actor.interval <= summary.duration; ++index)
            summary.cues.add({.t = actor.t + index * actor.interval, .what = spawn});
    }
    applyCommonFields(clip);
    summary.target = setting.target;
}

} // namespace arcsketch
