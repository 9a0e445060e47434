#include "tests/core/bake/clips.h"

#include "core/base/error.h"

namespace arcsketch::test {

Path polyline(const std::vector<Vec2>& points) {
    Path path;
    for (const Vec2 point : points)
        path.nodes.push_back({point});
    return path;
}

Path circle(double radius, int laps) {
    Path path{.closed = true};
    for (int quarter = 0; quarter < 4 * laps; ++quarter) {
        const Vec2 handle = unitAt(90 * quarter + 90) * (0.5522847498 * radius);
        path.nodes.push_back({unitAt(90 * quarter) * radius, -handle, handle});
    }
    return path;
}

Clip trajectory(const QString& name, const Trajectory& content) {
    return {.name = name, .content = content};
}

Clip line(const QString& name, Vec2 from, Vec2 to, double duration) {
    return trajectory(name, {.path = polyline({from, to}), .duration = duration});
}

Clip volley(const QString& name, const Volley& content) {
    return {.name = name, .content = content};
}

Clip storyboard(const QString& name, std::vector<Step> steps) {
    return {.name = name, .content = Storyboard{std::move(steps)}};
}

Clip blend(const QString& name, std::vector<BlendPart> parts) {
    return {.name = name, .content = Blend{std::move(parts)}};
}

Easing eased(const char* name) {
    return Easing::parse(name).value();
}

Project projectOf(const std::vector<Clip>& clips) {
    return {.clips = {clips.begin(), clips.end()}};
}

BakedClip bake(const std::vector<Clip>& clips) {
    return *Baker().clip(projectOf(clips), clips.front().name);
}

BakedClip bake(const Trajectory& content) {
    return bake({trajectory("shot", content)});
}

QString refusal(const std::vector<Clip>& clips) {
    try {
        bake(clips);
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace arcsketch::test
