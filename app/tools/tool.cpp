#include "app/tools/tool.h"

#include "app/preview/actor_routes.h"

namespace arcsketch {

namespace {

double distanceToRoute(const std::vector<Key>& keys, Vec2 point) {
    double nearest = distance(keys.front().position(), point);
    for (std::size_t i = 1; i < keys.size(); ++i)
        nearest = std::min(nearest, distanceToSegment(point, keys[i - 1].position(), keys[i].position()));
    return nearest;
}

double distanceToClip(const BakedClip& clip, Vec2 point) {
    const double toGround = distanceToRoute(clip.keys, point);
    return clip.heights.empty() ? toGround : std::min(toGround, distanceToRoute(flightOf(clip), point));
}

} // namespace

void Tool::click(const Pointer& pointer) {
    if (document.content<Encounter>())
        return document.selectItem(actorRouteAt(pointer));
    document.selectClip(clipAt(pointer));
}

void Tool::prepareMenu(const Pointer& pointer) {
    if (document.content<Encounter>())
        return document.selectItem(actorRouteAt(pointer));
    if (const QString name = clipAt(pointer); !name.isEmpty() && !document.selection().allClips().contains(name))
        document.selectClip(name);
}

std::optional<Item> Tool::actorRouteAt(const Pointer& pointer) const {
    std::optional<Item> found;
    double nearest = view.toStage(reach);
    const std::vector<Actor>& actors = document.content<Encounter>()->actors;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        for (const Route& route : routesOf(actors[index], document.project(), document.baker().snapshot()->library)) {
            if (const double away = distanceToRoute(route, pointer.position); away < nearest) {
                nearest = away;
                found = {Lane::Actors, index};
            }
        }
    }
    return found;
}

QString Tool::clipAt(const Pointer& pointer) const {
    if (document.content<Encounter>()) // no other is drawn then
        return document.selection().clip;
    QString found;
    double nearest = view.toStage(reach);
    for (const Shared<Clip>& clip : document.project().clips) {
        const bool drawn = clip->name == document.selection().clip || options.shows(*clip);
        const BakedClip* baked = drawn ? document.baked(clip->name).clip.get() : nullptr;
        if (const double away = baked ? distanceToClip(*baked, pointer.position) : nearest; away < nearest) {
            nearest = away;
            found = clip->name;
        }
    }
    return found;
}

Vec2 Tool::snapped(Vec2 point, const Pointer& pointer) const {
    const double step = options.snapToGrid != pointer.has(Qt::ControlModifier) ? view.gridStep() : 0.01;
    const double perPixel = 1 / step;
    return Vec2{std::round(point.x * perPixel), std::round(point.y * perPixel)} / perPixel;
}

Vec2 Tool::snappedFrom(Vec2 anchor, Vec2 point, const Pointer& pointer) const {
    if (!pointer.has(Qt::ShiftModifier))
        return snapped(point, pointer);
    const Vec2 direction = unitAt(snappedAngle(angleOf(point - anchor)));
    return anchor + direction * dot(point - anchor, direction);
}

} // namespace arcsketch
