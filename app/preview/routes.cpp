#include "app/preview/routes.h"

#include "app/preview/staged_scene.h"
#include "core/playback/spawner.h"

#include <array>
#include <iterator>

namespace arcsketch {

namespace {

/// Routes drawn for a volley. One with more shots shows an even sample of them.
constexpr std::size_t mostRoutes = 64;

/// As `stagedScene` launches it.
std::optional<Aim> stagedAim(const Playable& playable, const std::optional<Aim>& aim) {
    if (!aim || !leavesAsDrawn(playable))
        return aim;
    return Aim{aim->caster, aim->caster + playable.clip().to - playable.clip().from};
}

/// Until it hits or ends, but no longer than is useful to see.
Route steeredRoute(Flight& flight, std::size_t mostKeys, Level level) {
    constexpr double longest = 10'000, finestStep = 10; // ms
    const double span = std::min(flight.end() - flight.start(), longest);
    const double step = std::max(finestStep, span / static_cast<double>(std::max<std::size_t>(mostKeys, 1)));
    Route route;
    for (double time = flight.start(); true; time += step) {
        flight.advanceTo(time);
        const double reached = std::min(time, flight.end());
        const Pose pose = flight.poseAt(reached);
        if (const double age = reached - flight.start(); route.empty() || age > route.back().t)
            route.push_back({age, pose.x, level == Level::Ground ? pose.ground().y : pose.y, pose.angle});
        if (time >= std::min(flight.end(), flight.start() + longest))
            return route;
    }
}

/// The clip's keys, with one more wherever its height has one.
std::vector<Key> keysAtEveryHeight(const BakedClip& clip) {
    std::vector<Key> added, all;
    added.reserve(clip.heights.size());
    for (const Height& height : clip.heights)
        added.push_back(keyAt(clip.keys, height.t));
    std::ranges::set_union(clip.keys, added, std::back_inserter(all), {}, &Key::t, &Key::t);
    return all;
}

Route placedRoute(const BakedClip& clip, const Placement& placement, std::size_t mostKeys, Level level) {
    const bool isLifted = level == Level::Flight && !clip.heights.empty();
    constexpr std::array<Height, 1> flat{};
    const Indexed<Height> heights(isLifted ? std::span<const Height>(clip.heights) : flat);
    const std::vector<Key> finer = isLifted ? keysAtEveryHeight(clip) : std::vector<Key>();
    const std::vector<Key>& keys = isLifted ? finer : clip.keys;
    Route route;
    const std::size_t last = keys.size() - 1, stride = 1 + last / std::max<std::size_t>(mostKeys, 1);
    route.reserve(last / stride + 2);
    for (std::size_t index = 0; index < last + stride; index += stride) {
        const Key& key = keys[std::min(index, last)];
        const Height height = heights.at(key.t);
        const Vec2 position = placement.position(key.position());
        const double angle = placement.angle(key.angle);
        route.push_back({key.t * placement.slowness(), position.x, position.y - height.z * placement.heightScale(),
                         angle + noseTurn(angle - height.rotation, height.pitch)});
    }
    return route;
}

void collect(Flight flight, std::vector<Route>& routes, std::size_t budget, std::size_t mostKeys, Level level) {
    const BakedClip& clip = flight.playable().clip();
    if (!clip.visible) {
        const std::size_t shots = clip.spawns.size(), wanted = std::min(shots, budget);
        const bool hasWaves = shots > 0 && clip.spawns.front().t < clip.spawns.back().t;
        std::size_t seen = 0, taken = 0;
        Spawner spawner(flight);
        const auto visit = [&](const Firing& firing) {
            // Among waves, a fixed stride could pick the same few shots of each. A golden-ratio sequence does not.
            const double shift = hasWaves ? std::fmod(static_cast<double>(taken) * std::numbers::phi, 1) : 0;
            if (seen++ * wanted >=
                taken * shots + static_cast<std::size_t>(shift * static_cast<double>(shots - wanted))) {
                collect(spawner.launch(firing), routes, budget / wanted, mostKeys / wanted, level);
                ++taken;
            }
            return taken < wanted;
        };
        flight.playable().forEachSpawn([](const SpawnGroup& /*group*/) { return -1.0; }, clip.duration, visit);
        return;
    }
    if (clip.seeks)
        return routes.push_back(steeredRoute(flight, mostKeys, level));
    routes.push_back(placedRoute(clip, flight.placement(), mostKeys, level));
}

} // namespace

std::vector<Route> routesOf(const Library& library, const std::string& clip, const std::optional<Aim>& aim,
                            std::size_t mostKeys, Level level) {
    std::vector<Route> routes;
    const Arena arena(library.content(), aim);
    if (library.clip(clip))
        collect(Flight(library.playable(clip), stagedAim(library.playable(clip), aim), arena), routes, mostRoutes,
                mostKeys, level);
    return routes;
}

Route flightOf(const BakedClip& clip) {
    return placedRoute(clip, Placement(clip), limits::keys, Level::Flight);
}

QPainterPath lineOf(const Route& route) {
    constexpr double longestJump = 0.01; // ms
    QPainterPath line;
    for (std::size_t index = 0; index < route.size(); ++index) {
        const Key& key = route[index];
        if (index == 0 ||
            (key.t - route[index - 1].t < longestJump && distance(key.position(), route[index - 1].position()) > 2))
            line.moveTo(key.x, key.y);
        else
            line.lineTo(key.x, key.y);
    }
    return line;
}

Bounds boundsOf(const std::vector<Route>& routes) {
    std::optional<Bounds> all;
    for (const Route& route : routes) {
        for (const Key& key : route)
            all = all ? including(*all, key.position()) : Bounds{key.position(), key.position()};
    }
    return all.value_or(Bounds());
}

} // namespace arcsketch
