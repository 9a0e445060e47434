#pragma once

#include "aim.h"
#include "reach.h"
#include "sampler.h"

#include <functional>

namespace arcsketch {

struct Playable;

/// All of a clip's spawns of one other clip.
struct Brood {
    std::shared_ptr<const Playable> child;
    Schedule schedule;
    std::uint32_t listed = 0; ///< how many of the clip's spawns these are
    double largestBend = 1;
    bool allAttached = true;
};

/// One firing of a spawn.
struct Birth {
    const Brood* brood = nullptr;
    std::int64_t number = 0; ///< in the brood's schedule
    Cue cue;
};

/// A clip made ready to play, and linked to the clips that it spawns. A Library makes them.
struct Playable {
    using Finder = std::function<std::shared_ptr<const Playable>(const std::string& name)>;
    Playable(std::shared_ptr<const BakedClip> baked, const Finder& find);

    const BakedClip& clip() const { return sampler.clip(); }

    /// Visits, in order, the spawns that fire after the clip time `since(brood)` and up to `until`.
    /// Stops and returns false as soon as `visit(birth)` does.
    template <class Since, class Visit>
    bool forEachBirth(Since since, double until, Visit visit) const;

    Sampler sampler;
    Axis axis; ///< from `from` to `to`
    Schedule events;
    std::vector<Brood> broods;
    std::vector<Vec2> turns; ///< each spawn's turn as a unit vector
    int depth = 0;           ///< generations of spawns below it
    bool hasEvents = false;  ///< itself, or anything that it spawns
    Reach reach;
};

/// Whether `a` fires before `b`, both being cues of the same list of `clip`.
bool firesBefore(const BakedClip& clip, const Cue& a, const Cue& b);

template <class Since, class Visit>
bool Playable::forEachBirth(Since since, double until, Visit visit) const {
    struct Run {
        Birth next;
        std::int64_t end;
    };
    std::vector<Run> runs; // a heap, with the earliest in front
    for (const Brood& brood : broods) {
        const std::int64_t first = brood.schedule.countUpTo(since(brood));
        if (const std::int64_t end = brood.schedule.countUpTo(until); first < end)
            runs.push_back({{&brood, first, brood.schedule[first]}, end});
    }
    const auto later = [this](const Run& a, const Run& b) { return firesBefore(clip(), b.next.cue, a.next.cue); };
    std::ranges::make_heap(runs, later);
    while (!runs.empty()) {
        std::ranges::pop_heap(runs, later);
        Birth& birth = runs.back().next;
        if (!visit(birth))
            return false;
        if (++birth.number == runs.back().end) {
            runs.pop_back();
            continue;
        }
        birth.cue = birth.brood->schedule[birth.number];
        if (runs.size() > 1)
            std::ranges::push_heap(runs, later);
    }
    return true;
}

} // namespace arcsketch
