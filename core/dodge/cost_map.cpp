#include "core/dodge/cost_map.h"

#include "core/dodge/comfort.h"

#include <utility>

namespace arcsketch {

namespace {

constexpr int blockSteps = 64;
constexpr double pointsAcross = 240; // of a square stage
constexpr double mostMoves = 24;     // of one cell each, in a step
constexpr int lanes = 4;             // points that are stamped at once, which may run over into the border
constexpr float wall = 1e30F;

} // namespace

CostMap::CostMap(const DodgeJob& job, const HazardSet& fixed, const DodgeProgress& progress)
    : job_(job), fixed_(fixed), cell_(std::max(std::sqrt(job.content().stage.x * job.content().stage.y) / pointsAcross,
                                               job.speed * routeStep / 1000 / mostMoves)),
      columns_(static_cast<int>(std::ceil(job.content().stage.x / cell_)) + 1),
      rows_(static_cast<int>(std::ceil(job.content().stage.y / cell_)) + 1), stride_(columns_ + 1 + lanes),
      placeCosts_(stride_ * (rows_ + 2), wall), costs_(placeCosts_), spare_(placeCosts_) {
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column)
            placeCosts_[indexOf(column, row)] =
                static_cast<float>(comfort::costOfPlace({column * cell_, row * cell_}, job.content()));
    }
    const int steps = stepCount(job);
    Layer layer = placeCosts_;
    checkpoints_.resize((steps - 1) / blockSteps + 1);
    for (int step = steps - 1;; --step) {
        progress(1 - step * 1.0 / steps);
        if (step == steps - 1 || step % blockSteps == blockSteps - 1) {
            const float least = std::ranges::min(layer); // or floats would lose the small differences
            for (float& cost : layer)
                cost -= least;
            checkpoints_[step / blockSteps] = layer;
            if (step < blockSteps)
                break;
        }
        stepBack(step, layer);
    }
}

void CostMap::turnTo(int step) {
    const int number = (step - 1) / blockSteps, first = number * blockSteps;
    if (std::exchange(blockNumber_, number) != number) {
        const int count = std::min(blockSteps, stepCount(job_) - first);
        block_.resize(std::max<std::size_t>(block_.size(), count));
        block_[count - 1] = checkpoints_[number];
        for (int index = count - 1; index > 0; --index)
            stepBack(first + index, block_[index - 1] = block_[index]);
    }
    chosen_ = &block_[step - 1 - first];
}

double CostMap::at(Vec2 place) const {
    const Vec2 point = place / cell_;
    const int column = std::min(static_cast<int>(point.x), columns_ - 2);
    const int row = std::min(static_cast<int>(point.y), rows_ - 2);
    const float* corner = &(*chosen_)[indexOf(column, row)];
    const auto along = [&](const float* pair) { return pair[0] + (pair[1] - pair[0]) * (point.x - column); };
    return along(corner) + (along(corner + stride_) - along(corner)) * (point.y - row);
}

void CostMap::stepBack(int step, Layer& layer) {
    price(step);
    const auto movesBy = [this](int end) { return static_cast<int>(stepTime(job_, end) * job_.speed / 1000 / cell_); };
    const int first = movesBy(step), count = movesBy(step + 1) - first;
    work_ += layer.size() * (count + 2) / 16 + 32 * hazards_.size();
    // One move in three may be diagonal, which makes an octagon that is close to the circle of the target's speed.
    for (int move = first; move < first + count; ++move)
        relax(layer, move % 3 == 1, 1.0F / static_cast<float>(count));
    if (count == 0)
        std::ranges::transform(layer, costs_, layer.begin(), std::plus());
}

void CostMap::price(int step) {
    hazards_.clear();
    fixed_.gather(stepTime(job_, step), stepTime(job_, step + 1), cell_, hazards_);
    // In a crowd nothing is far from a hazard, so there it is enough to look near each.
    const double spacing = pointsAcross * cell_ / std::sqrt(static_cast<double>(hazards_.size()) + 1);
    const float range = std::min(static_cast<float>(std::max(spacing - 3 * cell_, 2 * cell_)), comfort::plenty);
    std::ranges::fill(costs_, range);
    for (const Hazard& hazard : hazards_) {
        // A gap between two grid points must not look shut.
        if (const Capsule footprint = footprintOf(hazard, job_.content().targetRadius); footprint.radius >= 0)
            stamp({footprint.from, footprint.to, footprint.radius - cell_ / 2}, range);
    }
    const float atRange = comfort::costOfClearance(range);
    float* costs = costs_.data();
    const float* placeCosts = placeCosts_.data();
    for (std::size_t i = 0, count = costs_.size(); i < count; ++i)
        costs[i] = comfort::costOfClearance(costs[i]) - atRange + placeCosts[i];
}

void CostMap::stamp(const Capsule& capsule, float range) {
    const Capsule inCells{capsule.from / cell_, capsule.to / cell_, (capsule.radius + range) / cell_};
    const double top = std::max(std::ceil(std::min(inCells.from.y, inCells.to.y) - inCells.radius), 0.0);
    const double bottom = std::min(std::max(inCells.from.y, inCells.to.y) + inCells.radius, rows_ - 1.0);
    if (top > bottom)
        return;
    const Vec2 way = inCells.to - inCells.from;
    const auto wayX = static_cast<float>(way.x), wayY = static_cast<float>(way.y);
    const float perLength = 1 / std::max(wayX * wayX + wayY * wayY, 1e-12F);
    const auto cell = static_cast<float>(cell_), radius = static_cast<float>(capsule.radius);
    for (int row = static_cast<int>(top); row <= bottom; ++row) {
        const auto [low, high] = inCells.boundsAt(row);
        if (high < 0 || low > columns_ - 1)
            continue;
        const int first = static_cast<int>(std::max(low + 1, 0.0));
        const int count = static_cast<int>(std::min(high, columns_ - 1.0)) - first + 1;
        const auto left = static_cast<float>(first - inCells.from.x), y = static_cast<float>(row - inCells.from.y);
        float* clearances = &costs_[indexOf(first, row)];
        for (int index = 0; index < (count + lanes - 1) / lanes * lanes; ++index) {
            const float x = left + static_cast<float>(index);
            const float along = std::min(std::max((x * wayX + y * wayY) * perLength, 0.0F), 1.0F);
            const float dx = x - wayX * along, dy = y - wayY * along;
            clearances[index] = std::min(clearances[index], std::sqrt(dx * dx + dy * dy) * cell - radius);
        }
    }
}

void CostMap::relax(Layer& layer, bool withDiagonals, float share) {
    const std::size_t first = indexOf(0, 0), count = indexOf(columns_ - 1, rows_ - 1) - first + 1;
    const float *here = &layer[first], *above = here - stride_, *below = here + stride_, *costs = &costs_[first];
    float* result = &spare_[first];
    const auto leastOfThree = [](const float* middle) { return std::min(std::min(middle[-1], middle[1]), *middle); };
    // The border stays high, as its cost is.
    for (std::size_t i = 0; withDiagonals && i < count; ++i)
        result[i] = std::min(std::min(leastOfThree(above + i), leastOfThree(below + i)), leastOfThree(here + i)) +
                    costs[i] * share;
    for (std::size_t i = 0; !withDiagonals && i < count; ++i)
        result[i] = std::min(std::min(above[i], below[i]), leastOfThree(here + i)) + costs[i] * share;
    layer.swap(spare_);
}

} // namespace arcsketch
