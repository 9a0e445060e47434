#include "core/geometry/path_measure.h"

#include <algorithm>
#include <array>

namespace arcsketch {

namespace {

constexpr double accuracy = 1e-7; // px, for each stretch
constexpr int deepestSplit = 20;

/// Five-point Gauss-Legendre quadrature of the curve's speed.
double arcLength(const Cubic& curve, double from, double to) {
    constexpr std::array<std::array<double, 2>, 5> rule{{{-0.9061798459386640, 0.2369268850561891},
                                                         {-0.5384693101056831, 0.4786286704993665},
                                                         {0, 0.5688888888888889},
                                                         {0.5384693101056831, 0.4786286704993665},
                                                         {0.9061798459386640, 0.2369268850561891}}};
    const double middle = (from + to) / 2, half = (to - from) / 2;
    double sum = 0;
    for (const auto& [place, weight] : rule)
        sum += weight * length(curve.derivative(middle + half * place));
    return sum * half;
}

} // namespace

PathMeasure::PathMeasure(const Path& path) : marks_(1), start_(path.nodes.empty() ? Vec2{} : path.nodes[0].position) {
    for (std::size_t index = 0; index < path.segmentCount(); ++index) {
        const Cubic curve = segments_.emplace_back(path.segment(index));
        const std::vector<double> splits = monotoneSplits(curve);
        for (std::size_t i = 1; i < splits.size(); ++i) {
            const double estimate = arcLength(curve, splits[i - 1], splits[i]);
            if (estimate > negligibleLength)
                measure(index, splits[i - 1], splits[i], estimate, 0);
        }
    }
}

void PathMeasure::measure(std::size_t segment, double from, double to, double estimate, int depth) {
    const double middle = (from + to) / 2;
    const double first = arcLength(segments_[segment], from, middle);
    const double second = arcLength(segments_[segment], middle, to);
    if (depth < deepestSplit && std::abs(first + second - estimate) > accuracy) {
        measure(segment, from, middle, first, depth + 1);
        measure(segment, middle, to, second, depth + 1);
        return;
    }
    const double start = length();
    marks_.back() = {start, {segment, from}, to};
    marks_.push_back({start + estimate, {segment, to}, to});
}

double PathMeasure::distanceAt(std::size_t segment, double u) const {
    const auto next = std::ranges::upper_bound(marks_, std::pair(segment, u), {},
                                               [](const Mark& mark) { return std::pair(mark.at.segment, mark.at.u); });
    if (next == marks_.begin() || next == marks_.end())
        return next == marks_.end() ? length() : 0;
    const Mark& mark = *std::prev(next);
    if (mark.at.segment != segment || u >= mark.endU)
        return next->distance;
    return mark.distance + arcLength(segments_[segment], mark.at.u, u);
}

PathPlace PathMeasure::parameterAt(double distance) const {
    const auto next = std::ranges::upper_bound(marks_, std::max(distance, 0.0), {}, &Mark::distance);
    if (next == marks_.end())
        return marks_.back().at;
    const Mark& mark = *std::prev(next);
    const Cubic& curve = segments_[mark.at.segment];
    const double wanted = std::max(distance - mark.distance, 0.0);

    // Newton's method, kept inside a bracket because the speed is zero at a cusp.
    double low = mark.at.u, high = mark.endU;
    double u = low + (high - low) * wanted / (next->distance - mark.distance);
    for (int step = 0; step < 60; ++step) {
        const double miss = arcLength(curve, mark.at.u, u) - wanted;
        if (std::abs(miss) < accuracy / 100)
            break;
        (miss < 0 ? low : high) = u;
        const double newton = u - miss / arcsketch::length(curve.derivative(u));
        const bool isInside = newton > low && newton < high;
        // The error after a step goes with the square of the step, so a small enough one needs no check.
        if (isInside && (newton - u) * (newton - u) * arcsketch::length(curve.secondDerivative(u)) < accuracy / 100)
            return {mark.at.segment, newton};
        u = isInside ? newton : (low + high) / 2;
    }
    return {mark.at.segment, u};
}

Vec2 PathMeasure::pointAt(double distance) const {
    if (length() == 0)
        return start_;
    const auto [segment, u] = parameterAt(distance);
    return segments_[segment].at(u);
}

Vec2 PathMeasure::tangentAt(double distance) const {
    if (length() == 0)
        return {1, 0};
    const auto [segment, u] = parameterAt(distance);
    return directionAt(segments_[segment], u);
}

} // namespace arcsketch
