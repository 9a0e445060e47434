#pragma once

#include "flight.h"
#include "library.h"

namespace arcsketch {

struct TimeStep;

struct Launch {
    std::string clip;
    double time = 0;
    std::optional<Aim> aim; ///< without one, it plays as drawn
    /// Of the aim only the bend counts: it starts where it was drawn, and the root target is the library's. A volley,
    /// or a clip whose fit is Move, takes that as its own target; any other flies as drawn.
    bool againstTarget = false;

    bool operator==(const Launch&) const = default;
};

/// Some launches and all that they spawn, as a pure function of time: ask about any moment, in any order, from any
/// thread. The cost follows the bodies alive at that moment. Results point into the library.
class Scene {
public:
    static constexpr std::size_t defaultBodyLimit = 200'000;
    static constexpr std::size_t defaultEventLimit = 1'000'000;

    Scene() = default;
    /// Throws std::out_of_range if a launch names a clip that the library lacks.
    Scene(Library library, std::vector<Launch> launches, TargetMotion target = {});

    const Library& library() const { return library_; }
    const std::vector<Launch>& launches() const { return launches_; }
    const TargetMotion& targetMotion() const { return target_; }

    /// Replaces `bodies` with the live, visible ones, in launch order. Returns false, leaving just some of them, if
    /// there are more than `limit`, or far more invisible ones.
    bool bodiesAt(double time, std::vector<Body>& bodies, std::size_t limit = defaultBodyLimit) const;
    /// Also replaces `ribbons` with the trails and beams, which include those of bodies that have just ended.
    bool bodiesAt(double time, std::vector<Body>& bodies, Ribbons& ribbons, std::size_t limit = defaultBodyLimit) const;

    /// Replaces `events` with those fired after `since` and up to `until`, in order. A first step starts below 0, so as
    /// to include 0. Returns false, leaving just some of them, if there are more than `limit`, or far more launches.
    bool eventsIn(double since, double until, std::vector<FiredEvent>& events,
                  std::size_t limit = defaultEventLimit) const;

    /// The time at which the launches and all that they spawn are over, or `endless`; 0 with none. Among millions of
    /// shots that keep their speed, steer or leave the stage, it is the latest found in a bounded search.
    double end() const;

private:
    /// Sets `arena`, which the flight points to.
    Flight root(std::size_t launch, Arena& arena) const;
    bool play(TimeStep step) const;

    Library library_;
    std::vector<Launch> launches_;
    std::vector<std::uint32_t> numbers_; ///< of each launch, among those of its clip
    TargetMotion target_;
};

} // namespace arcsketch
