#pragma once

#include "flight.h"

#include <array>

namespace arcsketch {

/// Plays flights up to a time: advances them, fires their events and launches their children. This is the one walk
/// under all playback. A World takes a step a frame and keeps the children. A Scene takes a single step from the launch
/// for each question, skips what is over, and keeps nothing.
struct TimeStep {
    /// Events up to this time are left out, and so are children that are surely over by then.
    double since = -endless;
    double until = 0;

    /// Each is added to, unless it is null. `bodies` gets those that are visible and alive at `until`.
    std::vector<FiredEvent>* events = nullptr;
    std::vector<Body>* bodies = nullptr;
    Ribbons* ribbons = nullptr;                                  ///< as they are at `until`
    std::size_t limit = std::numeric_limits<std::size_t>::max(); ///< on the size of each

    /// Moves a new child to where it can stay, and returns it there. If this is empty, children last only for the step.
    std::function<Flight&(Flight&& child, const Flight& parent)> keep;
    /// How many more children may be kept that outlive the step, invisible and visible; and how many in all.
    std::array<std::size_t, 2> room{};
    std::size_t launchesLeft = 0;
    std::uint64_t dropped = 0; ///< for lack of room
    double lookBack = 0;       ///< the most ms that a flight played so far may look back at the root target

    /// Volleys of volleys can hold billions of flights that show nothing, so a step gives up after this many, plus four
    /// times its limit. One that keeps its children drops spawns instead.
    static constexpr std::size_t mostFlights = 1'000'000;
    static constexpr std::size_t ticksInFlight = 16; ///< of steering, which cost as much as one more flight
    static constexpr std::size_t mostRibbonPoints = 8'000'000;
    std::size_t flightsPlayed = 0;

    /// Plays a flight and its descendants, parents first. Returns false, having played only some, at either limit.
    bool play(Flight& flight);
    /// Puts the events in order of time, and the bodies and ribbons in order of launch.
    void sortResults() const;

private:
    bool fireEvents(const Flight& flight, double playedBefore) const;
    bool visitChildren(const Flight& flight);
    void keepChildren(Flight& flight, double playedBefore);
    bool playHit(Flight& flight);
    bool hasRoomFor(const Playable& child) const { return launchesLeft > 0 && room[child.clip().visible] > 0; }
    void adopt(Flight& parent, Flight&& child);
};

} // namespace arcsketch
