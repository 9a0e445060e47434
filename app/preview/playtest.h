#pragma once

#include "core/dodge/dodge_job.h"
#include "core/playback/world.h"

namespace arcsketch {

/// What the designer's hands ask of the target.
struct Steering {
    Vec2 keys; ///< each of x and y is -1, 0 or 1
    bool isSlow = false;
    std::optional<Vec2> pointer; ///< where it should go, while no key is down
    bool isPointerHeld = false;

    /// Whether it takes the target over from a ghost or a replay.
    bool takesOver() const { return keys != Vec2{} || isPointerHeld; }
};

/// The target's route in Playtest mode. It stands still or follows the ghost until the designer plays. From there on is
/// the take: it is flown in a World, against the hit tests that a game has, and any moment of it can be shown again.
class Playtest {
public:
    static constexpr double nearMiss = 12; ///< px

    struct Mark {
        double time = 0;
        Vec2 place;
        bool isHit = false; ///< or a near miss
        std::uint64_t body = 0;
    };

    Steering steering;

    /// The fight's length is for a target that stands still. A fight that plays differently from the last ends the
    /// take.
    void setFight(const std::optional<DodgeJob>& fight);
    /// The route is followed up to `end` whenever there is no take. An empty one stands still.
    void setGhost(std::vector<Key> route, double end);
    void forgetTake();
    /// Replaces the last take. The route up to that time is kept.
    void beginTake(double time);

    bool hasTake() const { return world_ != nullptr; }
    bool isGhost() const { return !ghost_.empty() && !hasTake(); }
    bool hasGhost() const { return !ghost_.empty(); }
    /// Of the take.
    double start() const { return hasTake() ? route_[first_].t : 0; }
    double head() const { return hasTake() ? route_.back().t : 0; }
    bool covers(double time) const { return hasTake() && time >= start() && time <= head() + instant; }
    /// When there is no more to play; `endless` while a take can go on.
    double end() const;

    const std::vector<Key>& route() const { return route_; }
    Vec2 targetAt(double time) const { return route_.empty() ? Vec2{} : keyAt(route_, time).position(); }
    /// In order of time.
    const std::vector<Mark>& marks() const { return marks_; }
    /// The take's, after `since` and up to `until`.
    std::span<const FiredEvent> eventsIn(double since, double until) const;

    /// Lets time pass, and records it unless it is a ghost or a replay that nobody has taken over. Returns whether it
    /// did.
    bool play(double since, double until);
    /// At the last step of the take up to a time that it covers. False where the world has dropped any.
    bool bodiesAt(double time, std::vector<Body>& bodies, Ribbons& ribbons) const;

private:
    struct Checkpoint {
        std::size_t point = 0;
        WorldState state;
    };

    /// Forgets what the take holds after `time`.
    void cutAt(double time);
    void record(double until);
    Vec2 steered(Vec2 place, double ms) const;
    std::size_t pointAt(double time) const;
    /// Brings the world to a point of the route.
    void seek(std::size_t point) const;
    /// To the next point. With `testsHits`, it returns the bodies that touched the target, and ends the bullets among
    /// them.
    std::vector<LiveBody*> step(bool testsHits) const;
    void mark(const LiveBody& body, bool isHit);

    std::optional<DodgeJob> fight_;
    std::vector<Key> ghost_;
    double ghostEnd_ = 0;
    std::vector<Key> route_; ///< each point of the take ends one step of its world
    std::size_t first_ = 0;  ///< the point at which the take starts
    bool isOver_ = false;
    std::vector<Mark> marks_;
    std::vector<FiredEvent> events_;
    std::vector<Checkpoint> checkpoints_;
    std::unique_ptr<World> world_;
    std::shared_ptr<Launched> shot_;
    mutable std::size_t shown_ = 0; ///< the point that the world is at
};

} // namespace arcsketch
