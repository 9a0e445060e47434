#pragma once

#include "flight.h"
#include "library.h"

namespace arcsketch {

/// One launch and all that it spawns, stepped by a game. It shows what a Scene would, whatever the steps, but learns of
/// the target's movement as it goes, and lets the game remove a body that hit something. The other players follow it.
class Shot {
public:
    /// One body. A pointer to it is good until the end of the step that follows its death.
    class Member {
    public:
        Member(const Flight& flight, const double& clock) : flight_(flight), clock_(&clock) {}

        bool alive() const { return flight_.aliveAt(*clock_); }
        Body sample() const { return flight_.bodyAt(*clock_); }
        /// Ends it, and what is attached to it. What else it has spawned flies on.
        void remove() { flight_.endAt(*clock_ - 2 * instant); }

    private:
        friend Shot;
        Flight flight_;
        const double* clock_;
        std::vector<std::unique_ptr<Member>> children_;
        double firedUpTo_ = -endless; ///< in clip time
        bool over_ = false;
    };

    /// `number` counts the game's launches of this clip. Throws std::out_of_range if the library lacks the clip.
    Shot(Library library, std::string_view clip, const std::optional<Aim>& aim = {}, std::uint32_t number = 0);
    Shot(const Shot&) = delete;
    Shot& operator=(const Shot&) = delete;

    /// Where the target will be at the end of the next step. It is taken to go there in a straight line.
    void moveTarget(Vec2 position) { nextTarget_ = position; }
    /// The first step includes time 0.
    void step(double dt);

    /// The live, visible bodies after the last step, in launch order.
    const std::vector<Member*>& bodies() const { return bodies_; }
    /// The visible bodies launched in the last step, in order. After a long step, some may be dead already.
    const std::vector<Member*>& spawned() const { return spawned_; }
    /// The events of the last step, in order.
    const std::vector<FiredEvent>& events() const { return events_; }
    /// Whether nothing of it is alive or still to come.
    bool done() const { return done_; }

private:
    bool advance(Member& member);

    Library library_;
    double stepStart_ = 0;
    double time_ = 0;
    Vec2 targetAtStepStart_;
    Vec2 target_;
    Vec2 nextTarget_;
    TargetMotion motion_;
    std::unique_ptr<Member> root_;
    std::vector<Member*> bodies_;
    std::vector<Member*> spawned_;
    std::vector<FiredEvent> events_;
    bool done_ = false;
};

} // namespace arcsketch
