#pragma once

#include "arena.h"
#include "playable.h"
#include "ribbons.h"
#include "spine.h"

namespace arcsketch {

struct FiredEvent {
    double time = 0;
    const BakedClip* clip = nullptr;
    const BakedEvent* event = nullptr;
    Vec2 position; ///< where the body is drawn at that moment
    double z = 0;  ///< its height

    const std::string& name() const { return event->name; }
};

/// A circle that moves in a straight line between two times.
struct MovingCircle {
    double since = 0;
    double until = 0;
    Vec2 from;
    Vec2 to;
    double radius = 0;
};

/// When a body or its ribbon touched a circle, and with which part.
struct Touch {
    double time = 0;
    std::optional<SpinePoint> onRibbon;
};

/// The motion of one launched body. Times are those of its scene or world, unless they are called clip times.
/// Its playable, its arena and the flight that it is attached to must outlive it.
class Flight {
public:
    /// With no aim it flies as drawn.
    Flight(const Playable& playable, const std::optional<Aim>& aim, const Arena& arena, double start = 0,
           std::uint32_t number = 0);
    /// A copy, which can be advanced another way. If it is attached, `carrier` stands in for its parent.
    Flight(const Flight& other, const Flight* carrier) : Flight(other) { attachedTo_ = carrier; }
    Flight(Flight&&) = default;

    const Playable& playable() const { return *playable_; }
    const Placement& placement() const { return placement_; }
    double start() const { return start_; }
    /// The last time at which it lives, or `endless`. Advancing it may bring that nearer.
    double end() const { return end_; }
    bool endedBy(double time) const { return !(time <= end_ + instant); }
    void endAt(double time) { end_ = std::min(end_, time); }
    double clipTime(double time) const { return (time - start_) / placement_.slowness(); }
    double timeOf(const Phase& phase) const { return start_ + phase.time * placement_.slowness(); }

    bool isHoming() const { return target_ && playable_->clip().homing && !playable_->clip().seeks; }

    /// One that steers knows its way only between the last two times that it was advanced to.
    Pose poseAt(double time) const;
    Body bodyAt(double time) const;
    FiredEvent event(const Firing& firing) const;
    /// In px/s, as it arrives at `time`. A jump does not count.
    Vec2 velocityAt(double time) const;
    /// A time up to which its place and size change steadily.
    struct Stretch {
        double end = endless;
        bool isJump = false;
        bool isCurved = false; ///< homing or turning with a parent bends it a little
    };
    Stretch stretchFrom(double time) const;
    double harmlessUntil() const { return timeOf({playable_->clip().hitFrom}); }
    /// When it first touches the circle, while it lives and can hit. A jump is not swept.
    std::optional<double> firstTouch(const MovingCircle& circle) const;
    /// The same for its ribbon, if that hits. It must have been traced over the circle's time.
    std::optional<Touch> firstRibbonTouch(const MovingCircle& circle) const;

    /// The last time at which it or its ribbon shows.
    double tailEnd() const { return end_ + playable_->tailTime / traits_.rate; }
    bool isGoneBy(double time) const { return !(time <= tailEnd() + instant); }
    /// Records where it has been, for a trail that is shown from `since` on. Call it after each `advanceTo(until)`, as
    /// a game can change where it goes.
    void trace(double since, double until);
    /// Adds its trail as it is at a time that it has been traced to.
    void addRibbon(double time, Ribbons& ribbons) const;
    /// Replaces `spine`, which is left empty where no ribbon shows.
    void spineAt(double time, Spine& spine) const;

    /// Brings its state up to `time`, which never goes back. Whatever it will need of the target's movement so far is
    /// stored, since a game knows only the current step. An attached flight ends if its parent has.
    /// Returns how many ticks of steering that took.
    std::size_t advanceTo(double time);
    /// The clip time that it has been advanced to, or `-endless`.
    double played() const { return played_; }
    /// Whether later steps must still play it. If not, its pose depends on the time alone.
    bool isActiveAfter(double time) const;

    bool wasHit() const { return hit_ != Hit::No; }
    /// True just once after it has steered into the root target, so that `onHit` is launched once.
    bool takeHit();

    /// The `distance` for the TimeBound of anything that it spawns up to `time`.
    double childDistance(double time) const;
    /// At most how long one of the group's children that it spawns up to `time` lasts, with its descendants.
    double longestLife(const SpawnGroup& group, double distance, double time) const;

    /// Those that are active, in launch order. Only a World keeps any, and it owns them.
    std::vector<Flight*> children;

private:
    friend class LiveBody;
    friend class Launched;
    friend class Spawner;
    friend class WorldArchive;

    /// What it was launched with, and its children may inherit.
    struct Traits {
        double rate = 1;
        double size = 1;
        double r = 1, g = 1, b = 1;
        double reach = 1; ///< never inherited
    };
    /// One tick of steering, which is straight.
    struct Leg {
        double start = 0;
        Vec2 position;
        Vec2 heading;     ///< a unit vector
        double speed = 0; ///< px a ms

        Vec2 positionAt(double time) const { return position + heading * (speed * (time - start)); }
    };
    struct Course {
        std::vector<Leg> legs;
        std::uint32_t ticks = 0;        ///< begun so far, on its path or off it
        std::uint32_t steeredTicks = 0; ///< those off it
        double tickEnd = 0;
        double checked = 0; ///< it has not touched the root target up to this time
    };
    struct OwnCourse : std::unique_ptr<Course> {
        OwnCourse() = default;
        OwnCourse(const OwnCourse& other) : unique_ptr(other ? std::make_unique<Course>(*other) : nullptr) {}
        OwnCourse(OwnCourse&&) = default;
        using unique_ptr::operator=;
    };
    /// How a parent has moved and turned what is attached to it.
    struct Carry {
        Vec2 from;
        Vec2 to;
        double turn = 0;

        Vec2 operator()(Vec2 place) const { return to + (turn == 0 ? place - from : rotated(place - from, turn)); }
    };

    /// In clip ms. Neighbouring keys that are this close are a jump.
    static constexpr double longestJump = 0.0015;

    enum class Hit : std::uint8_t { No, Fresh, Taken };
    /// What moves when the game moves the caster.
    enum class Follows : std::uint8_t { Nothing, Caster, CasterAndTarget };

    Flight(const Flight&) = default;
    Flight(const Playable& playable, const Aim& aim, const Axis& line, int side, bool mirrored, const Arena& arena,
           double start, const TargetMotion* target, std::uint32_t number);

    Phase phaseOf(double time) const { return phaseAt(playable_->clip(), std::max(0.0, clipTime(time))); }
    /// Its position on the ground, and its angle.
    Key keyAt(const Phase& phase) const;
    Carry carryAt(double time) const;
    /// Where a homing beam lies at this time.
    Placement placementAt(double time) const;
    double heightAt(const Phase& phase) const;
    /// What its climb or fall adds to `angle`, which is that of `keyAt(phase)`.
    double noseTurnAt(const Phase& phase, double angle) const;
    /// How far its parent has turned it.
    double turnAt(double time) const { return turnsWithParent_ ? carryAt(time).turn : 0; }
    Vec2 targetMovedBy(double time) const { return target_ ? target_->at(time) - targetAtStart_ : Vec2{}; }
    double homingEnd() const { return timeOf({playable_->clip().duration}); }
    double farthestFromCaster(double until) const;
    /// Works out when one that flies on leaves the stage, once that can be known.
    void endOffStage();
    /// After its target has leapt, a homing body goes on from where it is.
    void absorbLeap(Vec2 leap, double time);
    /// Moves it and the volleys that it is firing, but not their shots.
    void moveWithCaster(Vec2 shift, double time);

    // steering.cpp
    double steeringStart() const { return timeOf({playable_->clip().seekStart}); }
    bool steersAt(double time) const { return course_ && !course_->legs.empty() && time + instant >= steeringStart(); }
    const Leg& legAt(double time) const;
    std::size_t steerTo(double time);
    void beginTick(Vec2 turn);
    Vec2 headingOffPath() const;
    double distanceFlown(double since, double until) const;
    std::optional<double> touchOfRoot(double since, double until) const;

    // trail.cpp
    SpinePoint spinePointAt(double time) const;
    void addTraced(double since, double until, Spine& spine) const;
    void addFirstPass(double time, Spine& spine) const;

    // WorldArchive saves each of these.
    const Playable* playable_;
    Placement placement_;
    double start_;
    double end_;
    double killedAt_ = endless; ///< by an actor's `until`, along with those that a kill takes
    double played_ = -endless;
    Traits traits_;
    const Arena* arena_;
    const TargetMotion* target_; ///< one of the arena's, or null
    Vec2 targetAtStart_;
    std::optional<Vec2> finalHoming_; ///< how far the target had moved when homing ended
    Vec2 homingLag_;                  ///< what it has yet to make up of its target's leaps, as seen from its launch
    const Flight* attachedTo_ = nullptr;
    Vec2 parentAtStart_;            ///< if it is attached
    double parentAngleAtStart_ = 0; ///< if it turns with its parent
    OwnCourse course_;              ///< once one that seeks is advanced
    Spine traced_;                  ///< for a trail: where it has lately been
    double launchHeight_ = 0;       ///< its parent's height at its launch
    std::uint32_t number_;
    bool turnsWithParent_ = false;
    bool airborne_; ///< whether it may ever be off the ground
    bool isActor_ = false;
    Hit hit_ = Hit::No;
    Follows follows_ = Follows::Nothing;
};

// These run for each body in each frame.

inline Flight::Flight(const Playable& playable, const Aim& aim, const Axis& line, int side, bool mirrored,
                      const Arena& arena, double start, const TargetMotion* target, std::uint32_t number)
    : playable_(&playable), placement_(playable.clip(), playable.axis, aim, line, side, mirrored), start_(start),
      end_(timeOf({lifeOf(playable.clip())})), arena_(&arena), target_(target),
      targetAtStart_(target ? target->at(start) : Vec2{}), number_(number),
      airborne_(!playable.clip().heights.empty()) {}

inline Pose Flight::poseAt(double time) const {
    const Phase phase = phaseOf(time);
    const Key key = keyAt(phase);
    const Look look = playable_->sampler.lookAt(phase);
    Pose pose{key.x,
              key.y,
              key.angle,
              look.size * traits_.size,
              look.alpha,
              look.r * traits_.r,
              look.g * traits_.g,
              look.b * traits_.b};
    if (airborne_) [[unlikely]] {
        pose.z = heightAt(phase);
        pose.y -= pose.z;
        pose.angle += noseTurnAt(phase, key.angle);
    }
    return pose;
}

inline Body Flight::bodyAt(double time) const {
    const Pose pose = poseAt(time);
    const double age = std::max(0.0, time - start_) * traits_.rate;
    const double radius = time + instant >= harmlessUntil() ? playable_->hitRadius * pose.size : 0;
    return {&playable_->clip(), pose, age, placement_.side(), number_, radius, start_, placement_.mirrored()};
}

inline std::size_t Flight::advanceTo(double time) {
    if (attachedTo_)
        endAt(attachedTo_->end_);
    if (endedBy(start_)) // removed before its first step
        return 0;
    if (isHoming() && !finalHoming_ && time >= homingEnd() && !endedBy(homingEnd())) {
        finalHoming_ = targetMovedBy(homingEnd());
        endOffStage();
    }
    const std::size_t ticks = playable_->clip().seeks ? steerTo(time) : 0;
    played_ = std::max(played_, clipTime(std::min(time, end_)));
    return ticks;
}

inline bool Flight::isActiveAfter(double time) const {
    const BakedClip& clip = playable_->clip();
    const bool needsSteps = !clip.events.empty() || !clip.spawns.empty() || isHoming() || attachedTo_ || clip.seeks ||
                            !clip.visible || playable_->trail || isActor_;
    return !children.empty() || (needsSteps && !isGoneBy(time));
}

} // namespace arcsketch
