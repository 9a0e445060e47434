#include "core/sketch/corners.h"

#include <algorithm>
#include <functional>
#include <map>

namespace arcsketch {

namespace {

// Radii, in tolerances. Any turn inside the near one is too small to draw as a curve.
constexpr double nearRadius = 2;
constexpr double farRadius = 6;

// Turns at the near radius, in degrees.
constexpr double leastTurn = 38;
constexpr double squareTurn = 85;   // a corner if it is pointed, whatever lies around it
constexpr double hairpinTurn = 125; // a corner even if it is rounded

// The share of a turn that a corner still makes at a smaller radius.
constexpr double nearShare = 0.62; // of the far turn; a circle makes a third
constexpr double tipShare = 0.66;  // of the near turn, at half its radius; a circle makes half

/// How sharply the trace turns at a guide, or 0 for no corner.
/// A bend turns further the wider one looks, while a corner turns as much at any radius.
double sharpness(const Trace& trace, std::size_t index) {
    const auto& guides = trace.guides();
    const double along = guides[index].along, nearReach = nearRadius * trace.tolerance();
    if (!trace.closed() && std::min(along, trace.length() - along) < 0.75 * nearReach)
        return 0;
    const double nearTurn = trace.turnAt(along, nearReach), size = std::abs(nearTurn);
    if (size < leastTurn)
        return 0;

    // A fast hand leaves points far apart, each of which looks like a corner until its neighbours are in view.
    const double gapBefore = distance(guides[index].position, guides[(index ? index : trace.lastGuide()) - 1].position);
    const double gap = std::min(gapBefore, guides[index + 1].along - along);
    const double farReach = std::max(farRadius * trace.tolerance(), 2.5 * gap);
    const double farTurn = trace.turnAt(along, farReach) * (nearTurn < 0 ? -1 : 1);
    const double tipTurn = trace.turnAt(along, nearReach / 2) * (nearTurn < 0 ? -1 : 1);
    const bool standsAlone = farTurn >= leastTurn && size >= nearShare * farTurn;
    const bool isPointed = tipTurn >= tipShare * size;
    const bool isCorner = size >= hairpinTurn || (isPointed && (standsAlone || size >= squareTurn));
    return isCorner ? size + tipTurn / 4 : 0;
}

} // namespace

std::vector<std::size_t> findCorners(const Trace& trace) {
    std::vector<std::pair<double, std::size_t>> candidates;
    for (std::size_t guide = trace.closed() ? 0 : 1; guide < trace.lastGuide(); ++guide) {
        if (const double score = sharpness(trace, guide); score > 0)
            candidates.emplace_back(score, guide);
    }
    std::ranges::sort(candidates, std::greater());

    // Every guide near a corner detects it, so only the sharpest is kept.
    const double apart = 1.4 * nearRadius * trace.tolerance();
    std::map<double, std::size_t> cornersByAlong;
    const auto isTaken = [&](double along) {
        const auto next = cornersByAlong.lower_bound(along - apart);
        return next != cornersByAlong.end() && next->first <= along + apart;
    };
    const double lap = trace.closed() ? trace.length() : 0;
    for (const auto& [score, guide] : candidates) {
        const double along = trace.guides()[guide].along;
        if (!isTaken(along) && !isTaken(along - lap) && !isTaken(along + lap))
            cornersByAlong.emplace(along, guide);
    }

    std::vector<std::size_t> corners;
    corners.reserve(cornersByAlong.size());
    for (const auto& [along, guide] : cornersByAlong)
        corners.push_back(guide);
    return corners;
}

} // namespace arcsketch
