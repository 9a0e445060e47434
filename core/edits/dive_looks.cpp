#include "core/edits/dive_looks.h"

#include "core/edits/clip_edits.h"
#include "core/edits/motion_edits.h"
#include "core/model/references.h"

#include <iterator>
#include <tuple>

namespace arcsketch {

namespace {

template <class Value>
Track<Value> lastOf(const Track<Value>& track) {
    return track.empty() ? track : Track<Value>{{0, track.back().value}};
}

bool handsOver(const Spawn& spawn) {
    return spawn.at == 1 && spawn.aim == SpawnAim::Root && !spawn.attach;
}

/// Such as a flame.
bool isCarried(const Spawn& spawn) {
    return spawn.at == 0 && spawn.attach;
}

std::vector<Spawn> carriedBy(const Clip& clip) {
    std::vector<Spawn> carried;
    std::ranges::copy_if(clip.spawns, std::back_inserter(carried), isCarried);
    return carried;
}

/// Each value of `dive` that matches the end of the clip `old` takes the value at the end of the clip `now`.
void follow(Clip& dive, const Clip& old, const Clip& now) {
    const auto pass = [](auto& own, const auto& before, const auto& after) {
        if (own == before && own != after)
            own = after;
    };
    const auto passFields = [&](auto... fields) { (pass(dive.*fields, old.*fields, now.*fields), ...); };
    const auto passTracks = [&](auto... tracks) {
        (pass(dive.tracks.*tracks, lastOf(old.tracks.*tracks), lastOf(now.tracks.*tracks)), ...);
    };
    passFields(&Clip::sprite, &Clip::trail, &Clip::shadow, &Clip::hitRadius, &Clip::onHit, &Clip::data);
    passTracks(&Tracks::size, &Tracks::alpha, &Tracks::tint, &Tracks::rotation);

    const auto facingOf = [](const Clip& clip) {
        const Trajectory& trajectory = *clip.as<Trajectory>();
        return std::tuple(trajectory.facing, trajectory.angle, trajectory.spin);
    };
    if (facingOf(dive) == facingOf(old))
        inheritFacing(*dive.as<Trajectory>(), *now.as<Trajectory>());
    if (const auto own = carriedBy(dive), carried = carriedBy(now); own == carriedBy(old) && own != carried) {
        std::erase_if(dive.spawns, isCarried);
        dive.spawns.insert(dive.spawns.begin(), carried.begin(), carried.end());
    }
}

} // namespace

const Clip* diveOf(const Project& project, const Clip& bullet) {
    if (!bullet.hasPath())
        return nullptr;
    for (const Spawn& spawn : bullet.spawns)
        if (const Clip* next = handsOver(spawn) ? project.find(spawn.clip) : nullptr; next && next->hasPath())
            return next;
    return nullptr;
}

void takeLooks(Clip& dive, const Clip& bullet) {
    follow(dive, Clip(dive), bullet);
}

void keepDivesAlike(Project& project, const Project& before) {
    for (std::size_t index = 0, count = project.clips.size(); index < count; ++index) {
        const Shared<Clip> bullet = project.clips[index];
        const bool isSame = index < before.clips.size() && bullet.isSameAs(before.clips[index]);
        const Clip* dive = isSame ? nullptr : diveOf(project, *bullet);
        const Clip* old = dive ? before.find(bullet->name) : nullptr;
        if (!old || !old->hasPath())
            continue;
        Clip alike = *dive;
        follow(alike, *old, *bullet);
        if (alike == *dive)
            continue;
        const QString name = dive->name;
        const QStringList named = referencesOf(alike);
        if (withUsers(project, {name}).intersects({named.begin(), named.end()}))
            continue; // it would launch itself
        if (usersOf(project, name).size() == 1) {
            project.edit(name) = std::move(alike);
        } else if (alike.hidden) {
            const QString copy = appendClip(project, std::move(alike));
            for (Spawn& spawn : project.edit(bullet->name).spawns)
                if (handsOver(spawn) && spawn.clip == name)
                    spawn.clip = copy;
        }
    }
}

} // namespace arcsketch
