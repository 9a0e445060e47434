#include "core/dodge/dodge.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/dodge/comfort.h"
#include "core/dodge/proof.h"
#include "core/dodge/replay.h"
#include "core/dodge/route_search.h"

namespace arcsketch {

namespace {

/// Tries the proof on finer grids. They are slow, so it looks only around the time at which the search stuck.
std::optional<Trap> findTrapNear(const Barrage& barrage, double time, const DodgeProgress& progress) {
    constexpr double lookBack = 12'000, lookAhead = 3000; // ms, at a fineness of 1
    for (const int fineness : {2, 4}) {
        const ProofScope scope{std::max(time - lookBack / fineness, 0.0), time + lookAhead / fineness, fineness};
        if (std::optional<Trap> trap = findTrap(barrage, scope, progress))
            return trap;
    }
    return std::nullopt;
}

QString seconds(double ms) {
    return QString("%L1").arg(ms / 1000, 0, 'f', ms < 1000 ? 2 : 1);
}

} // namespace

DodgeResult solveDodge(const DodgeJob& job, const DodgeProgress& progress) {
    const Vec2 start = job.content().target, stage = job.content().stage;
    if (start.x < 0 || start.y < 0 || start.x > stage.x || start.y > stage.y)
        throw Error(Text::tr("the target starts at %1, %2, which is off the stage").arg(start.x).arg(start.y));
    double done = 0;
    const auto part = [&](double first, double last) -> DodgeProgress {
        return [&, first, last](double fraction) { progress(done = std::max(done, std::lerp(first, last, fraction))); };
    };
    const DodgeProgress searching = part(0.2, 0.7), waiting = part(0, 0);
    Barrage barrage(job, Barrage::Start::AtTarget);
    CostMap costs(job, barrage.fixed(), part(0, 0.2));
    RouteSearch search(barrage, costs);
    bool isThrough = search.run(searching);
    std::optional<Trap> trap = isThrough ? std::nullopt : findTrap(barrage, {.until = job.length}, waiting);
    constexpr double nearlyTrapped = 500; // ms; a route that lasts until then is worth watching
    while (!isThrough && !(trap && search.lasted() + nearlyTrapped > trap->time) && search.widen())
        isThrough = search.run(searching);
    if (isThrough)
        search.improve(part(0.7, 0.9));
    else if (!trap)
        trap = findTrapNear(barrage, search.lasted(), waiting);

    DodgeResult result{.route = search.route()};
    Replay replayed = replay(job, result.route, part(0.9, 1));
    result.peak = replayed.peak;
    result.misses = std::move(replayed.misses);
    result.tightest = std::ranges::min(result.misses, {}, &Miss::clearance);
    if (replayed.firstHit == endless) {
        result.verdict = Verdict::Dodgeable;
        result.until = job.length;
    } else if (trap) {
        result.verdict = Verdict::Impossible;
        result.until = trap->time;
        result.walls = std::move(trap->walls);
    } else {
        result.until = replayed.firstHit;
    }
    return result;
}

QString spelledClearance(double clearance) {
    return Text::tr("%L1 px").arg(clearance, 0, 'f', clearance < 0.1 ? 2 : clearance < 3 ? 1 : 0);
}

QString describe(const DodgeResult& result) {
    const double clearance = result.tightest.clearance;
    if (result.verdict == Verdict::Impossible)
        return Text::tr("Impossible: every way is shut by %1 s").arg(seconds(result.until));
    if (result.verdict == Verdict::Unknown)
        return Text::tr("No way through was found: the best route lasts %1 s").arg(seconds(result.until));
    if (clearance == endless)
        return Text::tr("Dodgeable: nothing in it can hit");
    if (clearance >= comfort::enough)
        return Text::tr("Dodgeable with ease: nothing comes within %1").arg(spelledClearance(std::floor(clearance)));
    return Text::tr("Dodgeable, with %1 to spare at %2 s")
        .arg(spelledClearance(clearance), seconds(result.tightest.time));
}

} // namespace arcsketch
