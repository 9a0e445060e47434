#include "core/dodge/dependence.h"

#include "core/playback/spawner.h"

namespace arcsketch {

namespace {

constexpr Dependence whole{true, true, true, true};

/// What differs between routes about a launch.
struct LaunchDependence {
    bool caster = false;
    bool line = false; ///< from its caster to its target
    bool side = false; ///< the one that it is given
    bool hasMotion = false;
    bool isLate = false; ///< the routes have parted by then
};

Dependence dependenceOf(const Playable& playable, const LaunchDependence& launch) {
    const BakedClip& clip = playable.clip();
    const bool isOnlyMoved = clip.fit == Fit::Move || playable.axis.length == 0;
    const bool heading = isOnlyMoved ? launch.side : launch.line;
    const bool staysPut =
        playable.range == 0 && playable.drift == 0 && clip.heights.empty() && clip.keep == Keep::Duration;
    if (launch.caster || (heading && !staysPut) || clip.seeks || (clip.homing && launch.hasMotion))
        return whole;
    return {false, heading, launch.line || (launch.hasMotion && launch.isLate), launch.hasMotion};
}

} // namespace

Dependence dependenceOfFirst(const Playable& playable, double knownUntil) {
    const bool hasMotion = takesRootTarget(playable.clip()), isLate = knownUntil < 0;
    return dependenceOf(playable, {.line = hasMotion && isLate, .hasMotion = hasMotion, .isLate = isLate});
}

Dependence dependenceOfChild(const Flight& parent, const Dependence& ofParent, const Firing& firing,
                             double knownUntil) {
    if (ofParent.place)
        return whole;
    const BakedSpawn& spawn = parent.playable().clip().spawns[firing.index];
    const Playable& child = parent.playable().childOf(firing);
    const bool root = aimTime(parent, spawn, firing.phase) > knownUntil + instant;
    const bool swings = spawn.attach && spawn.turnWith && ofParent.heading;
    LaunchDependence launch{.side = ofParent.heading && !spawn.alongAim,
                            .hasMotion = ofParent.hasMotion && !spawn.alongAim,
                            .isLate = parent.timeOf(firing.phase) > knownUntil + instant};
    switch (spawn.aim) {
    case SpawnAim::Actor:
        launch.side = false;
        launch.hasMotion = takesRootTarget(child.clip());
        launch.line = launch.hasMotion && root;
        break;
    case SpawnAim::Root:
    case SpawnAim::Once:
        launch.hasMotion = spawn.aim == SpawnAim::Root;
        launch.line = root || ofParent.heading;
        break;
    case SpawnAim::Target:
        launch.line = ofParent.heading || ofParent.aim || (ofParent.hasMotion && launch.isLate);
        break;
    case SpawnAim::Heading:
        launch.line = ofParent.heading;
        break;
    case SpawnAim::Drawn:
        launch.line = launch.side;
        break;
    }
    const bool turnsOffset = spawn.alongAim && spawn.aim != SpawnAim::Actor ? launch.line : launch.side;
    launch.caster = swings || (spawn.origin == SpawnOrigin::Target && root) ||
                    (spawn.offset != Vec2{} && turnsOffset) || (spawn.out != 0 && launch.line);
    return dependenceOf(child, launch);
}

} // namespace arcsketch
