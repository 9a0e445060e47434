#include "flight.h"

namespace arcsketch {
namespace {

/// Along one axis: after how many of `step` a place has passed the edge that it moves towards. May be negative.
double stepsToLeave(double place, double step, double low, double high) {
    constexpr double rounding = 1e-9;
    return std::abs(step) < rounding ? endless : ((step > 0 ? high : low) - place) / step;
}

} // namespace

Flight::Flight(const Playable& playable, const std::optional<Aim>& aim, const Arena& arena, double start,
               std::uint32_t number)
    : playable_(&playable), placement_(playable.clip(), aim), start_(start), end_(timeOf({lifeOf(playable.clip())})),
      arena_(&arena), target_(arena.ownMotion), targetAtStart_(target_ ? target_->at(start) : Vec2{}), number_(number),
      airborne_(!playable.clip().heights.empty()) {
    if (!playable.clip().visible || !playable.moves || playable.clip().fit == Fit::Move || playable.aimsAfresh)
        follows_ = Follows::Caster;
    endOffStage();
}

Key Flight::keyAt(const Phase& phase) const {
    const BakedClip& clip = playable_->clip();
    const Key drawn = playable_->sampler.keyAt(phase);
    const double time = timeOf(phase);
    if (steersAt(time)) [[unlikely]] {
        const Leg& leg = legAt(time);
        const Vec2 position = leg.positionAt(time);
        return {time, position.x, position.y, clip.facesTravel ? angleOf(leg.heading) : placement_.angle(drawn.angle)};
    }
    if (playable_->aimsAfresh) [[unlikely]] {
        const Placement now = placementAt(time);
        const Vec2 position = now.position(drawn.position());
        return {time, position.x, position.y, now.angle(drawn.angle)};
    }
    Vec2 position = placement_.position(drawn.position());
    double angle = placement_.angle(drawn.angle);
    if (isHoming() && clip.duration > 0) {
        const bool arrived = phase.time >= clip.duration;
        const Vec2 moved = arrived && finalHoming_ ? *finalHoming_ : targetMovedBy(std::min(time, homingEnd()));
        const double fraction = arrived ? 1 : phase.time / clip.duration;
        position += moved * fraction - homingLag_ * (1 - fraction);
        if (clip.facesTravel) {
            if (const Axis heading(unitAt(angle) * placement_.line().length + moved + homingLag_); heading.length > 0)
                angle += wrap180(heading.angle - angle);
        }
    }
    if (attachedTo_) {
        const Carry carry = carryAt(time);
        position = carry(position);
        angle += carry.turn;
    }
    return {time, position.x, position.y, angle};
}

Flight::Carry Flight::carryAt(double time) const {
    if (!attachedTo_)
        return {};
    const Phase phase = attachedTo_->phaseOf(time);
    const Key parent = attachedTo_->keyAt(phase);
    const double turn =
        turnsWithParent_ ? parent.angle + attachedTo_->noseTurnAt(phase, parent.angle) - parentAngleAtStart_ : 0;
    return {parentAtStart_, parent.position(), turn};
}

/// It keeps its side, or it would flip as the target passes under the caster.
Placement Flight::placementAt(double time) const {
    const Aim& first = placement_.aim();
    const Aim aim{carryAt(time)(first.caster), first.target + targetMovedBy(time), first.bend};
    const BakedClip& clip = playable_->clip();
    const Axis line(aim.target - aim.caster);
    Placement now(clip, playable_->axis, aim, line, placement_.side(), placement_.mirrored());
    // As the target passes over the caster, one that lands must not leap to its drawn length.
    const bool vanishes = line.length == 0 && (clip.fit == Fit::Scale || clip.fit == Fit::Stretch);
    now.vary(1, vanishes ? 0 : traits_.reach);
    return now;
}

double Flight::heightAt(const Phase& phase) const {
    if (!airborne_)
        return 0;
    if (playable_->clip().heights.empty())
        return attachedTo_ ? attachedTo_->heightAt(attachedTo_->phaseOf(timeOf(phase))) : launchHeight_;
    const double scale = playable_->aimsAfresh ? placementAt(timeOf(phase)).heightScale() : placement_.heightScale();
    return playable_->sampler.heightAt(phase).z * scale;
}

double Flight::noseTurnAt(const Phase& phase, double angle) const {
    const Height height = playable_->sampler.heightAt(phase);
    if (height.pitch == 0)
        return 0;
    const double drawn = playable_->sampler.keyAt(phase).angle, travel = drawn - height.rotation;
    const double rotation = steersAt(timeOf(phase)) ? 0 : placement_.angle(drawn) - placement_.angle(travel);
    return noseTurn(angle - rotation, height.pitch, length(placement_.displacement(unitAt(travel))),
                    placement_.heightScale());
}

FiredEvent Flight::event(const Firing& firing) const {
    const Key here = keyAt(firing.phase);
    const double z = heightAt(firing.phase);
    return {here.t, &playable_->clip(), &playable_->clip().events[firing.index], {here.x, here.y - z}, z};
}

bool Flight::takeHit() {
    if (hit_ != Hit::Fresh)
        return false;
    hit_ = Hit::Taken;
    return true;
}

void Flight::endOffStage() {
    const BakedClip& clip = playable_->clip();
    if (!clip.leavesStage || clip.seeks || attachedTo_ || (isHoming() && !finalHoming_))
        return;
    const bool chains = clip.after == After::Chain;
    const Vec2 last = clip.keys.back().position();
    const Vec2 place = placement_.position(last) + (clip.duration > 0 ? finalHoming_.value_or(Vec2{}) : Vec2{});
    // A step is a pass of a chain, and otherwise a ms.
    const Vec2 step = placement_.displacement(chains ? last - playable_->sampler.keyAt(clip.loopStart).position()
                                                     : clip.exitVelocity / 1000);
    const auto& [low, high] = arena_->outerEdge;
    const double steps =
        std::min(stepsToLeave(place.x, step.x, low.x, high.x), stepsToLeave(place.y, step.y, low.y, high.y));
    if (steps < endless)
        endAt(timeOf({clip.duration + std::max(0.0, chains ? std::floor(steps + 1 + 1e-9) * periodOf(clip) : steps)}));
}

void Flight::absorbLeap(Vec2 leap, double time) {
    if (!isHoming() || finalHoming_ || time >= homingEnd())
        return;
    homingLag_ += leap * ((time - start_) / (homingEnd() - time));
}

void Flight::moveWithCaster(Vec2 shift, double time) {
    if (follows_ == Follows::Nothing)
        return;
    placement_.shift(shift, follows_ == Follows::CasterAndTarget ? shift : Vec2{});
    if (playable_->clip().leavesStage && !endedBy(time)) {
        end_ = std::min(timeOf({lifeOf(playable_->clip())}), killedAt_);
        endOffStage();
        end_ = std::max(end_, time);
    }
    for (Flight* child : children)
        child->moveWithCaster(shift, time);
}

double Flight::farthestFromCaster(double until) const {
    const double scale = std::max(placement_.scale().x, std::abs(placement_.scale().y));
    const double drifted = playable_->drift > 0 ? playable_->drift * clipTime(std::min(until, end_)) : 0;
    // One that is aimed afresh grows with its line of fire.
    const double growth = playable_->aimsAfresh && playable_->axis.length > 0
                              ? (playable_->range + drifted) / playable_->axis.length * std::max(traits_.reach, 1.0) *
                                    std::max(std::abs(placement_.aim().bend), 1.0)
                              : 0;
    const double homed = isHoming() ? target_->farthestIn(until - start_) * (1 + growth) : 0;
    const double swung = turnsWithParent_ ? 2 * distance(parentAtStart_, placement_.aim().caster) : 0;
    return (scale > 0 ? (playable_->range + drifted) * scale : 0) + homed + swung +
           (attachedTo_ ? 2 * attachedTo_->farthestFromCaster(until) : 0);
}

double Flight::longestLife(const SpawnGroup& group, double distance, double time) const {
    double longest = group.lifetime.at(distance);
    if (group.leastExitSpeed > 0) { // it is off the stage long before its life is over
        const Vec2 toLow = placement_.aim().caster - arena_->outerEdge.low;
        const Vec2 toHigh = placement_.aim().caster - arena_->outerEdge.high;
        const double toEdge = std::max({std::abs(toLow.x), std::abs(toLow.y), std::abs(toHigh.x), std::abs(toHigh.y)}) +
                              farthestFromCaster(time) + group.farthestStart + group.child->range * group.widening;
        const double flyingOn = toEdge * std::numbers::sqrt2 / group.leastExitSpeed; // along its faster axis
        longest =
            std::min(longest, (group.child->clip().duration + flyingOn + group.child->tailTime) / group.slowestRate);
    }
    return longest / std::min(traits_.rate, 1.0);
}

double Flight::childDistance(double time) const {
    const Aim& aim = placement_.aim();
    const double fromCaster = farthestFromCaster(time);
    const double toRoot = playable_->usesRoot ? distance(aim.caster, arena_->rootAt(start_)) : 0;
    const double toTarget = std::max(distance(aim.caster, aim.target), toRoot) + fromCaster;
    const double moved = arena_->rootMotion ? arena_->rootMotion->farthestIn(time - start_) : 0;
    return std::max(toTarget + moved, 2 * fromCaster);
}

} // namespace arcsketch
