#include "flight.h"

namespace arcsketch {

Flight::Flight(const Playable& playable, const std::optional<Aim>& aim, double start, const TargetMotion* target,
               std::uint32_t number)
    : Flight(playable, aim.value_or(Aim{playable.clip().from, playable.clip().to}), std::nullopt, start,
             target && target->position ? target : nullptr) {
    number_ = number;
}

Flight::Flight(const Playable& playable, const Aim& aim, std::optional<int> side, double start,
               const TargetMotion* target)
    : playable_(&playable), placement_(playable.clip(), playable.axis, aim, side), start_(start),
      end_(timeOf({lifeOf(playable.clip())})), target_(target), targetAtStart_(target ? target->at(start) : Vec2{}) {}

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

Flight Flight::child(const Birth& birth) const {
    const BakedSpawn& spawn = playable_->clip().spawns[birth.cue.index];
    const Playable& spawned = *birth.brood->child;
    const Key here = keyAt(birth.cue.phase);
    const double side = placement_.side();

    Vec2 way = placement_.aim().target + targetMovedBy(here.t) - here.position();
    if (spawn.aim == SpawnAim::Drawn)
        way = {(spawned.clip().to.x - spawned.clip().from.x) * side, spawned.clip().to.y - spawned.clip().from.y};
    else if (spawn.aim == SpawnAim::Heading || dot(way, way) < shortestVector * shortestVector)
        way = unitAt(here.angle) * spawned.axis.length;

    const Vec2 turn = playable_->turns[birth.cue.index];
    const Vec2 caster = here.position() + turnedBy({spawn.offset.x, spawn.offset.y * side}, placement_.line().unit);
    const Aim aim{caster, caster + turnedBy(way, {turn.x, turn.y * side}), spawn.bend};
    const bool choosesSide = spawn.aim == SpawnAim::Target && playable_->clip().visible;
    Flight child(spawned, aim, choosesSide ? std::nullopt : std::optional(placement_.side()), here.t, target_);
    child.number_ = number_ * birth.brood->listed + static_cast<std::uint32_t>(birth.number);
    if (spawn.attach) {
        child.carrier_ = this;
        child.carrierAtStart_ = here.position();
        child.endAt(end_);
    }
    return child;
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
