#include "core/sketch/span.h"

#include "core/geometry/path_query.h"
#include "core/sketch/least_squares.h"

#include <algorithm>

namespace arcsketch {

namespace {

// Handle lengths as shares of the span's length. Shorter ones make a kink, and longer ones a cusp.
constexpr double shortestHandle = 0.1;
constexpr double longestHandle = 0.75;
constexpr double widestSwing = 0.8; // the tangent of the angle by which a loose handle may leave its hint

constexpr double slideWeight = 0.01; // points may slide along the curve, which converges far sooner than pinning them
constexpr double gapSlack = 0.15;    // of the gap between two points; a quarter is promised
constexpr int rounds = 5;

/// How much the curve at `u` follows each of its handles.
std::pair<double, double> handleWeights(double u) {
    return {3 * u * (1 - u) * (1 - u), 3 * u * u * (1 - u)};
}

double lengthOf(const Trace& trace, const Span& span) {
    return trace.guides()[span.to.guide].along - trace.guides()[span.from.guide].along;
}

/// One Gauss-Newton step towards the nearest place.
double nearer(const Cubic& curve, Vec2 point, double u) {
    const Vec2 velocity = curve.derivative(u);
    const double squaredSpeed = dot(velocity, velocity);
    return squaredSpeed > 0 ? u + std::clamp(dot(point - curve.at(u), velocity) / squaredSpeed, -0.2, 0.2) : u;
}

Span firstGuess(const Trace& trace, const Knot& from, const Knot& to) {
    Span span{from, to};
    const double size = lengthOf(trace, span);
    span.curve = {from.position, from.position + from.direction * (size / 3), to.position - to.direction * (size / 3),
                  to.position};
    span.guidePlaces.reserve(to.guide - from.guide + 1);
    for (std::size_t guide = from.guide; guide <= to.guide; ++guide)
        span.guidePlaces.push_back((trace.guides()[guide].along - trace.guides()[from.guide].along) / size);
    return span;
}

/// Solves for each handle's length and, where it is loose, its swing to the side.
void placeHandles(const Trace& trace, Span& span, double slide) {
    const Knot &from = span.from, &to = span.to;
    const Vec2 out = from.direction, in = -to.direction;
    const Vec2 outSide = from.loose ? across(out) : Vec2{}, inSide = to.loose ? across(in) : Vec2{};
    const Cubic bare{from.position, from.position, to.position, to.position};

    LeastSquares<4> problem;
    for (std::size_t guide = from.guide + 1; guide < to.guide; ++guide) {
        const double u = span.guidePlaces[guide - from.guide];
        const auto weights = handleWeights(u);
        const Vec2 wanted = trace.guides()[guide].position - bare.at(u);
        const auto measureAlong = [&](Vec2 axis, double weight) {
            const Vec2 first = axis * weights.first, second = axis * weights.second;
            problem.add({dot(out, first), dot(outSide, first), dot(in, second), dot(inSide, second)}, dot(wanted, axis),
                        weight);
        };
        const Vec2 tangent = normalized(span.curve.derivative(u));
        measureAlong(across(tangent), trace.weight(guide));
        measureAlong(tangent, trace.weight(guide) * slide);
    }

    // Where the points leave a choice, take even handles that follow their hints.
    const double size = lengthOf(trace, span);
    const double preference = trace.tolerance() * trace.tolerance() / size;
    for (const std::size_t handle : {0, 2}) {
        problem.pull(handle, size / 3, 0.5 * preference);
        problem.pull(handle + 1, 0, 0.5 * preference);
    }

    const auto solution = problem.solve();
    const auto handleOf = [&](Vec2 direction, double reach, double swing) {
        reach = std::clamp(reach, shortestHandle * size, longestHandle * size);
        return direction * reach + across(direction) * std::clamp(swing, -widestSwing * reach, widestSwing * reach);
    };
    span.curve.p1 = from.position + handleOf(out, solution[0], solution[1]);
    span.curve.p2 = to.position + handleOf(in, solution[2], solution[3]);
}

/// Slides each guide to its nearest place, in order, and returns the greatest distance.
double placeGuides(const Trace& trace, Span& span) {
    double worst = 0;
    span.cost = 0;
    for (std::size_t i = 1; i + 1 < span.guidePlaces.size(); ++i) {
        const Vec2 position = trace.guides()[span.from.guide + i].position;
        double& u = span.guidePlaces[i];
        u = std::clamp(nearer(span.curve, position, u), span.guidePlaces[i - 1], 1.0);
        const Vec2 miss = span.curve.at(u) - position;
        worst = std::max(worst, dot(miss, miss));
        span.cost += dot(miss, miss) * trace.weight(span.from.guide + i);
    }
    return std::sqrt(worst);
}

/// Proves that the curve from `low` to `high` stays within `reach` of the line from `a` to `b`.
/// `bend` bounds its second derivative, and so how far it can leave its own chord.
bool staysNear(const Cubic& curve, double bend, double low, double high, Vec2 a, Vec2 b, double reach) {
    const double atEnds = std::max(distanceToSegment(curve.at(low), a, b), distanceToSegment(curve.at(high), a, b));
    if (atEnds + bend * (high - low) * (high - low) / 8 <= reach)
        return true;
    if (atEnds > reach || high - low < 1e-4)
        return false;
    const double middle = (low + high) / 2;
    return staysNear(curve, bend, low, middle, a, b, reach) && staysNear(curve, bend, middle, high, a, b, reach);
}

bool keepsTolerance(const Trace& trace, const Span& span) {
    const Cubic& curve = span.curve;
    const double bend = std::max(length(curve.secondDerivative(0)), length(curve.secondDerivative(1)));
    const Vec2* points = &trace.points()[trace.guides()[span.from.guide].point];
    const std::vector<double>& places = span.pointPlaces;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!(distance(curve.at(places[i]), points[i]) <= trace.tolerance()))
            return false;
    }
    for (std::size_t i = 1; i < places.size(); ++i) {
        const double reach = trace.tolerance() + gapSlack * distance(points[i - 1], points[i]);
        if (!staysNear(curve, bend, places[i - 1], places[i], points[i - 1], points[i], reach))
            return false;
    }
    return true;
}

/// Puts each point between the guides on either side of it.
void placePoints(const Trace& trace, Span& span) {
    std::vector<double>& places = span.pointPlaces;
    for (std::size_t i = 0; i + 1 < span.guidePlaces.size(); ++i) {
        const Trace::Guide* guide = &trace.guides()[span.from.guide + i];
        places.push_back(span.guidePlaces[i]);
        for (std::size_t point = guide[0].point + 1; point < guide[1].point; ++point) {
            const double u = nearer(span.curve, trace.points()[point], places.back());
            places.push_back(std::clamp(u, places.back(), span.guidePlaces[i + 1]));
        }
    }
    places.push_back(1);
}

/// From one guide to the next the straight line always fits, so handles that are short enough do too.
Span shortSpan(const Trace& trace, const Knot& from, const Knot& to) {
    Span span = firstGuess(trace, from, to);
    bool arrived = false;
    for (std::size_t point = trace.guides()[from.guide].point; point < trace.guides()[to.guide].point; ++point) {
        arrived = arrived || distance(trace.points()[point], from.position) >= trace.guideSpacing();
        span.pointPlaces.push_back(arrived ? 1 : 0);
    }
    span.pointPlaces.push_back(1);
    for (int i = 0; i < 20 && !keepsTolerance(trace, span); ++i) {
        span.curve.p1 = lerp(span.curve.p1, from.position, 0.4);
        span.curve.p2 = lerp(span.curve.p2, to.position, 0.4);
    }
    return span;
}

/// Gives up once the guides are further than `hopeless` from the curve.
Span approximate(const Trace& trace, const Knot& from, const Knot& to, int roundCount, double hopeless) {
    Span span = firstGuess(trace, from, to);
    for (int round = 0; round < roundCount; ++round) {
        placeHandles(trace, span, round == 0 ? 1 : slideWeight);
        if (placeGuides(trace, span) > hopeless && round > 1)
            break;
    }
    return span;
}

} // namespace

Span nearestSpan(const Trace& trace, const Knot& from, const Knot& to) {
    return approximate(trace, from, to, 8 * rounds, INFINITY);
}

std::optional<Span> fitSpan(const Trace& trace, const Knot& from, const Knot& to) {
    const auto isOnGuide = [&](const Knot& knot) { return knot.position == trace.guides()[knot.guide].position; };
    if (to.guide == from.guide + 1 && isOnGuide(from) && isOnGuide(to))
        return shortSpan(trace, from, to);
    Span span = approximate(trace, from, to, rounds, 3 * trace.tolerance());
    placePoints(trace, span);
    if (!keepsTolerance(trace, span))
        return std::nullopt;
    return span;
}

Knot relaxedKnot(const Trace& trace, const Span& before, const Span& after) {
    enum Unknown : std::size_t { Shift, Turn, FirstHandle, Count = FirstHandle + 4 };
    Knot knot = after.from;
    const Vec2 side = across(knot.direction);
    const bool pinned = knot.guide == 0; // the start of a closed trace only turns

    LeastSquares<Count> problem;
    for (const Span* span : {&before, &after}) {
        const Cubic& curve = span->curve;
        const Vec2 out = curve.p1 - curve.p0, in = curve.p2 - curve.p3;
        const bool isAfter = span == &after;
        const std::size_t handle = FirstHandle + (isAfter ? 2 : 0);
        for (std::size_t guide = span->from.guide + 1; guide < span->to.guide; ++guide) {
            const double u = span->guidePlaces[guide - span->from.guide];
            const auto [first, second] = handleWeights(u);
            const Vec2 normal = across(normalized(curve.derivative(u)));
            const double toEnd = u * u * (3 - 2 * u);
            LeastSquares<Count>::Row row{};
            row[Shift] = pinned ? 0 : dot(side, normal) * (isAfter ? 1 - toEnd : toEnd);
            row[Turn] = dot(isAfter ? across(out) * first : across(in) * second, normal);
            row[handle] = dot(out, normal) * first;
            row[handle + 1] = dot(in, normal) * second;
            problem.add(row, dot(trace.guides()[guide].position - curve.at(u), normal), trace.weight(guide));
        }
    }
    const double size = lengthOf(trace, before) + lengthOf(trace, after);
    if (!pinned)
        problem.pull(Shift, dot(trace.guides()[knot.guide].position - knot.position, side), trace.weight(knot.guide));
    for (std::size_t unknown = Turn; unknown < Count; ++unknown)
        problem.pull(unknown, 0, 0.2 * size * trace.tolerance() * trace.tolerance());

    const auto solution = problem.solve();
    knot.position += side * solution[Shift];
    knot.direction = normalized(knot.direction + side * solution[Turn]);
    return knot;
}

} // namespace arcsketch
