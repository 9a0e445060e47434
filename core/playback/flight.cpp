#include "flight.h"

namespace arcsketch {

Flight::Flight(const Playable& playable, const std::optional<Aim>& aim, double start, const TargetMotion* target,
               std::uint32_t number)
    : playable_(&playable), placement_(playable.clip(), aim), start_(start), end_(timeOf({lifeOf(playable.clip())})),
      target_(target && target->position ? target : nullptr), targetAtStart_(target_ ? target_->at(start) : Vec2{}),
      number_(number) {}

Key Flight::keyAt(const Phase& phase) const {
    const BakedClip& clip = playable_->clip();
    const Key drawn = playable_->sampler.keyAt(phase);
    Vec2 position = placement_.position(drawn.position());
    double angle = placement_.angle(drawn.angle);
    const double time = timeOf(phase);
    if (isHoming() && clip.duration > 0) {
        const bool arrived = phase.time >= clip.duration;
        const Vec2 moved = arrived && finalHoming_ ? *finalHoming_ : targetMovedBy(std::min(time, homingEnd()));
        position += moved * (arrived ? 1 : phase.time / clip.duration);
        if (clip.facesTravel) {
            if (const Axis heading(unitAt(angle) * placement_.line().length + moved); heading.length > 0)
                angle += wrap180(heading.angle - angle);
        }
    }
    if (attachedTo_)
        position += attachedTo_->poseAt(time).position() - parentAtStart_;
    return {time, position.x, position.y, angle};
}

FiredEvent Flight::event(const Firing& firing) const {
    const Key here = keyAt(firing.phase);
    return {here.t, &playable_->clip(), &playable_->clip().events[firing.index], here.position()};
}

double Flight::farthestFromCaster(double until) const {
    const Sampler& sampler = playable_->sampler;
    const double scale = std::max(placement_.scale().x, std::abs(placement_.scale().y));
    const double drifted = sampler.drift() > 0 ? sampler.drift() * clipTime(std::min(until, end_)) : 0;
    const double homed = isHoming() ? target_->farthestIn(until - start_) : 0;
    return (sampler.radius() + drifted) * scale + homed +
           (attachedTo_ ? 2 * attachedTo_->farthestFromCaster(until) : 0);
}

double Flight::childDistance(double time) const {
    const double fromCaster = farthestFromCaster(time);
    const double toTarget = distance(placement_.aim().caster, placement_.aim().target) + fromCaster;
    return std::max(toTarget + (target_ ? target_->farthestIn(time - start_) : 0), 2 * fromCaster);
}

} // namespace arcsketch
