#include "flight.h"

namespace arcsketch {

Flight::Flight(const Playable& playable, const std::optional<Aim>& aim, double start, const TargetMotion* target,
               std::uint32_t number)
    : playable_(&playable), placement_(playable.clip(), aim), start_(start), end_(timeOf({lifeOf(playable.clip())})),
      target_(target && target->position ? target : nullptr), targetAtStart_(target_ ? target_->at(start) : Vec2{}),
      number_(number) {}

Flight::Flight(const Flight& parent, const Birth& birth, const Key& origin, const Aim& aim, const Axis& line)
    : playable_(birth.brood->child.get()),
      placement_(playable_->clip(), playable_->axis, aim, line, parent.sideFor(parent.spawnOf(birth))),
      start_(origin.t), end_(timeOf({lifeOf(playable_->clip())})), target_(parent.target_),
      targetAtStart_(target_ ? target_->at(start_) : Vec2{}),
      carrier_(parent.spawnOf(birth).attach ? &parent : nullptr), carrierAtStart_(origin.position()),
      number_(parent.number_ * birth.brood->listed + static_cast<std::uint32_t>(birth.number)) {
    if (carrier_)
        endAt(parent.end_);
}

/// A ring keeps one handedness, but what a visible body fires at the target stays upright.
int Flight::sideFor(const BakedSpawn& spawn) const {
    return spawn.aim == SpawnAim::Target && playable_->clip().visible ? 0 : placement_.side();
}

Key Flight::keyAt(const Phase& phase) const {
    const BakedClip& clip = playable_->clip();
    const Key drawn = playable_->sampler.keyAt(phase);
    Vec2 position = placement_.position(drawn.position());
    double angle = placement_.angle(drawn.angle);
    const double time = timeOf(phase);
    if (clip.homing && target_ && clip.duration > 0) {
        const bool arrived = phase.time >= clip.duration;
        const Vec2 moved = arrived && finalHoming_ ? *finalHoming_ : targetMovedBy(std::min(time, homingEnd()));
        position += moved * (arrived ? 1 : phase.time / clip.duration);
        if (clip.facesTravel) {
            if (const Axis heading(unitAt(angle) * placement_.line().length + moved); heading.length > 0)
                angle += wrap180(heading.angle - angle);
        }
    }
    if (carrier_)
        position += carrier_->poseAt(time).position() - carrierAtStart_;
    return {time, position.x, position.y, angle};
}

Pose Flight::poseAt(double time) const {
    const Phase phase = phaseAt(playable_->clip(), std::max(0.0, clipTime(time)));
    return poseOf(keyAt(phase), playable_->sampler.lookAt(phase));
}

Body Flight::bodyAt(double time) const {
    return {&playable_->clip(), poseAt(time), std::max(0.0, time - start_), placement_.side(), number_};
}

FiredEvent Flight::event(const Cue& cue) const {
    const Key here = keyAt(cue.phase);
    return {here.t, &playable_->clip(), &playable_->clip().events[cue.index], here.position()};
}

Flight Flight::child(const Birth& birth, Muzzle& muzzle) const {
    const BakedSpawn& spawn = spawnOf(birth);
    const Playable& spawned = *birth.brood->child;
    const double side = placement_.side();
    if (muzzle.phase != birth.cue.phase) {
        muzzle.phase = birth.cue.phase;
        muzzle.key = keyAt(muzzle.phase);
    }
    const Key& origin = muzzle.key;

    Vec2 way = placement_.aim().target + targetMovedBy(origin.t) - origin.position();
    if (spawn.aim == SpawnAim::Drawn)
        way = {(spawned.clip().to.x - spawned.clip().from.x) * side, spawned.clip().to.y - spawned.clip().from.y};
    else if (spawn.aim == SpawnAim::Heading || dot(way, way) < shortestVector * shortestVector)
        way = unitAt(origin.angle) * spawned.axis.length;
    if (muzzle.way != way) {
        muzzle.way = way;
        muzzle.axis = Axis(way);
    }

    const Vec2 turn{playable_->turns[birth.cue.index].x, playable_->turns[birth.cue.index].y * side};
    Axis line = muzzle.axis;
    line.angle = wrap180(line.angle + spawn.turn * side);
    line.unit = turnedBy(line.unit, turn);
    const Vec2 caster = origin.position() + turnedBy({spawn.offset.x, spawn.offset.y * side}, placement_.line().unit);
    return {*this, birth, origin, {caster, caster + turnedBy(way, turn), spawn.bend}, line};
}

/// The farthest that the body can be from its caster.
double Flight::strayUpTo(double time) const {
    const Sampler& sampler = playable_->sampler;
    const double scale = std::max(placement_.scale().x, std::abs(placement_.scale().y));
    const double drifted = sampler.drift() > 0 ? sampler.drift() * clipTime(std::min(time, end_)) : 0;
    const double homed = target_ && playable_->clip().homing ? target_->farthestIn(time - start_) : 0;
    return (sampler.radius() + drifted) * scale + homed + (carrier_ ? 2 * carrier_->strayUpTo(time) : 0);
}

double Flight::childSpan(double time) const {
    const double stray = strayUpTo(time);
    const double toTarget = distance(placement_.aim().caster, placement_.aim().target) + stray;
    return std::max(toTarget + (target_ ? target_->farthestIn(time - start_) : 0), 2 * stray);
}

void Flight::catchUp(double time) {
    if (!finalHoming_ && time >= homingEnd())
        finalHoming_ = targetMovedBy(homingEnd());
    if (carrier_)
        endAt(carrier_->end_);
}

} // namespace arcsketch
