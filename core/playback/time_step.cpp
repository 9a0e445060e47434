#include "time_step.h"

#include "sort_by_time.h"
#include "spawner.h"

namespace arcsketch {

bool TimeStep::play(Flight& flight) {
    const Playable& playable = flight.playable();
    const double playedBefore = flight.played();
    flightsPlayed += 1 + flight.advanceTo(until) / ticksInFlight;
    if (bodies && playable.clip().visible && !flight.endedBy(until)) {
        if (bodies->size() == limit)
            return false;
        bodies->push_back(flight.bodyAt(until));
    }
    if (playable.trail && (keep || ribbons)) {
        flight.trace(since, until);
        if (ribbons)
            flight.addRibbon(until, *ribbons);
        if (ribbons && (ribbons->points.size() > mostRibbonPoints || ribbons->motes.size() > limit))
            return false;
    }
    const bool firedAll =
        !events || playable.events.isStillToStart(flight.played()) || fireEvents(flight, playedBefore);
    if (keep) {
        if (!playable.spawnGroups.empty() || !flight.children.empty())
            keepChildren(flight, playedBefore);
        return playHit(flight);
    }
    if (!firedAll || (flightsPlayed > mostFlights && (flightsPlayed - mostFlights) / 4 > limit))
        return false;
    return (playable.spawnGroups.empty() || visitChildren(flight)) && playHit(flight);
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

bool TimeStep::visitChildren(const Flight& flight) {
    const double distance = flight.childDistance(until);
    const auto firstTime = [&](const SpawnGroup& group) {
        if (!bodies && !group.child->hasEvents)
            return endless;
        constexpr double margin = 1e-3; // ms, for rounding
        return flight.clipTime(since - flight.longestLife(group, distance, until) - margin) - margin;
    };
    Spawner spawner(flight);
    return flight.playable().forEachSpawn(firstTime, flight.played(), [&](const Firing& firing) {
        Flight child = spawner.launch(firing);
        return play(child);
    });
}

void TimeStep::keepChildren(Flight& flight, double playedBefore) {
    std::erase_if(flight.children, [&](Flight* child) {
        play(*child);
        return !child->isActiveAfter(until);
    });
    const Playable& playable = flight.playable();
    lookBack = std::max(lookBack, playable.longestLag * flight.placement().slowness());
    // All that are due count as dropped until they are launched, so that billions need not be looked at one by one.
    const auto firstTime = [&](const SpawnGroup& group) {
        dropped += std::max<std::int64_t>(
            group.schedule.countUpTo(flight.played()) - group.schedule.countUpTo(playedBefore), 0);
        return hasRoomFor(*group.child) ? playedBefore : endless;
    };
    Spawner spawner(flight);
    playable.forEachSpawn(firstTime, flight.played(), [&](const Firing& firing) {
        if (hasRoomFor(playable.childOf(firing))) {
            --dropped;
            adopt(flight, spawner.launch(firing));
            return true;
        }
        launchesLeft -= std::min<std::size_t>(launchesLeft, 1);
        return launchesLeft > 0;
    });
}

bool TimeStep::playHit(Flight& flight) {
    const std::optional<SpawnGroup>& onHit = flight.playable().onHit;
    if (!onHit || flight.end() > until + instant || !flight.takeHit())
        return true;
    Flight child = Spawner(flight).launchOnHit(flight.end());
    if (!keep)
        return play(child);
    if (hasRoomFor(*onHit->child))
        adopt(flight, std::move(child));
    else
        ++dropped;
    return true;
}

void TimeStep::adopt(Flight& parent, Flight&& child) {
    Flight& kept = keep(std::move(child), parent);
    --launchesLeft;
    if (!kept.endedBy(until))
        --room[kept.playable().clip().visible];
    play(kept);
    if (kept.isActiveAfter(until))
        parent.children.push_back(&kept);
}

void TimeStep::sortResults() const {
    if (events && events->size() > 1)
        sortByTime(std::span(*events), [](const FiredEvent& event) { return event.time; });
    if (bodies)
        sortByTime(std::span(*bodies), [](const Body& body) { return body.start; });
    if (ribbons) {
        sortByTime(std::span(ribbons->strips), [](const Ribbons::Strip& strip) { return strip.start; });
        sortByTime(std::span(ribbons->motes), [](const Body& mote) { return mote.start; });
    }
}

} // namespace arcsketch
