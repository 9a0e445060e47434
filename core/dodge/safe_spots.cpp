#include "core/dodge/safe_spots.h"

#include "core/base/text.h"
#include "core/dodge/barrage.h"

#include <ranges>

namespace arcsketch {

namespace {

constexpr double cellsAcross = 240; // of a square stage
constexpr double stillStep = 250;   // ms
constexpr int largestBlock = 16;    // cells across
constexpr std::uint64_t mostWork = 200'000'000;

void markHits(const Hazard& hazard, double targetRadius, SafeSpots& spots) {
    const Capsule swept{hazard.from, hazard.to, std::max(hazard.fromRadius, hazard.toRadius) + targetRadius};
    // The cells whose centres lie between two coordinates.
    const auto cellsIn = [](double low, double high, double cell, int count) {
        return std::pair(static_cast<int>(std::clamp(std::ceil(low / cell - 0.5), 0.0, count * 1.0)),
                         static_cast<int>(std::clamp(std::floor(high / cell + 0.5), 0.0, count * 1.0)));
    };
    const auto [top, bottom] = cellsIn(std::min(swept.from.y, swept.to.y) - swept.radius,
                                       std::max(swept.from.y, swept.to.y) + swept.radius, spots.cell.y, spots.rows);
    for (int row = top; row < bottom; ++row) {
        const auto [low, high] = swept.boundsAt(spots.centreOf(0, row).y);
        const auto [left, right] = cellsIn(low, high, spots.cell.x, spots.columns);
        for (int column = left; column < right; ++column) {
            const Vec2 centre = spots.centreOf(column, row);
            if (float& lasts = spots.lasts[row * spots.columns + column]; lasts > hazard.start)
                lasts = std::min(lasts, static_cast<float>(touchTime(hazard, {0, 0, centre, centre, targetRadius})));
        }
    }
}

/// When the response to a target that stands here first hits it. It looks no farther than `until`.
double timeOfResponseHit(Barrage& barrage, Vec2 place, double until) {
    RouteStep step{.placeAt = [place](double /*time*/) { return place; }};
    Barrage::SharedResponse response;
    constexpr double slack = 1e-3; // px: a missile ends just as it touches
    Hazards hazards;
    double hit = endless;
    do {
        step.since = step.until;
        step.until = std::min(step.since + stillStep, until);
        hazards.clear();
        barrage.gatherSettled(response, step, hazards);
        response = barrage.play(response, step, hazards);
        hit = touchTime(hazards, {0, 0, place, place, barrage.job().content().targetRadius + slack});
    } while (hit == endless && step.until < until);
    return hit;
}

/// Whether the places a few cells to each side are safe too.
bool hasRoom(const SafeSpots& spots, int cell) {
    constexpr int away = 3;
    const auto isSafe = [&](int right, int down) {
        const int column = std::clamp(cell % spots.columns + right, 0, spots.columns - 1);
        const int row = std::clamp(cell / spots.columns + down, 0, spots.rows - 1);
        return spots.lasts[row * spots.columns + column] == endless;
    };
    return isSafe(away, 0) && isSafe(-away, 0) && isSafe(0, away) && isSafe(0, -away);
}

/// `spots`, which has the fixed hazards, with the responses as well. Each block is played where it lasts longest.
SafeSpots withResponses(Barrage& barrage, SafeSpots spots, int block, const DodgeProgress& progress) {
    const Vec2 home = barrage.job().content().target;
    std::vector<int> cells, refuges;
    const auto centreOf = [&](int cell) { return spots.centreOf(cell % spots.columns, cell / spots.columns); };
    for (int top = 0; top < spots.rows; top += block) {
        for (int left = 0; left < spots.columns; left += block) {
            progress((top + block * 1.0 * left / spots.columns) / (spots.rows + block));
            cells.clear();
            for (int row = top; row < std::min(top + block, spots.rows); ++row) {
                for (int column = left; column < std::min(left + block, spots.columns); ++column)
                    cells.push_back(row * spots.columns + column);
            }
            const Vec2 middle = lerp(centreOf(cells.front()), centreOf(cells.back()), 0.5);
            const int best = std::ranges::max(
                cells, {}, [&](int cell) { return std::pair(spots.lasts[cell], -distance(centreOf(cell), middle)); });
            const Vec2 place = centreOf(best);
            const double until = std::min<double>(spots.lasts[best], spots.length);
            const auto hit =
                static_cast<float>(barrage.dependsOnRoute() ? timeOfResponseHit(barrage, place, until) : endless);
            for (const int cell : cells)
                spots.lasts[cell] = std::min(spots.lasts[cell], hit);
            if (spots.lasts[best] == endless)
                refuges.push_back(best);
        }
    }
    const auto drawback = [&](int cell) { return std::pair(!hasRoom(spots, cell), distance(centreOf(cell), home)); };
    if (!refuges.empty())
        spots.refuge = centreOf(std::ranges::min(refuges, {}, drawback));
    return spots;
}

} // namespace

double SafeSpots::safeShare() const {
    return static_cast<double>(std::ranges::count(lasts, endless)) / static_cast<double>(lasts.size());
}

double SafeSpots::longestHit() const {
    return std::ranges::max(lasts | std::views::transform([](float time) { return time < endless ? time : 0; }));
}

SafeSpots findSafeSpots(const DodgeJob& job, const DodgeProgress& progress) {
    Barrage barrage(job, Barrage::Start::Anywhere);
    const Vec2 stage = job.content().stage;
    const double size = std::sqrt(stage.x * stage.y) / cellsAcross;
    SafeSpots fixed{.length = job.length,
                    .columns = static_cast<int>(std::ceil(stage.x / size)),
                    .rows = static_cast<int>(std::ceil(stage.y / size))};
    fixed.cell = {stage.x / fixed.columns, stage.y / fixed.rows};
    fixed.lasts.assign(static_cast<std::size_t>(fixed.columns) * fixed.rows, endless);
    Hazards hazards;
    for (int step = 0; step == 0 || step * stillStep < job.length; ++step) {
        progress(0.2 * step * stillStep / std::max(job.length, stillStep));
        hazards.clear();
        barrage.fixed().gather(step * stillStep, std::min((step + 1) * stillStep, job.length), size / 2, hazards);
        for (const Hazard& hazard : hazards)
            markHits(hazard, job.content().targetRadius, fixed);
    }

    // The largest blocks show how slow the responses are. Half their size costs four times the work.
    const SafeSpots coarse =
        withResponses(barrage, fixed, largestBlock, [&](double fraction) { progress(0.2 + 0.1 * fraction); });
    int block = largestBlock;
    for (std::uint64_t work = 4 * barrage.work(); block > 1 && work <= mostWork; work *= 4)
        block /= 2;
    return block == largestBlock
               ? coarse
               : withResponses(barrage, fixed, block, [&](double fraction) { progress(0.3 + 0.7 * fraction); });
}

QString warningOf(const SafeSpots& spots) {
    if (!spots.refuge)
        return {};
    const double percent = 100 * spots.safeShare();
    const QString share = percent < 1 ? Text::tr("under 1%") : Text::tr("%L1%").arg(std::floor(percent));
    return Text::tr("Standing still beats it on %1 of the stage, such as at %2, %3")
        .arg(share)
        .arg(std::round(spots.refuge->x))
        .arg(std::round(spots.refuge->y));
}

} // namespace arcsketch
