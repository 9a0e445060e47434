#pragma once

#include "playable.h"
#include "target_motion.h"

namespace arcsketch {

struct FiredEvent {
    double time = 0;
    const BakedClip* clip = nullptr;
    const BakedEvent* event = nullptr;
    Vec2 position; ///< of the body at that moment

    const std::string& name() const { return event->name; }
};

/// The motion of one launched body. Times are those of its scene or world, unless they are called clip times.
/// It owns nothing: its playable, the target's motion and the flight that it is attached to must outlive it.
class Flight {
public:
    /// With no aim it flies as drawn, and with no `target` the target stands still.
    explicit Flight(const Playable& playable, const std::optional<Aim>& aim = {}, double start = 0,
                    const TargetMotion* target = nullptr, std::uint32_t number = 0);

    const Playable& playable() const { return *playable_; }
    const Placement& placement() const { return placement_; }
    double start() const { return start_; }
    /// The last time at which it lives, or `endless`.
    double end() const { return end_; }
    bool endedBy(double time) const { return !(time <= end_ + instant); }
    void endAt(double time) { end_ = std::min(end_, time); }
    double clipTime(double time) const { return (time - start_) / placement_.slowness(); }
    double timeOf(const Phase& phase) const { return start_ + phase.time * placement_.slowness(); }

    Pose poseAt(double time) const;
    Body bodyAt(double time) const;
    FiredEvent event(const Firing& firing) const;

    /// Brings its state up to `time`, which never goes back. Whatever it will need of the target's movement so far is
    /// stored, since a game knows only the current step. An attached flight ends if its parent has.
    void advanceTo(double time);
    /// The clip time that it has been advanced to, or `-endless`.
    double played() const { return played_; }
    /// Whether later steps must still play it. If not, its pose depends on the time alone.
    bool isActiveAfter(double time) const;

    /// The `distance` for the TimeBound of anything that it spawns up to `time`.
    double childDistance(double time) const;

    /// Those that are active, in launch order. Only a World keeps any, and it owns them.
    std::vector<Flight*> children;

private:
    friend class Spawner;
    Flight(const Playable& playable, const Aim& aim, const Axis& line, int side, double start,
           const TargetMotion* target, std::uint32_t number);

    Key keyAt(const Phase& phase) const;
    Vec2 targetMovedBy(double time) const { return target_ ? target_->at(time) - targetAtStart_ : Vec2{}; }
    bool isHoming() const { return target_ && playable_->clip().homing; }
    double homingEnd() const { return timeOf({playable_->clip().duration}); }
    double farthestFromCaster(double until) const;

    const Playable* playable_;
    Placement placement_;
    double start_;
    double end_;
    double played_ = -endless;
    const TargetMotion* target_;
    Vec2 targetAtStart_;
    std::optional<Vec2> finalHoming_; ///< how far the target had moved when homing ended
    const Flight* attachedTo_ = nullptr;
    Vec2 parentAtStart_; ///< if it is attached
    std::uint32_t number_;
};

// These run for each body in each frame.

inline Flight::Flight(const Playable& playable, const Aim& aim, const Axis& line, int side, double start,
                      const TargetMotion* target, std::uint32_t number)
    : playable_(&playable), placement_(playable.clip(), playable.axis, aim, line, side), start_(start),
      end_(timeOf({lifeOf(playable.clip())})), target_(target), targetAtStart_(target ? target->at(start) : Vec2{}),
      number_(number) {}

inline Pose Flight::poseAt(double time) const {
    const Phase phase = phaseAt(playable_->clip(), std::max(0.0, clipTime(time)));
    return poseOf(keyAt(phase), playable_->sampler.lookAt(phase));
}

inline Body Flight::bodyAt(double time) const {
    return {&playable_->clip(), poseAt(time), std::max(0.0, time - start_), placement_.side(), number_};
}

inline void Flight::advanceTo(double time) {
    if (attachedTo_)
        endAt(attachedTo_->end_);
    if (isHoming() && !finalHoming_ && time >= homingEnd() && !endedBy(time))
        finalHoming_ = targetMovedBy(homingEnd());
    played_ = std::max(played_, clipTime(std::min(time, end_)));
}

inline bool Flight::isActiveAfter(double time) const {
    const BakedClip& clip = playable_->clip();
    const bool needsSteps = !clip.events.empty() || !clip.spawns.empty() || isHoming() || attachedTo_;
    return !children.empty() || (needsSteps && !endedBy(time));
}

} // namespace arcsketch
