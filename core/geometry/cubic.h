#pragma once

#include "core/geometry/vec2.h"

#include <utility>
#include <vector>

namespace arcsketch {

/// A cubic Bézier curve, with its parameter u from 0 to 1.
struct Cubic {
    Vec2 p0, p1, p2, p3;

    Vec2 at(double u) const {
        const double v = 1 - u;
        return p0 * (v * v * v) + p1 * (3 * v * v * u) + p2 * (3 * v * u * u) + p3 * (u * u * u);
    }

    Vec2 derivative(double u) const {
        const double v = 1 - u;
        return (p1 - p0) * (3 * v * v) + (p2 - p1) * (6 * v * u) + (p3 - p2) * (3 * u * u);
    }

    Vec2 secondDerivative(double u) const { return (p2 - p1 * 2 + p0) * (6 * (1 - u)) + (p3 - p2 * 2 + p1) * (6 * u); }

    std::pair<Cubic, Cubic> split(double u) const {
        const Vec2 a = lerp(p0, p1, u), b = lerp(p1, p2, u), c = lerp(p2, p3, u);
        const Vec2 ab = lerp(a, b, u), bc = lerp(b, c, u);
        const Vec2 middle = lerp(ab, bc, u);
        return {{p0, a, ab, middle}, {middle, bc, c, p3}};
    }
};

/// In px. Below this, a length is rounding noise.
constexpr double negligibleLength = 1e-7;

/// The unit direction in which `curve` leaves `u`, or arrives at its end. Zero where the curve is a point.
Vec2 directionAt(const Cubic& curve, double u);

/// 0, 1 and between them each parameter where `curve` turns back in x or y, in order. Cusps are among them.
std::vector<double> monotoneSplits(const Cubic& curve);

/// The real roots of a u² + b u + c that lie strictly between 0 and 1.
std::vector<double> unitRoots(double a, double b, double c);

/// The parameters strictly between 0 and 1 at which `curve` begins to bend the other way.
std::vector<double> inflections(const Cubic& curve);

} // namespace arcsketch
