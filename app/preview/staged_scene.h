#pragma once

#include "core/playback/scene.h"

namespace arcsketch {

/// Whether the clip finds the target by itself, by steering or by what it fires. Turning it towards the target as well
/// would make it fly differently in Preview than in Edit.
bool leavesAsDrawn(const Playable& playable);

/// The scene of the editor's launches. One that is aimed and `againstTarget` leaves its caster as it was drawn, if
/// `leavesAsDrawn` says so. An encounter stays on the stage wherever the caster is.
Scene stagedScene(const Library& library, std::vector<Launch> launches, TargetMotion target = {});

/// When the last thing happens in a scene that never ends: a body ends, or an endless one finishes its first pass.
double lastChangeIn(const Scene& scene);

/// The clips from a launch down to one of the scene's bodies at `time`, each of which launched the next.
std::vector<std::string> ancestryOf(const Scene& scene, const Body& body, double time);

} // namespace arcsketch
