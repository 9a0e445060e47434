#include "core/geometry/cubic.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr double endMargin = 1e-7; // of u: a root this near an end is the end itself

} // namespace

Vec2 directionAt(const Cubic& curve, double u) {
    // Where one derivative vanishes, the next one gives the direction.
    const Vec2 second = curve.secondDerivative(u) * (u < 1 - endMargin ? 1 : -1);
    const Vec2 third = curve.secondDerivative(1) - curve.secondDerivative(0);
    for (const Vec2 derivative : {curve.derivative(u), second, third})
        if (dot(derivative, derivative) > negligibleLength * negligibleLength)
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

std::vector<double> inflections(const Cubic& curve) {
    const Vec2 c = curve.derivative(0), b = curve.secondDerivative(0), a = (curve.secondDerivative(1) - b) / 2;
    return unitRoots(cross(b, a), 2 * cross(c, a), cross(c, b));
}

} // namespace arcsketch
