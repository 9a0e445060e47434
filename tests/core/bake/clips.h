#pragma once

#include "core/bake/baker.h"
#include "core/playback/keys.h"

// Short ways to write the clips of a test.
namespace arcsketch::test {

Path polyline(const std::vector<Vec2>& points);
/// Clockwise round the origin from its rightmost point.
Path circle(double radius, int laps = 1);

Clip trajectory(const QString& name, const Trajectory& content);
Clip line(const QString& name, Vec2 from, Vec2 to, double duration);
Clip volley(const QString& name, const Volley& content);
Clip storyboard(const QString& name, std::vector<Step> steps);
Clip blend(const QString& name, std::vector<BlendPart> parts);
Easing eased(const char* name);

Project projectOf(const std::vector<Clip>& clips);
/// The first of them.
BakedClip bake(const std::vector<Clip>& clips);
BakedClip bake(const Trajectory& content);
/// The message of the Error that baking the first of them throws, or nothing.
QString refusal(const std::vector<Clip>& clips);

template <class Item>
std::vector<double> timesOf(const std::vector<Item>& items) {
    std::vector<double> times;
    times.reserve(items.size());
    for (const Item& item : items)
        times.push_back(item.t);
    return times;
}

using Numbers = std::vector<double>;

} // namespace arcsketch::test
