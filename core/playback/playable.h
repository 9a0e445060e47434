#pragma once

#include "aim.h"
#include "sampler.h"
#include "time_bound.h"

#include <functional>

namespace arcsketch {

/// All of a clip's spawns of one other clip. They last about as long, so those that are over can be skipped together.
struct SpawnGroup {
    std::shared_ptr<const Playable> child;
    Schedule schedule;
    std::uint32_t size = 0;   ///< how many of the clip's spawns these are
    double widening = 1;      ///< the most that one of them multiplies distances by
    double farthestStart = 0; ///< the most that one of them starts from its origin
    double slowestRate = 1;   ///< 1 at most
    /// In px a clip ms, where each flies straight off the stage and leaves nothing behind. Otherwise 0.
    double leastExitSpeed = endless;
    bool allAttached = true;
    TimeBound lifetime; ///< of any one child, with its descendants
};

/// A clip with all that can be worked out before it is launched. A Library makes them, and they never change.
/// Each shares the ownership of its clip, and of the playables that it spawns.
struct Playable {
    using Finder = std::function<std::shared_ptr<const Playable>(const std::string& name)>;
    /// `scale` is the export's.
    Playable(std::shared_ptr<const BakedClip> baked, const Finder& find, double scale);

    const BakedClip& clip() const { return sampler.clip(); }
    /// What one of its spawns launches.
    const Playable& childOf(const Firing& firing) const { return *spawnGroups[groupOf[firing.index]].child; }

    /// Visits, in order, the spawns that fire after the clip time `since(group)` and up to `until`.
    /// Stops and returns false as soon as `visit(firing)` does.
    template <class Since, class Visit>
    bool forEachSpawn(Since since, double until, Visit visit) const;

    Sampler sampler;
    Axis axis; ///< from `from` to `to`
    Schedule events;
    std::vector<SpawnGroup> spawnGroups;
    std::vector<std::uint32_t> groupOf; ///< for each spawn, its index in `spawnGroups`
    std::vector<Vec2> turns;            ///< for each spawn, its turn as a unit vector
    std::optional<SpawnGroup> onHit;    ///< with an empty schedule
    bool moves = false;                 ///< whether its keys do
    double hitRadius = 0;               ///< at size 1
    double largestSize = 0;             ///< among its looks
    double longestLag = 0;              ///< the most clip time that a spawn aimed once looks back
    const Trail* trail = nullptr;       ///< unless it has none, or is invisible
    bool aimsAfresh = false;            ///< a homing beam, which is aimed anew at each instant
    double tailTime = 0;                ///< how long its trail outlives it, at a rate of 1
    /// Up to clip time t it stays within `range + drift * t` px of `from`, at its drawn size, however it steers.
    double range = 0;
    double drift = 0;
    bool usesRoot = false;  ///< itself or any descendant needs the root target
    int depth = 0;          ///< generations of spawns below it
    bool hasEvents = false; ///< itself, or any descendant
    TimeBound lifetime;     ///< from its launch until it and its descendants are over
    TimeBound afterEnd;     ///< from its own end, however early, until its descendants are over
};

/// Whether the spawn is aimed at the root target, or placed by it.
inline bool needsRoot(const BakedSpawn& spawn) {
    return spawn.aim == SpawnAim::Root || spawn.aim == SpawnAim::Once || spawn.aim == SpawnAim::Actor ||
           spawn.origin == SpawnOrigin::Target;
}

/// Both must be firings of the same list of `clip`.
bool firesBefore(const BakedClip& clip, const Firing& a, const Firing& b);

/// A k-way merge of the groups' schedules.
template <class Since, class Visit>
bool Playable::forEachSpawn(Since since, double until, Visit visit) const {
    struct Cursor {
        Firing next;
        const Schedule* schedule;
        std::int64_t end;
    };
    std::vector<Cursor> heap; // the earliest is in front
    for (const SpawnGroup& group : spawnGroups) {
        const std::int64_t first = group.schedule.countUpTo(since(group));
        if (const std::int64_t end = group.schedule.countUpTo(until); first < end)
            heap.push_back({group.schedule[first], &group.schedule, end});
    }
    const auto later = [this](const Cursor& a, const Cursor& b) { return firesBefore(clip(), b.next, a.next); };
    std::ranges::make_heap(heap, later);
    while (!heap.empty()) {
        if (heap.size() > 1)
            std::ranges::pop_heap(heap, later);
        Cursor& cursor = heap.back();
        if (!visit(cursor.next))
            return false;
        if (cursor.next.number + 1 == cursor.end) {
            heap.pop_back();
            continue;
        }
        cursor.next = (*cursor.schedule)[cursor.next.number + 1];
        if (heap.size() > 1)
            std::ranges::push_heap(heap, later);
    }
    return true;
}

} // namespace arcsketch
