#include "core/sketch/stroke_ends.h"

#include "core/sketch/stroke_edits.h"
#include "core/sketch/trace.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr double hookTurn = 45;    // degrees between a hook and the stroke that follows it
constexpr double loopSize = 2.5;   // in reaches: how far from its start a loop has to go
constexpr double overshoot = 4;    // in reaches: how far past its start a loop may run
constexpr double straightOn = 25;  // degrees within which a gap continues the stroke, and is simply filled
constexpr double easedShare = 0.3; // of a loop's length, over which its end is led to its start

Trace traceOf(const Stroke& stroke, double tolerance) {
    std::vector<Vec2> points;
    points.reserve(stroke.size());
    for (const StrokePoint& point : stroke)
        points.push_back(point.position);
    return {std::move(points), tolerance};
}

void trimFirstHook(Stroke& stroke, double longestHook) {
    const Trace trace = traceOf(stroke, longestHook / 8);
    if (trace.length() < 5 * longestHook)
        return;

    // The hook ends where the stroke has turned most from the way it set off, and runs straight from there on.
    std::size_t end = 0;
    double best = 0;
    for (const Trace::Guide& guide : trace.guides()) {
        if (guide.along > longestHook)
            break;
        if (guide.along == 0)
            continue;
        const Vec2 onward = trace.at(guide.along + longestHook) - guide.position;
        const Vec2 arrival = guide.position - trace.at(guide.along - longestHook / 3);
        const double turn = std::abs(turnBetween(arrival, onward));
        const double laterTurn = std::abs(trace.turnAt(guide.along + longestHook, longestHook));
        const double score = turn + hookTurn * guide.along / longestHook;
        if (turn > hookTurn + std::min(laterTurn, hookTurn) / 2 && score > best) {
            best = score;
            end = guide.point;
        }
    }
    stroke.erase(stroke.begin(), stroke.begin() + static_cast<std::ptrdiff_t>(end));
}

} // namespace

void trimHooks(Stroke& stroke, double longestHook) {
    if (stroke.size() < 3 || longestHook <= 0)
        return;
    for (int end = 0; end < 2; ++end) {
        trimFirstHook(stroke, longestHook);
        std::ranges::reverse(stroke);
    }
    const double start = stroke.front().time;
    for (StrokePoint& point : stroke)
        point.time -= start;
}

bool closeIfLoop(Stroke& stroke, double reach) {
    if (stroke.size() < 4)
        return false;
    const Vec2 start = stroke.front().position;
    const auto gapAt = [&](std::size_t i) { return distance(stroke[i].position, start); };
    const auto isFar = [&](const StrokePoint& point) { return distance(point.position, start) > loopSize * reach; };
    if (std::ranges::none_of(stroke, isFar))
        return false;

    const std::vector<double> along = distancesAlong(stroke);
    const double retraced = std::min(overshoot * reach, along.back() / 6);
    const auto endsOver = [&](std::size_t i) { return distance(stroke[i].position, stroke.back().position) <= reach; };
    bool endsOnItsBeginning = false;
    for (std::size_t i = 0; along[i] <= retraced; ++i)
        endsOnItsBeginning = endsOnItsBeginning || endsOver(i);
    std::size_t last = stroke.size() - 1;
    for (std::size_t i = last; along.back() - along[i] <= retraced; --i) {
        if (gapAt(i) < gapAt(last))
            last = i;
    }
    if (!endsOnItsBeginning || gapAt(last) > reach)
        return false;

    stroke.resize(last + 1);
    const Vec2 end = stroke.back().position;
    const auto followsGap = [&](Vec2 way) { return std::abs(turnBetween(way, start - end)) < straightOn; };
    const Trace trace = traceOf(stroke, reach / 8);
    if (end != start && (followsGap(trace.at(reach) - start) || followsGap(end - trace.at(trace.length() - reach)))) {
        const double pace = (stroke.back().time - stroke.front().time) / along[last];
        stroke.push_back({start, stroke.back().time + pace * gapAt(last)});
    } else {
        leadEndTo(stroke, start, easedShare * along[last]);
    }
    return true;
}

} // namespace arcsketch
