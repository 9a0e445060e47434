#include "spawner.h"

namespace arcsketch {

Vec2 Spawner::directionOf(const BakedSpawn& spawn, const Playable& child) const {
    if (spawn.aim == SpawnAim::Drawn) {
        const Vec2 drawn = child.clip().to - child.clip().from;
        return {drawn.x * parent_.placement().side(), drawn.y};
    }
    if (spawn.aim == SpawnAim::Target) {
        const Vec2 toTarget = parent_.placement().aim().target + parent_.targetMovedBy(origin_.t) - origin_.position();
        if (dot(toTarget, toTarget) >= shortestVector * shortestVector)
            return toTarget;
    }
    return unitAt(origin_.angle) * child.axis.length;
}

Flight Spawner::launch(const Firing& firing) {
    const Playable& playable = parent_.playable();
    const BakedSpawn& spawn = playable.clip().spawns[firing.index];
    const SpawnGroup& group = playable.spawnGroups[playable.groupOf[firing.index]];
    if (phase_ != firing.phase) {
        phase_ = firing.phase;
        origin_ = parent_.keyAt(phase_);
    }
    if (const Vec2 direction = directionOf(spawn, *group.child); direction != direction_) {
        direction_ = direction;
        axis_ = Axis(direction);
    }

    const int side = parent_.placement().side();
    const Vec2 turn{playable.turns[firing.index].x, playable.turns[firing.index].y * side};
    Axis line = axis_;
    line.angle = wrap180(line.angle + spawn.turn * side);
    line.unit = turnedBy(line.unit, turn);
    const Vec2 offset = turnedBy({spawn.offset.x, spawn.offset.y * side}, parent_.placement().line().unit);
    const Vec2 caster = origin_.position() + offset;
    // A ring keeps one handedness, but what a visible body fires at the target stays upright.
    const bool choosesSide = spawn.aim == SpawnAim::Target && playable.clip().visible;
    const std::uint32_t number = parent_.number_ * group.size + static_cast<std::uint32_t>(firing.number);

    Flight child(*group.child, {caster, caster + turnedBy(direction_, turn), spawn.bend}, line, choosesSide ? 0 : side,
                 origin_.t, parent_.target_, number);
    if (spawn.attach) {
        child.attachedTo_ = &parent_;
        child.parentAtStart_ = origin_.position();
        child.endAt(parent_.end());
    }
    return child;
}

} // namespace arcsketch
