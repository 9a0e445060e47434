#pragma once

#include <cmath>
#include <numbers>

namespace arcsketch {

/// A point or a displacement in pixels, with y down. Angles are degrees, clockwise from +x.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2& operator+=(Vec2 other) { return *this = {x + other.x, y + other.y}; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = {x - other.x, y - other.y}; }
    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return a += b;
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return a -= b;
}
constexpr Vec2 operator-(Vec2 v) {
    return {-v.x, -v.y};
}
constexpr Vec2 operator*(Vec2 v, double factor) {
    return {v.x * factor, v.y * factor};
}
constexpr Vec2 operator*(double factor, Vec2 v) {
    return v * factor;
}
constexpr Vec2 operator/(Vec2 v, double divisor) {
    return {v.x / divisor, v.y / divisor};
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
/// Positive where the turn from `a` to `b` is clockwise.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 lerp(Vec2 a, Vec2 b, double fraction) {
    return a + (b - a) * fraction;
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
/// Zero stays zero.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec2{};
}

constexpr double toRadians(double degrees) {
    return degrees * (std::numbers::pi / 180);
}
constexpr double toDegrees(double radians) {
    return radians * (180 / std::numbers::pi);
}
/// Into (-180, 180].
inline double wrap180(double degrees) {
    return degrees - 360 * std::ceil((degrees - 180) / 360);
}
inline double angleOf(Vec2 v) {
    return wrap180(toDegrees(std::atan2(v.y, v.x)));
}
/// The short turn from `a` to `b`, in [-180, 180].
inline double turnBetween(Vec2 a, Vec2 b) {
    return toDegrees(std::atan2(cross(a, b), dot(a, b)));
}
inline Vec2 unitAt(double degrees) {
    return {std::cos(toRadians(degrees)), std::sin(toRadians(degrees))};
}
/// A quarter turn clockwise.
constexpr Vec2 across(Vec2 v) {
    return {-v.y, v.x};
}

/// `v` rotated by the direction of `unit`.
constexpr Vec2 turnedBy(Vec2 v, Vec2 unit) {
    return {v.x * unit.x - v.y * unit.y, v.x * unit.y + v.y * unit.x};
}

inline Vec2 rotated(Vec2 v, double degrees) {
    return turnedBy(v, unitAt(degrees));
}

} // namespace arcsketch
