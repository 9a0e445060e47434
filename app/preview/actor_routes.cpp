#include "app/preview/actor_routes.h"

#include "core/edits/encounter_edits.h"
#include "core/playback/arena.h"

namespace arcsketch {

std::vector<Route> routesOf(const Actor& actor, const Project& project, const Library& library) {
    constexpr std::size_t mostKeys = 4000; // of one actor
    const BakedClip* clip = library.clip(actor.clip.toStdString());
    if (!clip)
        return {};
    // It plays where it was drawn against a target that is carried back there, and is then carried to its place.
    const Affine place = placeOf(actor, project.stage);
    const Vec2 target = place.mapVector(project.target.positionOn(project.stage) - place.offset);
    std::vector<Route> routes = routesOf(
        library, clip->name, takesRootTarget(*clip) ? std::optional(Aim{clip->from, target}) : std::nullopt, mostKeys);
    for (Route& route : routes) {
        for (Key& key : route) {
            const Vec2 placed = place.map(key.position());
            key.x = placed.x;
            key.y = placed.y;
        }
    }
    return routes;
}

std::optional<Vec2> drawnEntryOf(const Actor& actor, const Project& project, const Library& library) {
    const BakedClip* baked = library.clip(actor.clip.toStdString());
    const Clip* clip = project.find(actor.clip);
    if (!baked || !clip)
        return std::nullopt;
    const auto* encounter = clip->as<Encounter>();
    if (!encounter)
        return baked->from;
    const auto first = std::ranges::min_element(encounter->actors, {}, &Actor::t);
    const std::optional<Vec2> inner =
        first == encounter->actors.end() ? std::nullopt : drawnEntryOf(*first, project, library);
    return inner ? std::optional(placeOf(*first, project.stage).map(*inner)) : std::nullopt;
}

} // namespace arcsketch
