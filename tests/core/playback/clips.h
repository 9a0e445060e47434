#pragma once

#include "core/playback/scene.h"

// Baked clips made by hand, so that playback is tested without the baker.
namespace arcsketch::test {

BakedClip clipOf(std::string name, std::vector<Key> keys, After after = After::Stop);
/// From 0,0 to 100,0 in a second.
BakedClip line(std::string name = "line", After after = After::Stop);
/// `M100,500 C250,200 550,200 700,500`: its ends and its top, with their tangents.
BakedClip lob();
/// One clockwise lap of radius 100 about 0,0 in a second, for ever.
BakedClip circle();
/// An invisible clip that fires `count` of `child` at once, evenly over 60°.
BakedClip fan(std::string name, const BakedClip& child, int count);

Library libraryOf(const std::vector<BakedClip>& clips);
/// A scene that launches the first clip at time 0.
Scene sceneOf(const std::vector<BakedClip>& clips, const std::optional<Aim>& aim = {}, TargetMotion target = {});
/// Both stop the test program if the scene is over its limit.
std::vector<Body> bodiesAt(const Scene& scene, double time);
/// Such as "a@0 b@500".
std::string eventsIn(const Scene& scene, double since, double until);

} // namespace arcsketch::test
