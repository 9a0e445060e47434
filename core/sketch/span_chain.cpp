#include "core/sketch/span_chain.h"

#include "core/sketch/corners.h"

#include <algorithm>
#include <iterator>

namespace arcsketch {

namespace {

constexpr double tangentRadius = 3;    // in tolerances: a direction taken nearer than this is mostly noise
constexpr double tangentShare = 0.06;  // of a span's length
constexpr double slightestCorner = 36; // degrees

/// Zero where the trace is back at the same point.
Vec2 directionOver(const Trace& trace, double from, double to) {
    return normalized(trace.at(to) - trace.at(from));
}

/// Joins the two spans at `knot` instead, if they keep the tolerance at less than `cost`.
void tryKnot(const Trace& trace, Span& before, Span& after, const Knot& knot, double cost) {
    Knot arrival = knot;
    if (knot.guide == 0) // the seam of a closed trace
        arrival.guide = trace.lastGuide();
    std::optional<Span> first = fitSpan(trace, before.from, arrival);
    if (!first || first->cost >= cost)
        return;
    std::optional<Span> second = fitSpan(trace, knot, after.to);
    if (!second || first->cost + second->cost >= cost)
        return;
    before = std::move(*first);
    after = std::move(*second);
}

void relaxKnot(const Trace& trace, Span& before, Span& after) {
    tryKnot(trace, before, after, relaxedKnot(trace, before, after), before.cost + after.cost);
}

/// A corner at which the fitted curve hardly turns was a twitch of the hand.
void smoothIfSlight(const Trace& trace, Span& before, Span& after) {
    const Vec2 in = normalized(before.curve.p3 - before.curve.p2), out = normalized(after.curve.p1 - after.curve.p0);
    if (after.from.loose && std::abs(turnBetween(in, out)) < slightestCorner)
        tryKnot(trace, before, after, {after.from.guide, after.from.position, normalized(in + out)}, INFINITY);
}

/// A part of the trace with no corner inside it.
class Run {
public:
    /// The directions are fixed unless they are zero.
    Run(const Trace& trace, std::size_t first, std::size_t last, Vec2 departure, Vec2 arrival)
        : trace_(trace), first_(first), last_(last), departure_(departure), arrival_(arrival) {}

    std::vector<Span> fit() const {
        std::vector<Span> spans{longestSpan(knotAt(first_))};
        while (spans.back().to.guide != last_)
            spans.push_back(longestSpan(spans.back().to));
        // Each span now uses its whole tolerance. Evening out their errors gives a smoother curve.
        for (int pass = 0; pass < 2; ++pass)
            spans = evenedOut(std::move(spans));
        return spans;
    }

private:
    double along(std::size_t guide) const { return trace_.guides()[guide].along; }

    /// Takes the direction over more of the trace for a longer span, where a small error in it would carry far.
    Knot knotAt(std::size_t guide, double spanLength = 0) const {
        const Vec2 position = trace_.guides()[guide].position;
        const bool isEnd = guide == first_ || guide == last_;
        if (const Vec2 fixed = guide == first_ ? departure_ : arrival_; isEnd && fixed != Vec2{})
            return {guide, position, fixed};

        const double here = along(guide),
                     radius = std::max(tangentRadius * trace_.tolerance(), isEnd ? 0 : tangentShare * spanLength);
        double back = std::min(radius, here - along(first_)), ahead = std::min(radius, along(last_) - here);
        if (!isEnd)
            back = ahead = std::min(back, ahead);
        const Vec2 direction = directionOver(trace_, here - back, here + ahead);
        return {guide, position, direction == Vec2{} ? Vec2{1, 0} : direction, isEnd};
    }

    std::optional<Span> span(const Knot& from, const Knot& to) const {
        const bool wholeLoop = trace_.closed() && from.guide == 0 && to.guide == trace_.lastGuide();
        return wholeLoop ? std::nullopt : fitSpan(trace_, from, to); // a closed path needs two nodes
    }

    /// Doubles the span until it fails, then bisects. Stopping within 3% keeps the cost linear.
    Span longestSpan(const Knot& from) const {
        std::optional<Span> best;
        const auto reaches = [&](std::size_t count) {
            std::optional<Span> longer =
                span(from, knotAt(from.guide + count, along(from.guide + count) - along(from.guide)));
            if (longer)
                best = std::move(*longer);
            return longer.has_value();
        };
        const std::size_t most = last_ - from.guide;
        std::size_t good = 0, bad = most + 1;
        // One noisy knot can fail a span that a longer one would pass, so it takes two failures to stop.
        for (std::size_t count = 1, tried = 0, failures = 0; tried < most && failures < 2; count *= 2) {
            tried = std::min(count, most);
            if (reaches(tried)) {
                good = tried;
                bad = most + 1;
                failures = 0;
            } else if (++failures == 1) {
                bad = tried;
            }
        }
        while (bad - good > 1 + good / 32) {
            const std::size_t middle = (good + bad) / 2;
            (reaches(middle) ? good : bad) = middle;
        }
        return std::move(*best);
    }

    std::vector<Span> evenedOut(std::vector<Span> spans) const {
        std::vector<Span> result;
        for (Span& next : spans) {
            if (!result.empty()) {
                if (std::optional<Span> merged = span(result.back().from, next.to)) {
                    result.back() = std::move(*merged);
                    continue;
                }
                slideKnot(result.back(), next);
                relaxKnot(trace_, result.back(), next);
            }
            result.push_back(std::move(next));
        }
        return result;
    }

    void slideKnot(Span& before, Span& after) const {
        const std::size_t first = before.from.guide, here = after.from.guide, last = after.to.guide;
        const std::size_t back = here - first, ahead = last - here;
        for (const std::size_t guide : {here - back / 2, here - back / 4, here - back / 8, here + ahead / 4}) {
            if (guide != here)
                tryKnot(trace_, before, after,
                        knotAt(guide, std::min(along(guide) - along(first), along(last) - along(guide))),
                        before.cost + after.cost);
        }
    }

    const Trace& trace_;
    std::size_t first_, last_; ///< guides
    Vec2 departure_, arrival_;
};

} // namespace

std::vector<Span> chainSpans(const Trace& trace, Vec2 departure, Vec2 arrival) {
    std::vector<std::size_t> breaks = findCorners(trace);
    const bool startsAtCorner = !breaks.empty() && breaks.front() == 0;
    if (!startsAtCorner)
        breaks.insert(breaks.begin(), 0);
    breaks.push_back(trace.lastGuide());
    if (trace.closed()) {
        const double radius = std::min(tangentRadius * trace.tolerance(), trace.length() / 8);
        departure = arrival = startsAtCorner ? Vec2{} : directionOver(trace, -radius, radius);
    }

    std::vector<Span> spans;
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        const Run run(trace, breaks[i - 1], breaks[i], i == 1 ? departure : Vec2{},
                      i + 1 == breaks.size() ? arrival : Vec2{});
        std::ranges::move(run.fit(), std::back_inserter(spans));
    }
    for (std::size_t i = trace.closed() ? 0 : 1; i < spans.size(); ++i)
        smoothIfSlight(trace, spans[(i > 0 ? i : spans.size()) - 1], spans[i]);
    if (trace.closed() && !spans.front().from.loose)
        relaxKnot(trace, spans.back(), spans.front());
    return spans;
}

} // namespace arcsketch
