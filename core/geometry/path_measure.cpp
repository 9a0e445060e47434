#include "core/geometry/path_measure.h"

#include <algorithm>
#include <array>

namespace arcsketch {

namespace {

constexpr double accuracy = 1e-7;   // px, for each stretch
constexpr double negligible = 1e-7; // px: below this, a length is rounding noise
constexpr double endMargin = 1e-7;  // of u: a root this near an end is the end itself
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
            if (estimate > negligible)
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
        // What a step leaves undone goes with its square, so the last one needs no check.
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

Vec2 directionAt(const Cubic& curve, double u) {
    // Where one derivative vanishes, the next one gives the direction.
    const Vec2 second = curve.secondDerivative(u) * (u < 1 - endMargin ? 1 : -1);
    const Vec2 third = curve.secondDerivative(1) - curve.secondDerivative(0);
    for (const Vec2 derivative : {curve.derivative(u), second, third})
        if (dot(derivative, derivative) > negligible * negligible)
            return normalized(derivative);
    return {};
}

std::vector<double> monotoneSplits(const Cubic& curve) {
    const Vec2 c = curve.derivative(0), b = curve.secondDerivative(0), a = (curve.secondDerivative(1) - b) / 2;
    std::vector<double> splits{0, 1};
    for (const auto& roots : {unitRoots(a.x, b.x, c.x), unitRoots(a.y, b.y, c.y)})
        splits.insert(splits.end(), roots.begin(), roots.end());
    std::ranges::sort(splits);
    return splits;
}

std::vector<double> unitRoots(double a, double b, double c) {
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < 0)
        return {};
    // This form loses no digits when `a` is nearly 0. A division by zero gives no number in range.
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    std::vector<double> roots;
    for (const double root : {q / a, c / q})
        if (root > endMargin && root < 1 - endMargin)
            roots.push_back(root);
    return roots;
}

} // namespace arcsketch
