#pragma once

#include "flight.h"
#include "library.h"

namespace arcsketch {

/// Launches and all that they spawn, kept from step to step. It shows what a Scene would, whatever the steps, but
/// learns of each target's movement as it goes, and its bodies can be removed. Use it from one thread at a time.
class World {
public:
    /// What one launch and its descendants are fired at.
    class Target {
    public:
        /// Where it will be at the end of the next step. It is taken to go there in a straight line.
        void moveTo(Vec2 position) { next_ = position; }

    private:
        friend World;
        Vec2 atStepStart_;
        Vec2 now_;
        Vec2 next_;
        TargetMotion motion_;
    };

    /// One body. The world owns it, and a pointer to it is good until the end of the step that follows its death.
    class Member {
    public:
        Member(const World& world, std::shared_ptr<Target> target, Flight&& flight)
            : world_(world), visible_(flight.playable().clip().visible), flight_(std::move(flight)),
              target_(std::move(target)) {}

        bool alive() const { return !flight_.endedBy(world_.time_); }
        Body sample() const { return flight_.bodyAt(world_.time_); }
        /// Ends it, and what is attached to it. What else it has spawned flies on.
        void remove() { flight_.endAt(world_.time_ - 2 * instant); }

    private:
        friend World;
        const World& world_;
        bool visible_;
        Flight flight_;
        std::shared_ptr<Target> target_; ///< which the flight points into
    };

    explicit World(Library library) : library_(std::move(library)) {}
    World(const World&) = delete; // its members point to it
    World& operator=(const World&) = delete;

    /// Launches a clip now; it shows after the next step, which includes this moment. `number` counts the launches of
    /// this clip. Throws std::out_of_range if the library lacks it.
    std::shared_ptr<Target> launch(std::string_view clip, const std::optional<Aim>& aim = {}, std::uint32_t number = 0);
    /// A step that is negative or not finite counts as 0.
    void step(double dt);

    /// The live, visible bodies after the last step, in launch order.
    const std::vector<Member*>& bodies() const { return bodies_; }
    /// The visible bodies launched in the last step, in order. After a long step, some may be dead already.
    const std::vector<Member*>& spawned() const { return spawned_; }
    /// The events of the last step, in order.
    const std::vector<FiredEvent>& events() const { return events_; }
    /// Whether nothing is alive or still to come.
    bool done() const { return members_.empty() && unplayed_.empty(); }

private:
    Vec2 positionOf(const Target& target, double time) const;
    void playLaunches();
    void listBodies(std::size_t firstNew);

    Library library_;
    double stepStart_ = 0;
    double time_ = 0;

    // Each member is owned by one of these three.
    std::vector<std::unique_ptr<Member>> unplayed_; ///< launched since the last step
    std::vector<std::unique_ptr<Member>> members_;  ///< alive, or with active children; in launch order
    std::vector<std::unique_ptr<Member>> ended_;    ///< until the next step

    /// The launches that are active. A step walks only these and their active descendants, so a plain bullet costs it
    /// no more than a look at its end.
    std::vector<Member*> roots_;
    std::vector<Member*> bodies_;
    std::vector<Member*> spawned_;
    std::vector<FiredEvent> events_;
};

} // namespace arcsketch
