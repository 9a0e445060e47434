#include "core/dodge/proof.h"

#include "core/dodge/bit_grid.h"

#include <array>

namespace arcsketch {

namespace {

constexpr double longestTick = 1000.0 / 120; // ms
constexpr double slack = 0.06;               // px, for curves that are taken as straight
/// A tick's growth is a square, and so too fast on the diagonals. Growing an older set by a disc trims that.
constexpr std::array trimPeriods{4, 16, 64}; // ticks
constexpr double closingTime = 200;          // ms before a trap, in which a body that takes a place is one of its walls

/// The cells in which a target that is untouched so far could be.
class ReachableCells {
public:
    ReachableCells(const DodgeJob& job, const ProofScope& scope);

    /// The ms in which the target crosses a cell at most.
    double tickTime() const { return tickTime_; }
    bool isEmpty() const { return cells_.isEmpty(); }
    /// Takes out the cells from all of which the target is touched, if it is there at `time`. Returns whether it took
    /// any.
    bool erase(const Hazard& hazard, double time);
    void growByATick();

private:
    double speed_; ///< px a ms
    double targetRadius_;
    double cell_;
    double tickTime_;
    BitGrid cells_;
    std::vector<BitGrid> earlier_; ///< at the last multiple of each of the trimPeriods
    int ticks_ = 0;
};

double cellSize(const DodgeJob& job, int fineness) {
    constexpr double cellsAcross = 480, ticksInSecond = 480; // at most, at a fineness of 1
    const Vec2 stage = job.content().stage;
    return std::max(std::sqrt(stage.x * stage.y) / cellsAcross, job.speed / ticksInSecond) / fineness;
}

int cellCount(double length, double cell) {
    return std::max(static_cast<int>(std::ceil(length / cell)), 1);
}

ReachableCells::ReachableCells(const DodgeJob& job, const ProofScope& scope)
    : speed_(job.speed / 1000), targetRadius_(job.content().targetRadius), cell_(cellSize(job, scope.fineness)),
      tickTime_(speed_ * longestTick > cell_ ? cell_ / speed_ : longestTick),
      cells_(cellCount(job.content().stage.x, cell_), cellCount(job.content().stage.y, cell_)) {
    const Vec2 start = job.content().target / cell_;
    if (scope.since > 0)
        cells_.insertAll();
    else
        cells_.insert(std::min(static_cast<int>(start.x), cells_.columns() - 1),
                      std::min(static_cast<int>(start.y), cells_.rows() - 1));
}

bool ReachableCells::erase(const Hazard& hazard, double time) {
    const Capsule footprint = footprintOf(hazard, targetRadius_);
    const double drift = speed_ * std::max(std::abs(hazard.start - time), std::abs(hazard.end - time));
    const Vec2 toCentre{0.5, 0.5};
    // In cells, where whole numbers are their centres.
    const Capsule sure{footprint.from / cell_ - toCentre, footprint.to / cell_ - toCentre,
                       (footprint.radius - drift - slack) / cell_ - length(toCentre)};
    const double top = std::max(std::ceil(std::min(sure.from.y, sure.to.y) - sure.radius), 0.0);
    const double bottom = std::min(std::max(sure.from.y, sure.to.y) + sure.radius, cells_.rows() - 1.0);
    if (sure.radius <= 0 || top > bottom)
        return false;
    bool erased = false;
    for (int row = static_cast<int>(top); row <= bottom; ++row) {
        const auto [low, high] = sure.spanAt(row);
        const double first = std::max(std::ceil(low), 0.0), last = std::min(high, cells_.columns() - 1.0);
        if (first <= last && cells_.erase(row, static_cast<int>(first), static_cast<int>(last)))
            erased = true;
    }
    return erased;
}

void ReachableCells::growByATick() {
    const double pace = std::min(speed_ * tickTime_ / cell_, 1.0);
    earlier_.resize(trimPeriods.size(), cells_);
    for (std::size_t level = 0; level < trimPeriods.size(); ++level) {
        if (ticks_ % trimPeriods[level] == 0)
            earlier_[level] = cells_;
    }
    cells_.dilate(pace);
    ++ticks_;
    for (std::size_t level = 0; level < trimPeriods.size(); ++level) {
        if (ticks_ % trimPeriods[level] == 0) {
            earlier_[level].dilate(pace * trimPeriods[level]);
            cells_.intersect(earlier_[level]);
        }
    }
}

Trap trapAt(const HazardSet& fixed, double time, const std::unordered_map<std::uint32_t, double>& lastErased) {
    Trap trap{time};
    fixed.gather(time, time, 1, trap.walls);
    std::erase_if(trap.walls, [&](const Hazard& hazard) {
        const auto found = lastErased.find(hazard.body);
        return found == lastErased.end() || found->second < time - closingTime;
    });
    return trap;
}

} // namespace

std::optional<Trap> findTrap(const Barrage& barrage, const ProofScope& scope, const DodgeProgress& progress) {
    const HazardSet& fixed = barrage.fixed();
    const double last = std::min(scope.until, fixed.end());
    ReachableCells reachable(barrage.job(), scope);
    std::unordered_map<std::uint32_t, double> lastErased; // by body
    Hazards hazards;
    double gathered = -endless;
    for (int tick = 0;; ++tick) {
        const double time = scope.since + tick * reachable.tickTime();
        const double since = std::max(time - reachable.tickTime() / 2, scope.since);
        const double until = std::min(time + reachable.tickTime() / 2, last);
        if (since > last)
            return std::nullopt;
        if (until > gathered) {
            progress(last > scope.since ? (since - scope.since) / (last - scope.since) : 0);
            gathered = std::max(since + routeStep, until);
            hazards.clear();
            fixed.gather(since, gathered, 2.0 / scope.fineness, hazards);
        }
        for (const Hazard& hazard : hazards) {
            if (hazard.overlaps(since, until) && reachable.erase(hazard.during(since, until), time))
                lastErased[hazard.body] = time;
        }
        if (reachable.isEmpty())
            return trapAt(fixed, until, lastErased);
        reachable.growByATick();
    }
}

} // namespace arcsketch
