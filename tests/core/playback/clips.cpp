#include "tests/core/playback/clips.h"

#include <QString>

namespace arcsketch::test {

BakedClip clipOf(std::string name, std::vector<Key> keys, After after) {
    BakedClip clip{.name = std::move(name), .duration = keys.back().t, .after = after, .looks = {{}}};
    clip.life = after == After::Stop ? clip.duration : after == After::Continue ? clip.duration + 3000 : endlessLife;
    clip.from = keys.front().position();
    clip.to = keys.back().position();
    clip.keys = std::move(keys);
    return clip;
}

BakedClip line(std::string name, After after) {
    BakedClip clip = clipOf(std::move(name), {{0, 0, 0, 0}, {1000, 100, 0, 0}}, after);
    clip.exitVelocity = {100, 0};
    return clip;
}

BakedClip lob() {
    const double slope = angleOf({150, 300});
    return clipOf("lob", {{0, 100, 500, -slope}, {750, 400, 275, 0}, {1500, 700, 500, slope}});
}

BakedClip circle() {
    std::vector<Key> keys;
    for (int step = 0; step <= 40; ++step) {
        const Vec2 point = unitAt(step % 40 * 9) * 100;
        keys.push_back({step * 25.0, point.x, point.y, 90 + step * 9.0});
    }
    BakedClip clip = clipOf("circle", keys, After::Loop);
    clip.to = {-100, 0};
    return clip;
}

BakedClip fan(std::string name, const BakedClip& child, int count) {
    BakedClip clip =
        clipOf(std::move(name), {{0, child.from.x, child.from.y, 0}, {200, child.from.x, child.from.y, 0}});
    clip.visible = false;
    clip.to = child.to;
    for (int shot = 0; shot < count; ++shot)
        clip.spawns.push_back({0, child.name, SpawnAim::Target, count > 1 ? 60.0 * shot / (count - 1) - 30 : 0});
    return clip;
}

Library libraryOf(const std::vector<BakedClip>& clips) {
    Export content;
    for (const BakedClip& clip : clips)
        content.clips.push_back(std::make_shared<const BakedClip>(clip));
    return Library(content);
}

Scene sceneOf(const std::vector<BakedClip>& clips, const std::optional<Aim>& aim, TargetMotion target) {
    return {libraryOf(clips), {{clips.front().name, 0, aim}}, std::move(target)};
}

std::vector<Body> bodiesAt(const Scene& scene, double time) {
    std::vector<Body> bodies;
    if (!scene.bodiesAt(time, bodies))
        qFatal("too many bodies at %g", time);
    return bodies;
}

std::string eventsIn(const Scene& scene, double since, double until) {
    std::vector<FiredEvent> events;
    if (!scene.eventsIn(since, until, events))
        qFatal("too many events up to %g", until);
    std::string text;
    for (const FiredEvent& event : events)
        text += (text.empty() ? "" : " ") + event.name() + "@" + QString::number(event.time, 'g', 12).toStdString();
    return text;
}

} // namespace arcsketch::test
