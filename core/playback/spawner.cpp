#include "spawner.h"

namespace arcsketch {
namespace {

bool hasLength(Vec2 vector) {
    return dot(vector, vector) >= shortestVector * shortestVector;
}

/// In a mirror, a vector with no length points the other way.
Axis axisOf(Vec2 vector, int handedness) {
    Axis axis(vector);
    if (axis.length == 0 && handedness < 0) {
        axis.angle = 180;
        axis.unit = {-1, 0};
    }
    return axis;
}

bool aimsAtRoot(const BakedSpawn& spawn) {
    return spawn.aim == SpawnAim::Root || spawn.aim == SpawnAim::Once;
}

} // namespace

double aimTime(const Flight& parent, const BakedSpawn& spawn, const Phase& phase) {
    if (spawn.aim != SpawnAim::Once)
        return parent.timeOf(phase);
    const BakedClip& clip = parent.playable().clip();
    const double sincePass = phase.t - (phase.pass == 0 ? 0 : clip.loopStart);
    const double lag = runsBackwards(clip, phase) ? clip.duration - phase.t : std::min(spawn.aimLag, sincePass);
    return parent.timeOf({phase.time - lag});
}

/// A pattern that is fixed, or aimed once, must not drift with the target further down.
const TargetMotion* Spawner::motionFor(const BakedSpawn& spawn, const Playable& child) const {
    if (spawn.aim == SpawnAim::Actor)
        return takesRootTarget(child.clip()) ? parent_.arena_->rootMotion : nullptr;
    if (spawn.aim == SpawnAim::Root)
        return parent_.arena_->rootMotion;
    return spawn.aim == SpawnAim::Once || spawn.alongAim ? nullptr : parent_.target_;
}

Spawner::Start Spawner::startOfActor(const BakedSpawn& spawn, const Playable& child) const {
    const Vec2 caster = origin_.position() + Vec2{spawn.offset.x * handedness(), spawn.offset.y};
    if (takesRootTarget(child.clip()))
        return {.caster = caster, .direction = rootFor(spawn) - caster};
    const Vec2 drawn = child.clip().to - child.clip().from;
    return {.caster = caster, .direction = {drawn.x * (spawn.mirror ? -handedness() : handedness()), drawn.y}};
}

Spawner::Start Spawner::startOf(const BakedSpawn& spawn, const Playable& child) const {
    const Placement& placement = parent_.placement();
    const Vec2 here = origin_.position(), drawn = child.clip().to - child.clip().from;
    const Vec2 root = needsRoot(spawn) ? rootFor(spawn) : Vec2{};
    const Vec2 origin = spawn.origin == SpawnOrigin::Target ? root : here;
    // A free child heads along the ground, but one that turns with its parent follows the parent's pitch too.
    const double angle =
        origin_.angle + (spawn.attach && spawn.turnWith ? parent_.noseTurnAt(phase_, origin_.angle) : 0);
    Start start{.side = spawn.alongAim ? handedness() : placement.side(), .parentAngle = angle};
    const Vec2 offset{spawn.offset.x, spawn.offset.y * start.side};

    // A child that turns with its parent's heading is placed relative to that heading. If it is not aimed, it was
    // drawn for a heading of 0°.
    const bool followsNose = spawn.attach && spawn.turnWith && parent_.playable().clip().facesTravel;
    const bool isOnlyMoved = child.clip().fit == Fit::Move || child.axis.length == 0;
    if (followsNose && spawn.origin == SpawnOrigin::Parent && (spawn.aim == SpawnAim::Drawn || isOnlyMoved)) {
        const int hand = handedness(),
                  side = child.clip().fit == Fit::Move && child.axis.length > 0 ? hand : start.side;
        return {.caster = here + offset * hand,
                .direction = Vec2{drawn.x, drawn.y * side} * hand,
                .side = side,
                .parentAngle = hand < 0 ? 180.0 : 0};
    }

    const auto aimFrom = [&](Vec2 place) {
        if (spawn.aim == SpawnAim::Drawn)
            return Vec2{drawn.x * start.side, drawn.y};
        if (spawn.aim != SpawnAim::Heading) {
            const Aim& own = placement.aim();
            const Vec2 toTarget = aimsAtRoot(spawn)          ? root - place
                                  : parent_.turnsWithParent_ ? turnedBy(own.target - own.caster, swing_)
                                                             : own.target + parent_.targetMovedBy(origin_.t) - here;
            start.landsOnTarget = hasLength(toTarget);
            if (start.landsOnTarget)
                return toTarget;
        }
        return unitAt(angle) * child.axis.length;
    };
    start.caster = origin;
    if (offset != Vec2{}) {
        const Vec2 ahead = spawn.alongAim ? axisOf(aimFrom(here), handedness()).unit
                           : followsNose  ? unitAt(angle)
                                          : turnedBy(placement.line().unit, swing_);
        start.caster += turnedBy(offset, ahead);
    }
    start.direction = aimFrom(start.caster);
    return start;
}

void Spawner::passOn(const BakedSpawn& spawn, Flight& child) const {
    const Flight::Traits given = spawn.inherit ? parent_.traits_ : Flight::Traits{};
    child.traits_ = {given.rate * spawn.rate, given.size * spawn.size, given.r * spawn.r,
                     given.g * spawn.g,       given.b * spawn.b,       spawn.reach};
    if (child.traits_.rate != 1 || spawn.reach != 1) {
        child.placement_.vary(child.traits_.rate, spawn.reach);
        child.end_ = child.timeOf({lifeOf(child.playable().clip())});
    }
}

Flight Spawner::launch(const Firing& firing) {
    const Playable& playable = parent_.playable();
    const BakedSpawn& spawn = playable.clip().spawns[firing.index];
    const SpawnGroup& group = playable.spawnGroups[playable.groupOf[firing.index]];
    if (phase_ != firing.phase) {
        phase_ = firing.phase;
        origin_ = parent_.keyAt(phase_);
        height_ = parent_.heightAt(phase_);
        swing_ = parent_.turnsWithParent_ ? unitAt(parent_.turnAt(origin_.t)) : Vec2{1, 0};
    }
    const bool isActor = spawn.aim == SpawnAim::Actor;
    const Start start = isActor ? startOfActor(spawn, *group.child) : startOf(spawn, *group.child);
    if (start.direction != direction_ || axis_.length == 0) {
        direction_ = start.direction;
        axis_ = axisOf(direction_, handedness());
    }

    const Vec2 turn{playable.turns[firing.index].x, playable.turns[firing.index].y * start.side};
    Axis line = axis_;
    line.angle = wrap180(line.angle + spawn.turn * start.side);
    line.unit = turnedBy(line.unit, turn);
    Aim aim{start.caster + line.unit * spawn.out, start.caster + turnedBy(direction_, turn), spawn.bend};
    if (start.landsOnTarget && line.length - spawn.out >= shortestVector)
        line.length -= spawn.out;
    else
        aim.target += line.unit * spawn.out;
    // A ring keeps one handedness, but what a visible body fires at the target stays upright.
    const bool isAimed = spawn.aim == SpawnAim::Target || aimsAtRoot(spawn) || isActor;
    const bool choosesSide = isActor || (isAimed && playable.clip().visible && !spawn.alongAim);
    const std::uint32_t number = parent_.number_ * group.size + static_cast<std::uint32_t>(firing.number);

    Flight child(*group.child, aim, line, choosesSide ? 0 : start.side, parent_.placement().mirrored() != spawn.mirror,
                 *parent_.arena_, origin_.t, motionFor(spawn, *group.child), number);
    passOn(spawn, child);
    child.launchHeight_ = height_;
    child.airborne_ = child.airborne_ || height_ != 0 || (spawn.attach && parent_.airborne_);
    if (spawn.attach) {
        child.attachedTo_ = &parent_;
        child.parentAtStart_ = origin_.position();
        child.turnsWithParent_ = spawn.turnWith;
        child.parentAngleAtStart_ = start.parentAngle;
        child.endAt(parent_.end());
    } else if (group.child->aimsAfresh) {
        child.follows_ = Flight::Follows::Caster;
    } else if (!group.child->clip().visible && !group.child->moves && spawn.origin == SpawnOrigin::Parent) {
        child.follows_ = isAimed && spawn.turn == 0 ? Flight::Follows::Caster : Flight::Follows::CasterAndTarget;
    }
    if (isActor || spawn.attach || !group.child->clip().visible) {
        constexpr double early = 0.0005; // ms, so that what is due at that very moment is not fired
        const double until = spawn.until < 0 ? endless : parent_.timeOf({phase_.time + spawn.until}) - early;
        child.isActor_ = isActor;
        child.killedAt_ = std::min(parent_.killedAt_, until);
        child.endAt(child.killedAt_);
    }
    if (group.child->clip().leavesStage)
        child.endOffStage();
    return child;
}

Flight Spawner::launchOnHit(double time, const std::optional<SpinePoint>& onRibbon) const {
    const Playable& playable = *parent_.playable().onHit->child; // NOLINT(bugprone-unchecked-optional-access)
    const SpinePoint hit = onRibbon ? *onRibbon : parent_.spinePointAt(parent_.end());
    const Vec2 place = hit.ground;
    const Vec2 drawn = playable.clip().to - playable.clip().from, way{drawn.x * handedness(), drawn.y};
    Flight child(playable, {place, place + way}, Axis(way), handedness(), parent_.placement().mirrored(),
                 *parent_.arena_, time, nullptr, parent_.number_);
    passOn({}, child);
    child.launchHeight_ = hit.z;
    child.airborne_ = child.airborne_ || hit.z != 0;
    if (!playable.clip().visible) {
        child.killedAt_ = parent_.killedAt_;
        child.endAt(child.killedAt_);
    }
    child.endOffStage();
    return child;
}

} // namespace arcsketch
