#include "core/exporters/export_version.h"

#include "core/playback/playable.h"

namespace arcsketch {

namespace {

bool playsInVersion1(const BakedSpawn& spawn) {
    const bool isVaried = spawn.rate != 1 || spawn.reach != 1 || spawn.size != 1;
    const bool isTinted = spawn.r != 1 || spawn.g != 1 || spawn.b != 1;
    const bool isPlacedAnew = needsRoot(spawn) || spawn.out != 0 || spawn.alongAim || (spawn.attach && spawn.turnWith);
    return !isVaried && !isTinted && !isPlacedAnew;
}

bool anyClip(const Export& baked, auto test) {
    return std::ranges::any_of(baked.clips, [&](const auto& clip) { return test(*clip); });
}

} // namespace

int versionOf(const Export& baked) {
    const auto isNew = [](const BakedClip& clip) {
        const bool aimsAfresh = clip.homing && clip.trail && clip.trail->beam;
        return clip.seeks || clip.leavesStage || !clip.heights.empty() || aimsAfresh ||
               !std::ranges::all_of(clip.spawns, playsInVersion1);
    };
    return anyClip(baked, isNew) ? 2 : 1;
}

Export withoutUnusedSettings(Export baked) {
    const Export defaults;
    if (!anyClip(baked, [](const BakedClip& clip) { return clip.leavesStage; }))
        baked.stage = defaults.stage;
    if (anyClip(baked, [](const BakedClip& clip) { return clip.seeks; }))
        return baked;
    baked.targetRadius = defaults.targetRadius;
    if (!anyClip(baked, [](const BakedClip& clip) { return std::ranges::any_of(clip.spawns, needsRoot); }))
        baked.target = defaults.target;
    return baked;
}

} // namespace arcsketch
