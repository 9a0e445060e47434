#pragma once

#include "../geometry/vec2.h"

namespace arcsketch {

/// Compilers work on all four with one instruction.
struct alignas(16) Float4 {
    float x = 0, y = 0, z = 0, w = 0;

    static Float4 of(double a, double b, double c, double d) {
        return {static_cast<float>(a), static_cast<float>(b), static_cast<float>(c), static_cast<float>(d)};
    }
    static Float4 of(Vec2 a, Vec2 b) { return of(a.x, a.y, b.x, b.y); }
    Float4 operator+(const Float4& other) const { return {x + other.x, y + other.y, z + other.z, w + other.w}; }
    Float4 operator*(const Float4& other) const { return {x * other.x, y * other.y, z * other.z, w * other.w}; }
    Float4 operator*(float factor) const { return {x * factor, y * factor, z * factor, w * factor}; }
};

} // namespace arcsketch
