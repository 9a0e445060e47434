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

/// One body, launched under an aim. Times are those of the scene, not since its launch.
/// The playable, the target's motion and the parent of an attached flight must outlive it.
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
    bool aliveAt(double time) const { return time >= start_ - instant && time <= end_ + instant; }
    double clipTime(double time) const { return (time - start_) / placement_.slowness(); }
    double timeOf(const Phase& phase) const { return start_ + phase.time * placement_.slowness(); }

    Pose poseAt(double time) const;
    Body bodyAt(double time) const;
    FiredEvent event(const Cue& cue) const;

    /// What one spawn worked out and the next may use again, as a volley's shots tend to share their moment and way.
    struct Muzzle {
        Phase phase{-1};
        Key key;
        Vec2 way;
        Axis axis; ///< of the way
    };
    Flight child(const Birth& birth, Muzzle& muzzle) const;

    /// The span, as reach.h means it, of anything that it spawns up to `time`.
    double childSpan(double time) const;

    /// For a game, which knows the target's movement only during the current step: call this once a step, and the
    /// flight never asks about an earlier one. It also ends an attached flight whose parent was ended.
    void catchUp(double time);
    void endAt(double time) { end_ = std::min(end_, time); }

private:
    Flight(const Flight& parent, const Birth& birth, const Key& origin, const Aim& aim, const Axis& line);

    Key keyAt(const Phase& phase) const;
    Vec2 targetMovedBy(double time) const { return target_ ? target_->at(time) - targetAtStart_ : Vec2{}; }
    const BakedSpawn& spawnOf(const Birth& birth) const { return playable_->clip().spawns[birth.cue.index]; }
    int sideFor(const BakedSpawn& spawn) const;
    double homingEnd() const { return timeOf({playable_->clip().duration}); }
    double strayUpTo(double time) const;

    const Playable* playable_;
    Placement placement_;
    double start_;
    double end_;
    const TargetMotion* target_;
    Vec2 targetAtStart_;
    std::optional<Vec2> finalHoming_;
    const Flight* carrier_ = nullptr; ///< its parent, if it is attached
    Vec2 carrierAtStart_;
    std::uint32_t number_;
};

/// For sorting by time, so that times which differ only by rounding keep their order.
inline double timeRank(double time) {
    return std::floor(time / instant + 0.5);
}

} // namespace arcsketch
