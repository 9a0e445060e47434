#include "scene.h"

#include "spawner.h"
#include "time_step.h"

#include <unordered_map>

namespace arcsketch {
namespace {

/// Raises `latest` to the end of a flight and its descendants, by branch and bound. Late spawns are tried first, as
/// they tend to rule out the rest.
void findEnd(Flight flight, double& latest, std::size_t& tried) {
    tried += flight.advanceTo(endless) / TimeStep::ticksInFlight;
    latest = std::max(latest, flight.tailEnd());
    const double distance = flight.childDistance(endless);
    Spawner spawner(flight);
    if (flight.takeHit() && flight.playable().onHit)
        findEnd(spawner.launchOnHit(flight.end()), latest, tried);
    for (const SpawnGroup& group : flight.playable().spawnGroups) {
        const double lifetime = flight.longestLife(group, distance, endless);
        for (std::int64_t number = group.schedule.countUpTo(flight.clipTime(flight.end())) - 1; number >= 0; --number) {
            const Firing firing = group.schedule[number];
            if (flight.timeOf(firing.phase) + lifetime <= latest + instant || ++tried > TimeStep::mostFlights)
                break;
            findEnd(spawner.launch(firing), latest, tried);
        }
    }
}

} // namespace

Scene::Scene(Library library, std::vector<Launch> launches, TargetMotion target)
    : library_(std::move(library)), launches_(std::move(launches)), target_(std::move(target)) {
    std::unordered_map<const Playable*, std::uint32_t> counts;
    for (const Launch& launch : launches_)
        numbers_.push_back(counts[&library_.playable(launch.clip)]++);
}

Flight Scene::root(std::size_t launch, Arena& arena) const {
    const Launch& chosen = launches_.at(launch);
    const Playable& playable = library_.playable(chosen.clip);
    const std::optional<Aim> aim =
        chosen.againstTarget ? aimAgainstTarget(playable.clip(), library_.content(), chosen.aim) : chosen.aim;
    arena = Arena(library_.content(), chosen.againstTarget ? std::nullopt : aim);
    if (target_.position) {
        arena.rootMotion = &target_;
        arena.rootShift -= target_.at(chosen.time);
        arena.ownMotion = !chosen.againstTarget || takesRootTarget(playable.clip()) ? &target_ : nullptr;
    }
    return {playable, aim, arena, chosen.time, numbers_[launch]};
}

bool Scene::play(TimeStep step) const {
    bool complete = true;
    for (std::size_t launch = 0; complete && launch < launches_.size(); ++launch) {
        if (launches_[launch].time - instant <= step.until) {
            Arena arena;
            Flight flight = root(launch, arena);
            complete = step.play(flight);
        }
    }
    step.sortResults();
    return complete;
}

bool Scene::bodiesAt(double time, std::vector<Body>& bodies, std::size_t limit) const {
    bodies.clear();
    return play({.since = time, .until = time, .bodies = &bodies, .limit = limit});
}

bool Scene::bodiesAt(double time, std::vector<Body>& bodies, Ribbons& ribbons, std::size_t limit) const {
    bodies.clear();
    ribbons.clear();
    return play({.since = time, .until = time, .bodies = &bodies, .ribbons = &ribbons, .limit = limit});
}

bool Scene::eventsIn(double since, double until, std::vector<FiredEvent>& events, std::size_t limit) const {
    events.clear();
    return play({.since = since, .until = until, .events = &events, .limit = limit});
}

double Scene::end() const {
    double latest = 0;
    std::size_t tried = 0;
    Arena arena;
    for (std::size_t launch = launches_.size(); launch-- > 0;)
        findEnd(root(launch, arena), latest, tried);
    return latest;
}

} // namespace arcsketch
