#include "time_step.h"

#include "sort_by_time.h"
#include "spawner.h"

namespace arcsketch {

bool TimeStep::play(Flight& flight) {
    const Playable& playable = flight.playable();
    const double playedBefore = flight.played();
    flight.advanceTo(until);
    if (bodies && playable.clip().visible && !flight.endedBy(until)) {
        if (bodies->size() == limit)
            return false;
        bodies->push_back(flight.bodyAt(until));
    }
    if (events && !playable.events.isStillToStart(flight.played()) && !fireEvents(flight, playedBefore))
        return false;
    ++flightsPlayed;
    if (flightsPlayed > mostFlights && (flightsPlayed - mostFlights) / 4 > limit)
        return false;
    return playable.spawnGroups.empty() || (playKeptChildren(flight) && launchChildren(flight, playedBefore));
}

bool TimeStep::playKeptChildren(Flight& flight) {
    bool complete = true;
    std::erase_if(flight.children, [&](Flight* child) {
        complete = complete && play(*child);
        return !child->isActiveAfter(until);
    });
    return complete;
}

bool TimeStep::fireEvents(const Flight& flight, double playedBefore) const {
    const Schedule& schedule = flight.playable().events;
    const std::int64_t end = schedule.countUpTo(flight.played());
    const std::int64_t first = schedule.countUpTo(std::max(playedBefore, flight.clipTime(since)));
    for (std::int64_t number = first; number < end; ++number) {
        if (events->size() == limit)
            return false;
        events->push_back(flight.event(schedule[number]));
    }
    return true;
}

bool TimeStep::launchChildren(Flight& flight, double playedBefore) {
    const bool skips = since > -endless;
    const double distance = skips ? flight.childDistance(until) : 0;
    const auto firstTime = [&](const SpawnGroup& group) {
        if (!keep && !bodies && !group.child->hasEvents)
            return endless;
        if (!skips)
            return playedBefore;
        constexpr double margin = 1e-3; // ms, for rounding
        return std::max(playedBefore, flight.clipTime(since - group.lifetime.at(distance) - margin) - margin);
    };
    Spawner spawner(flight);
    return flight.playable().forEachSpawn(firstTime, flight.played(), [&](const Firing& firing) {
        Flight child = spawner.launch(firing);
        if (!keep)
            return play(child);
        Flight& kept = keep(std::move(child));
        const bool complete = play(kept);
        if (kept.isActiveAfter(until))
            flight.children.push_back(&kept);
        return complete;
    });
}

void TimeStep::sortResults() const {
    if (events && events->size() > 1)
        sortByTime(std::span(*events), [](const FiredEvent& event) { return event.time; });
    if (bodies)
        sortByTime(std::span(*bodies), [this](const Body& body) { return until - body.age; });
}

} // namespace arcsketch
