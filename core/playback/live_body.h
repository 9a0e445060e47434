#pragma once

#include "flight.h"
#include "hit_bound.h"
#include "launched.h"

namespace arcsketch {

/// One body in a World, which owns it. A pointer to it is good until the end of the step that follows its death.
class LiveBody : private Flight {
public:
    /// Only a World calls this. `now` is its clock.
    LiveBody(const double& now, std::shared_ptr<Launched> shot, Flight&& flight);

    bool alive() const { return !endedBy(now_); }
    /// As it is now, or as it was when it ended.
    Body sample() const { return bodyAt(std::min(now_, end())); }
    /// In px/s.
    Vec2 velocity() const { return velocityAt(std::min(now_, end())); }
    /// By `hit()`, or by steering into the root target.
    using Flight::wasHit;

    /// Its motion, which is known up to the world's time.
    const Flight& flight() const { return *this; }

    /// Counts the world's bodies from 1, in launch order.
    std::uint64_t id() const { return id_; }
    /// The id of the body that launched it, which may be an invisible volley. 0 if the game did.
    std::uint64_t parent() const { return parentId_; }
    Launched& shot() const { return *shot_; }
    /// The game's own values.
    const std::vector<BakedDatum>& data() const { return playable().clip().data; }
    /// Null where there is none of that name.
    const BakedDatum* data(std::string_view name) const;

    /// Adds its trail or beam as it is now, if it has one.
    void addRibbon(Ribbons& ribbons) const {
        if (playable().trail)
            Flight::addRibbon(now_, ribbons);
    }

    /// Ends it, and what is attached to it. What else it has spawned flies on.
    void remove() { stop(false); }
    /// Also ends the invisible bodies that it launched and an encounter's actors, and so on down. Their shots fly on.
    void kill() { stop(true); }
    /// Removes it and launches its `onHit`: from where `World::hits` last found it touching in this step, or else from
    /// where it is. It does nothing to a body that was hit, killed or removed before, or that ended in an earlier step
    /// and has no ribbon left to hit with.
    void hit();

private:
    friend Launched;
    friend World;
    friend class Quads;
    friend class Roster;
    friend class WorldArchive;

    enum class Listed : std::uint8_t { Alive, JustEnded, Nowhere };

    void stop(bool withVolleys);
    /// Whether the game may still find it touching something in the last step.
    bool canBeHit() const;
    /// Whether a PlainBody and a HitBound can stand for it, until the game ends or moves it.
    bool isPlain() const;
    PlainBody plainBody() const;
    HitBound hitBound(const PlainBody& plainBody) const;

    // WorldArchive saves or rebuilds each of these.
    const double& now_;
    bool visible_;
    bool hasRibbon_;
    bool stopped_ = false; ///< by the game
    Listed listed_ = Listed::Alive;
    std::shared_ptr<Launched> shot_; ///< whose arena the flight points to
    const DrawSampler* drawSampler_; ///< null for an invisible one
    std::uint64_t id_ = 0;
    std::uint64_t parentId_ = 0;
    const LiveBody* newParent_ = nullptr; ///< during the step of its launch, as the parent may have no id yet
    double touched_ = -endless;
    std::unique_ptr<SpinePoint> touchedRibbon_; ///< where, if that touch was by its ribbon
};

} // namespace arcsketch
