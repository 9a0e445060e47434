#pragma once

#include "core/dodge/barrage.h"
#include "core/dodge/cost_map.h"

#include <deque>
#include <map>

namespace arcsketch {

/// Looks for a calm route with wide misses, by a beam search. Each route in the beam is played against its own
/// response, and is ranked by what it has paid plus what the cost map says is to come. The beam is kept spread over the
/// stage, as nothing foretells aimed shots.
class RouteSearch {
public:
    /// Both must outlive it.
    RouteSearch(Barrage& barrage, CostMap& costs);

    /// Goes on until a route is through, or all are hit. Returns which.
    bool run(const DodgeProgress& progress);
    /// After all were hit: goes back a little, to run again with a wider beam. Returns false once it gives up.
    bool widen();

    /// After a route is through: searches again round its narrowest misses, for as long as that widens them.
    void improve(const DodgeProgress& progress);

    /// Of those that got farthest, the best.
    std::vector<Key> route() const;
    double lasted() const { return stepTime(job_, static_cast<int>(best_.size()) - 1); }

private:
    /// The end of a route in the beam.
    struct Tip {
        Vec2 place;
        Vec2 recentPlace;     ///< its mean place over about the last second, where anything responds to it
        std::size_t move = 0; ///< its last
        double cost = 0;
        double narrowest = endless;
        Barrage::SharedResponse response;
    };
    struct Option {
        std::uint32_t tip = 0;
        std::uint32_t move = 0;
        Vec2 place;
        Vec2 recentPlace;
        double clearance = 0; ///< from what is known before its response is played
        double cost = 0;      ///< without that of its clearance
        double rank = 0;
    };
    struct Link {
        Vec2 place;
        double clearance = endless; ///< in the step that ends there
        std::uint32_t parent = 0;
    };
    struct Checkpoint {
        int step = 0;
        std::vector<Tip> beam;
    };

    int step() const { return static_cast<int>(links_.size()) - 1; }
    std::size_t width() const;
    /// Returns false, and changes nothing, if all are hit.
    bool advance();
    /// Of this step's fixed hazards, at least those within `range`, which must be the same all through the step.
    const Hazards& fixedNear(Vec2 place, double range);
    void addOptions(std::uint32_t tip, const RouteStep& step, std::vector<Option>& options);
    /// Of the route that takes this option.
    Vec2 placeAt(const Option& option, double time) const;
    void keepBest();
    /// Leaves only the best route in the beam, up to this step.
    void goBackTo(int last);

    const DodgeJob& job_;
    Barrage& barrage_;
    CostMap& costs_;
    std::vector<Vec2> moves_; ///< in px/s
    std::vector<Tip> beam_;
    std::vector<std::vector<Link>> links_; ///< for the start and each step, one for each tip that there was
    std::deque<Checkpoint> checkpoints_;
    std::vector<Link> best_;
    double leastClearance_ = 0.02; ///< px. A route with less counts as hit

    int farthest_ = 0; ///< the step that a run has reached
    int widenings_ = 0;
    int wideUntil_ = 0;      ///< a step
    double workOfTip_ = 0;   ///< the recent mean for one tip in one step
    std::uint64_t work_ = 0; ///< its own, as the barrage counts
    double spareWork_;       ///< left for wide beams
    std::map<std::pair<double, double>, Hazards> fixedBySquare_;
    Hazards fixed_, responding_, near_;
};

} // namespace arcsketch
