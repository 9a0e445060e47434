#include "core/bake/volley_motion.h"

#include "core/base/limit_checks.h"
#include "core/timing/durations.h"

#include <random>

namespace arcsketch {

namespace {

/// Shot `index` of the first wave, before mirroring and scatter.
BakedSpawn shotOf(const Volley& volley, int index) {
    BakedSpawn shot{.clip = volley.clip.toStdString(), .aim = SpawnAim::Target, .bend = volley.bendFrom};
    if (volley.count > 1) {
        const double fraction = index / (volley.count - 1.0);
        const bool isRing = std::abs(volley.spread) >= 360;
        shot.turn = volley.spread * (isRing ? static_cast<double>(index) / volley.count : fraction - 0.5);
        shot.bend = mix(volley.bendFrom, volley.bendTo, fraction);
        shot.offset.y = volley.width * (fraction - 0.5);
    }
    return shot;
}

} // namespace

VolleyMotion::VolleyMotion(const Clip& clip, const Volley& volley, Vec2 from, Vec2 to)
    : from_(from), angle_(angleOf(to - from)) {
    MotionSummary& summary = editSummary();
    summary.duration = durationOf(volley);
    summary.after = clip.after;
    summary.visible = false;
    summary.target = to;
    checkSpawns(static_cast<double>(volley.waves) * volley.count);
    checkDuration(summary.duration);

    // The standard fixes this engine's numbers, but not those of its distributions.
    std::mt19937 random(static_cast<std::uint32_t>(volley.seed));
    const int shots = volley.clip.isEmpty() ? 0 : volley.waves * volley.count;
    for (int number = 0; number < shots; ++number) {
        const int wave = number / volley.count, index = number % volley.count;
        const double scatter = 2.0 * static_cast<double>(random()) / std::mt19937::max() - 1;
        BakedSpawn shot = shotOf(volley, index);
        shot.turn += wave * volley.waveTurn + scatter * volley.jitter;
        if (volley.alternate && number % 2 == 1)
            shot.bend = -shot.bend;
        summary.cues.add({.t = wave * volley.waveInterval + index * volley.interval, .what = std::move(shot)});
    }
    applyCommonFields(clip);
}

} // namespace arcsketch
