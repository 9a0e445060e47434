#include "playable.h"

#include <string_view>
#include <unordered_map>

namespace arcsketch {
namespace {

Schedule scheduleEvents(const BakedClip& clip) {
    std::vector<Cue> cues;
    cues.reserve(clip.events.size());
    for (const BakedEvent& event : clip.events)
        cues.push_back(cueAt(event.t, cues.size()));
    return {clip, std::move(cues)};
}

std::vector<Brood> groupSpawns(const BakedClip& clip, const Playable::Finder& find) {
    std::vector<Brood> broods;
    std::vector<std::vector<Cue>> cues;
    std::unordered_map<std::string_view, std::size_t> broodOf;
    for (std::size_t index = 0; index < clip.spawns.size(); ++index) {
        const BakedSpawn& spawn = clip.spawns[index];
        const auto [entry, isNew] = broodOf.try_emplace(spawn.clip, broods.size());
        if (isNew) {
            broods.push_back({find(spawn.clip)});
            cues.emplace_back();
        }
        Brood& brood = broods[entry->second];
        ++brood.listed;
        brood.largestBend = std::max(brood.largestBend, std::abs(spawn.bend));
        brood.allAttached = brood.allAttached && spawn.attach;
        cues[entry->second].push_back(cueAt(spawn.t, index));
    }
    for (std::size_t i = 0; i < broods.size(); ++i)
        broods[i].schedule = Schedule(clip, std::move(cues[i]));
    return broods;
}

} // namespace

Playable::Playable(std::shared_ptr<const BakedClip> baked, const Finder& find)
    : sampler(std::move(baked)), axis(clip().to - clip().from), events(scheduleEvents(clip())),
      broods(groupSpawns(clip(), find)), hasEvents(!clip().events.empty()) {
    for (const BakedSpawn& spawn : clip().spawns)
        turns.push_back(unitAt(spawn.turn));
    for (const Brood& brood : broods) {
        depth = std::max(depth, brood.child->depth + 1);
        hasEvents = hasEvents || brood.child->hasEvents;
    }
    reach = reachOf(*this);
}

bool firesBefore(const BakedClip& clip, const Cue& a, const Cue& b) {
    if (a.phase.pass != b.phase.pass)
        return a.phase.pass < b.phase.pass;
    return runsBackwards(clip, a.phase) ? a.index > b.index : a.index < b.index;
}

} // namespace arcsketch
