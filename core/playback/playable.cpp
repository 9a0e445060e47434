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

/// For SpawnGroup::leastExitSpeed.
double exitSpeedOf(const BakedClip& clip, const BakedSpawn& spawn) {
    const bool fliesOff = clip.leavesStage && clip.after == After::Continue && !clip.seeks && !clip.homing;
    const bool keepsSize = clip.fit == Fit::Turn || clip.fit == Fit::Move;
    if (!fliesOff || !keepsSize || !clip.spawns.empty() || spawn.attach || spawn.origin == SpawnOrigin::Target)
        return 0;
    return length(clip.exitVelocity) / 1000 * spawn.reach * std::min(std::abs(spawn.bend), 1.0);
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
        // A child that turns with its parent can be swung to the far side of it.
        const double widening = std::max(std::abs(spawn.bend), 1.0) * std::max(spawn.reach, 1.0);
        group.widening = std::max(group.widening, spawn.turnWith ? 3 * widening : widening);
        group.farthestStart = std::max(group.farthestStart, length(spawn.offset) + std::abs(spawn.out));
        group.slowestRate = std::min(group.slowestRate, spawn.rate);
        group.leastExitSpeed = std::min(group.leastExitSpeed, exitSpeedOf(group.child->clip(), spawn));
        group.allAttached = group.allAttached && spawn.attach;
        firings[entry->second].push_back(inFirstPass(spawn.t, index));
        playable.groupOf.push_back(entry->second);
    }
    for (std::size_t i = 0; i < groups.size(); ++i)
        groups[i].schedule = Schedule(clip, std::move(firings[i]));
}

void measureBody(Playable& playable, double scale) {
    constexpr double movingRadius = 6;
    const BakedClip& clip = playable.clip();
    double pathLength = 0;
    for (std::size_t i = 1; i < clip.keys.size(); ++i)
        pathLength += distance(clip.keys[i - 1].position(), clip.keys[i].position());
    playable.moves = pathLength > 0;
    if (clip.visible)
        playable.hitRadius = clip.hitRadius >= 0 ? clip.hitRadius : playable.moves ? movingRadius * scale : 0;
    if (clip.visible && clip.trail) {
        playable.trail = &*clip.trail;
        playable.aimsAfresh = clip.trail->beam && clip.homing && !clip.seeks;
        playable.tailTime = clip.trail->beam ? 0 : clip.trail->length;
    }
    playable.largestSize = std::ranges::max(clip.looks, {}, &Look::size).size;
    playable.range = playable.sampler.radius() + (clip.seeks ? pathLength : 0);
    playable.drift = std::max(playable.sampler.drift(), clip.seeks ? length(clip.exitVelocity) / 1000 : 0);
}

} // namespace

Playable::Playable(std::shared_ptr<const BakedClip> baked, const Finder& find, double scale)
    : sampler(std::move(baked)), axis(clip().to - clip().from), events(scheduleEvents(clip())),
      hasEvents(!clip().events.empty()) {
    groupSpawns(*this, find);
    measureBody(*this, scale);
    usesRoot = clip().seeks;
    for (const BakedSpawn& spawn : clip().spawns) {
        turns.push_back(unitAt(spawn.turn));
        usesRoot = usesRoot || needsRoot(spawn);
        if (spawn.aim == SpawnAim::Once)
            longestLag = std::max(longestLag, clip().after == After::PingPong ? clip().duration : spawn.aimLag);
    }
    const auto include = [this](const Playable& child) {
        depth = std::max(depth, child.depth + 1);
        hasEvents = hasEvents || child.hasEvents;
        usesRoot = usesRoot || child.usesRoot;
    };
    for (const SpawnGroup& group : spawnGroups)
        include(*group.child);
    if (!clip().onHit.empty()) {
        onHit = SpawnGroup{find(clip().onHit)};
        include(*onHit->child);
    }
    setTimeBounds(*this);
}

bool firesBefore(const BakedClip& clip, const Firing& a, const Firing& b) {
    if (a.phase.pass != b.phase.pass)
        return a.phase.pass < b.phase.pass;
    return runsBackwards(clip, a.phase) ? a.index > b.index : a.index < b.index;
}

} // namespace arcsketch
