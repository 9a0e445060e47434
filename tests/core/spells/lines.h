#pragma once

#include "core/playback/world.h"
#include "tests/core/patterns/played.h"

namespace arcsketch::test {

/// From 0,0 to 400,0 in a second.
inline QByteArray line(const QByteArray& trail, const QByteArray& fields = {}) {
    return R"({"name": "line", "kind": "trajectory", "nodes": [{"x": 0, "y": 0}, {"x": 400, "y": 0}], "trail": {)" +
           trail + "}" + fields + "}";
}

/// The same line, lit within 10 ms and for 2 s, 20 px wide.
inline QByteArray beam(const QByteArray& trail = {}, const QByteArray& fields = {}) {
    return line(R"("beam": true, "width": 20, "endWidth": 20, "endColor": "#ffffff")" + trail,
                R"(, "duration": 10, "life": 2000)" + fields);
}

/// Turns the line about 0,0 at 90 degrees a second.
constexpr auto turret = R"(, {"name": "turret", "kind": "trajectory", "facing": "spin", "spin": 90, "duration": 2000,
    "spawns": [{"clip": "line", "attach": true, "turnWith": true}]})";

inline Ribbons ribbonsAt(const Scene& scene, double time) {
    std::vector<Body> bodies;
    Ribbons ribbons;
    if (!scene.bodiesAt(time, bodies, ribbons))
        qFatal("too many bodies at %g", time);
    return ribbons;
}

inline Vec2 placeOf(const Ribbons::Point& point) {
    return {point.x, point.y};
}

inline std::span<const Ribbons::Point> pointsOf(const Ribbons& ribbons, std::size_t strip) {
    return std::span(ribbons.points).subspan(ribbons.strips.at(strip).first, ribbons.strips.at(strip).count);
}

/// The time of the step in which something first touches a still circle, or -1.
inline double firstHit(const Library& library, const char* clip, Vec2 centre, double radius, double step) {
    World world = library.world();
    world.launch(clip);
    while (!world.done()) {
        world.step(step);
        if (!world.hits(centre, radius).empty())
            return world.time();
    }
    return -1;
}

} // namespace arcsketch::test
