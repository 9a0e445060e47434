#pragma once

#include "arena.h"
#include "library.h"

namespace arcsketch {

class LiveBody;

/// One launch in a World, with all that it spawns: what a game keeps in order to steer or stop it.
/// It must not be used once its world is gone.
class Launched : public std::enable_shared_from_this<Launched> {
public:
    /// Only a World calls this.
    Launched(World& world, Library library);
    Launched(const Launched&) = delete; // its arena points into it
    Launched& operator=(const Launched&) = delete;

    /// Counts the world's launches from 1.
    std::uint64_t id() const { return id_; }
    int team() const { return team_; }
    /// The library that it was launched from.
    const Library& library() const { return library_; }
    /// Whether nothing of it is alive or still to come, as of the last step.
    bool done() const { return bodyCount_ == 0; }

    /// Where the target will be at the end of the next step. It is taken to go there in a straight line.
    void moveTarget(Vec2 position);
    /// The target is there at once. Homing bodies go on from where they are.
    void retarget(Vec2 position);
    /// Later shots leave from there, and those in flight stay their course. A visible first body moves too if its fit
    /// is Move or it stands still, and otherwise it counts as in flight.
    void moveCaster(Vec2 position);
    /// Kills its first body, even one that has ended: nothing more is fired, and the shots fly on.
    void kill();
    /// Ends all its bodies.
    void clear();

private:
    friend LiveBody;
    friend World;
    friend class WorldArchive;

    /// Where a target has lately been. Two points at one time are a leap.
    struct Route {
        Vec2 at(double time) const;
        void add(double since, double until, Vec2 position);
        void forgetBefore(double time);

        Vec2 now;
        std::vector<Key> points;
    };

    /// Takes the target to `position` between the two times.
    void extendRoutes(double since, double until, Vec2 position);

    // WorldArchive saves each of these.
    World& world_;
    Library library_;
    std::uint64_t id_ = 0;
    int team_ = 0;
    Arena arena_;
    Route own_;
    Route root_;
    TargetMotion ownMotion_;
    TargetMotion rootMotion_;
    std::optional<Vec2> nextTarget_;
    double lookBack_ = 0;       ///< ms of the routes that its volleys may still ask for
    LiveBody* first_ = nullptr; ///< while the world still plays it
    std::size_t bodyCount_ = 0;
};

} // namespace arcsketch
