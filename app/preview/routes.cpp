#include "app/preview/routes.h"

#include "core/playback/spawner.h"

namespace arcsketch {

namespace {

/// Routes drawn for a volley. One with more shots shows an even sample of them.
constexpr std::size_t mostRoutes = 64;

void collect(const Flight& flight, std::vector<Route>& routes, std::size_t budget, std::size_t mostKeys) {
    const BakedClip& clip = flight.playable().clip();
    if (!clip.visible) {
        const std::size_t shots = clip.spawns.size(), wanted = std::min(shots, budget);
        std::size_t seen = 0, taken = 0;
        Spawner spawner(flight);
        const auto visit = [&](const Firing& firing) {
            if (seen++ * wanted >= taken * shots) {
                collect(spawner.launch(firing), routes, budget / wanted, mostKeys / wanted);
                ++taken;
            }
            return taken < wanted;
        };
        flight.playable().forEachSpawn([](const SpawnGroup& /*group*/) { return -1.0; }, clip.duration, visit);
        return;
    }
    const Placement& placement = flight.placement();
    Route& route = routes.emplace_back();
    const std::size_t last = clip.keys.size() - 1, stride = 1 + last / std::max<std::size_t>(mostKeys, 1);
    route.reserve(last / stride + 2);
    for (std::size_t index = 0; index < last + stride; index += stride) {
        const Key& key = clip.keys[std::min(index, last)];
        const Vec2 position = placement.position(key.position());
        route.push_back({key.t * placement.slowness(), position.x, position.y, placement.angle(key.angle)});
    }
}

} // namespace

std::vector<Route> routesOf(const Library& library, const std::string& clip, const std::optional<Aim>& aim,
                            std::size_t mostKeys) {
    std::vector<Route> routes;
    const Arena arena(library.content(), aim);
    if (library.clip(clip))
        collect(Flight(library.playable(clip), aim, arena), routes, mostRoutes, mostKeys);
    return routes;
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
        for (const Key& key : route) {
            const Bounds point{key.position(), key.position()};
            all = united(all.value_or(point), point);
        }
    }
    return all.value_or(Bounds());
}

} // namespace arcsketch
