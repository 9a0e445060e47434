#include "playable.h"

#include <string_view>
#include <unordered_map>

namespace arcsketch {
namespace {

Firing inFirstPass(double t, std::size_t index) {
    return {{t, t, 0}, index};
}

Schedule scheduleEvents(const BakedClip& clip) {
    std::vector<Firing> firings;
    firings.reserve(clip.events.size());
    for (const BakedEvent& event : clip.events)
        firings.push_back(inFirstPass(event.t, firings.size()));
    return {clip, std::move(firings)};
}

void groupSpawns(Playable& playable, const Playable::Finder& find) {
    const BakedClip& clip = playable.clip();
    std::vector<SpawnGroup>& groups = playable.spawnGroups;
    std::vector<std::vector<Firing>> firings;
    std::unordered_map<std::string_view, std::uint32_t> groupNamed;
    for (std::size_t index = 0; index < clip.spawns.size(); ++index) {
        const BakedSpawn& spawn = clip.spawns[index];
        const auto [entry, isNew] = groupNamed.try_emplace(spawn.clip, static_cast<std::uint32_t>(groups.size()));
        if (isNew) {
            groups.push_back({find(spawn.clip)});
            firings.emplace_back();
        }
        SpawnGroup& group = groups[entry->second];
        ++group.size;
        group.largestBend = std::max(group.largestBend, std::abs(spawn.bend));
        group.allAttached = group.allAttached && spawn.attach;
        firings[entry->second].push_back(inFirstPass(spawn.t, index));
        playable.groupOf.push_back(entry->second);
    }
    for (std::size_t i = 0; i < groups.size(); ++i)
        groups[i].schedule = Schedule(clip, std::move(firings[i]));
}

} // namespace

Playable::Playable(std::shared_ptr<const BakedClip> baked, const Finder& find)
    : sampler(std::move(baked)), axis(clip().to - clip().from), events(scheduleEvents(clip())),
      hasEvents(!clip().events.empty()) {
    groupSpawns(*this, find);
    for (const BakedSpawn& spawn : clip().spawns)
        turns.push_back(unitAt(spawn.turn));
    for (const SpawnGroup& group : spawnGroups) {
        depth = std::max(depth, group.child->depth + 1);
        hasEvents = hasEvents || group.child->hasEvents;
    }
    setTimeBounds(*this);
}

bool firesBefore(const BakedClip& clip, const Firing& a, const Firing& b) {
    if (a.phase.pass != b.phase.pass)
        return a.phase.pass < b.phase.pass;
    return runsBackwards(clip, a.phase) ? a.index > b.index : a.index < b.index;
}

} // namespace arcsketch
