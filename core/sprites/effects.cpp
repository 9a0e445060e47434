#include "core/sprites/effects.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace arcsketch::effects {

namespace {

constexpr Colour rgb(std::uint32_t hex) {
    return {(hex >> 16) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0, 1};
}

Colour faded(Colour colour, double opacity) {
    const double share = std::clamp(opacity, 0.0, 1.0);
    return {colour.r * share, colour.g * share, colour.b * share, colour.a * share};
}

Colour over(Colour top, Colour below) {
    const Colour rest = faded(below, 1 - top.a);
    return {top.r + rest.r, top.g + rest.g, top.b + rest.b, top.a + rest.a};
}

/// `colours` are opaque, and evenly spaced from 0 to 1.
Colour ramp(std::span<const Colour> colours, double at) {
    const double place = std::clamp(at, 0.0, 0.9999) * double(colours.size() - 1);
    const auto index = std::size_t(place);
    return over(faded(colours[index + 1], place - double(index)), colours[index]);
}

/// Eases from 0 at `from` to 1 at `to`, which may be the lesser.
double smoothStep(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// 1 at the centre, and nothing from `radius` on.
double glow(double distance, double radius) {
    const double rest = std::max(1 - distance / radius, 0.0);
    return rest * rest;
}

double wave(double turns) {
    return std::sin(toRadians(turns * 360));
}

/// From 0 to 1.
double chance(int a, int b) {
    std::uint32_t bits = std::uint32_t(a) * 0x9e3779b1U + std::uint32_t(b) * 0x85ebca77U + 0x1234567U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (bits >> 8) / double(1 << 24);
}

/// Smooth, from -0.5 to 0.5, and repeating along x every `period`, a power of two.
double noise(Vec2 point, int period) {
    const int x = int(std::floor(point.x)), y = int(std::floor(point.y));
    const double across = smoothStep(0, 1, point.x - x), down = smoothStep(0, 1, point.y - y);
    const auto row = [&](int at) {
        const double left = chance(x & (period - 1), at);
        return left + (chance((x + 1) & (period - 1), at) - left) * across;
    };
    const double top = row(y);
    return top + (row(y + 1) - top) * down - 0.5;
}

/// Noise that streams towards -x, and is back where it began when `phase` reaches 1.
double turbulence(Vec2 point, double phase) {
    const Vec2 moved{point.x + 4 * phase, point.y};
    return noise(moved, 4) + 0.5 * noise(moved * 2 + Vec2{0.3, 17.4}, 8);
}

constexpr std::array fire{rgb(0xb3141c), rgb(0xf5480f), rgb(0xff9419), rgb(0xffd54a), rgb(0xfffbe0)};

struct Puff {
    Vec2 centre;
    double radius;
    double lift; ///< towards the viewer
    double wear; ///< from 0 when it is whole to 1 when it is gone
};

/// Balls of burning gas that swell, cool into smoke and wear away.
class Billows {
public:
    explicit Billows(double phase) : phase_(phase), growth_(0.2 + 0.66 * (1 - std::pow(1 - phase, 5)) + 0.2 * phase) {
        for (int i = 0; i < std::ssize(puffs_); ++i) {
            const double out = std::sqrt(i / double(puffs_.size() - 1));
            const double wear = smoothStep(0.35 + 0.3 * out, 1.1 + 0.2 * chance(i, 2), phase);
            const double radius = (20 - 7 * out + 4 * chance(i, 1)) * growth_ * (1 - wear);
            puffs_[i] = {unitAt(i * 137.5 + 20) * (33 * out * growth_), radius, 6 * chance(i, 3), wear};
        }
    }

    Colour at(Vec2 point) const {
        const double outwards = length(point) / (52 * growth_);
        if (outwards > 1)
            return {};
        const double grain = turbulence(point / (11 * growth_) + Vec2{1.7, 9.2}, 0);
        double height = 0, depth = 0, lit = 0;
        for (const Puff& puff : puffs_) {
            const Vec2 away = point - puff.centre;
            const double edge = puff.radius + grain * 4 * growth_ * (1 - puff.wear);
            if (dot(away, away) >= edge * edge)
                continue;
            const double inside = edge - length(away);
            depth = std::max(depth, inside);
            if (const double top = std::sqrt(inside * 2 * puff.radius) + puff.lift; top > height) {
                height = top;
                lit = (inside - 0.25 * (away.x + away.y)) / (puff.radius + 2);
            }
        }
        const double heat = 1.15 - 1.85 * phase_ + 0.6 * lit + 0.2 * grain - 0.43 * outwards;
        constexpr std::array soot{rgb(0x38323f), rgb(0x7d7280)};
        const Colour colour = over(faded(ramp(fire, heat), smoothStep(-0.25, 0.08, heat)), ramp(soot, lit + 0.2));
        return faded(colour, smoothStep(0, 1.5, depth) * smoothStep(1.05, 0.55, phase_));
    }

private:
    double phase_;
    double growth_;
    std::array<Puff, 16> puffs_{};
};

/// `flown` is the share of their way that they have gone.
Colour embers(Vec2 point, double phase, double flown) {
    constexpr int count = 14;
    const double radius = length(point), tail = 3 + 20 * glow(phase, 0.8);
    if (radius < 46 * flown - tail || radius > 62 * flown)
        return {};
    const double turns = angleOf(point) / 360 * count;
    const int nearest = int(std::floor(turns));
    const double aside = toRadians((turns - nearest - 0.3 - 0.4 * chance(nearest, 4)) * 360 / count) * radius;
    const double head = (46 + 16 * chance(nearest, 5)) * flown;
    const double along = smoothStep(head - tail, head - 1.5, radius) * smoothStep(head, head - 1.5, radius);
    return faded(ramp(fire, 1.05 - phase),
                 along * smoothStep(1.5, 0.3, std::abs(aside)) * smoothStep(0.85, 0.5, phase));
}

} // namespace

Shader fireball(double phase) {
    return [phase](Vec2 point) {
        const double behind = std::max(-point.x, 0.0) / 46;
        const double sway = 3 * behind * wave(phase + point.x / 34);
        const double fromSpine = length({std::max(point.x, 0.0), point.y + sway}) / (10.5 - 3 * behind);
        const double licks = turbulence({point.x / 12, point.y / 3.6 + 5}, phase) * (0.12 + 0.95 * std::sqrt(behind));
        const double heat = (1 - fromSpine * fromSpine - 1.1 * behind + licks) * smoothStep(1, 0.8, behind);
        const double core = 0.5 * smoothStep(9, 1, length(point - Vec2{1.5, 0}));
        const Colour halo = faded(rgb(0xff5a14), 0.95 * glow(length({(point.x + 6) / 1.4, point.y}), 19));
        return over(faded(ramp(fire, 0.75 * heat + core), smoothStep(0, 0.22, heat)), halo);
    };
}

Shader flame(double phase) {
    return [phase](Vec2 point) {
        const double behind = -point.x / (33 + 3 * wave(2 * phase));
        const double width = 2.8 + 2.6 * smoothStep(-0.05, 0.25, behind);
        const double licks = turbulence({point.x / 9, point.y / 2.2 + 3}, phase) * 0.6 * smoothStep(0, 0.6, behind);
        const double heat = 1.1 - std::pow(point.y / width, 2) - 1.05 * behind + licks;
        const double core = smoothStep(1.2, 0.4, length({(point.x + 3) / 8, point.y / 2.2}));
        const Colour jet = over(faded(rgb(0xd6f1ff), core), faded(ramp(fire, heat), smoothStep(0, 0.35, heat)));
        const Colour halo = faded(rgb(0xff6a1a), 0.7 * glow(length({(point.x + 13) / 1.9, point.y}), 11));
        return over(faded(jet, smoothStep(1.5, -0.5, point.x) * smoothStep(-39, -33, point.x)), halo);
    };
}

Shader orb(double phase) {
    return [phase](Vec2 point) {
        constexpr std::array body{rgb(0x5f7dff), rgb(0x8fc4ff), rgb(0xe2f6ff), rgb(0xffffff)};
        const double radius = length(point), pulse = wave(phase);
        const double swirl = wave(angleOf(point) / 180 + radius / 9 - phase) * smoothStep(2, 6, radius);
        const double light = smoothStep(8.5, 2 + 0.6 * pulse, radius) + 0.2 * swirl;
        const Colour rim = faded(rgb(0xd9eeff), 0.9 * smoothStep(1.2, 0.2, std::abs(radius - 8.3)));
        const Colour halo = faded(rgb(0x6f8dff), (2.2 + 0.3 * pulse) * glow(radius, 16));
        return over(rim, over(faded(ramp(body, light), smoothStep(9, 8, radius)), halo));
    };
}

Shader halo(double phase) {
    return [pulse = wave(phase)](Vec2 point) {
        const double radius = length(point), x = std::abs(point.x), y = std::abs(point.y);
        const double rays = glow(x, 22 + 2 * pulse) * glow(y, 1.6) + glow(y, 22 - 2 * pulse) * glow(x, 1.6);
        return faded(rgb(0xffffff), 1.3 * glow(radius, 10 + 0.5 * pulse) + 0.6 * glow(radius, 24) + 0.4 * rays);
    };
}

Shader spark(double phase) {
    return [phase](Vec2 point) {
        const auto star = [](Vec2 at, double reach) {
            const double x = std::abs(at.x), y = std::abs(at.y);
            return 2.2 * (glow(x, reach) * glow(y, 2) + glow(y, reach) * glow(x, 2));
        };
        const double twinkle = wave(phase), radius = length(point);
        const double rays = star(point, 10.5 + 1.5 * twinkle) + 0.4 * star(rotated(point, 45), 6 - 1.5 * twinkle);
        return over(faded(rgb(0xfffdf5), rays + 1.5 * glow(radius, 4)), faded(rgb(0xffdfa0), 0.7 * glow(radius, 11)));
    };
}

Shader explosion(double phase) {
    return [phase, billows = Billows(phase), flown = 1 - 0.7 * std::pow(1 - phase, 4)](Vec2 point) {
        const double radius = length(point);
        const double front = 18 + 44 * (1 - glow(phase, 0.55));
        const double shock = smoothStep(front - 10, front, radius) * smoothStep(front + 1.5, front, radius);
        const Colour ring = faded(rgb(0xffd9a0), 0.7 * shock * shock * smoothStep(0.45, 0.05, phase));
        const Colour halo = faded(rgb(0xff7a1f), 1.7 * glow(radius, 63) * smoothStep(0.75, 0, phase));
        const Colour flash = faded(rgb(0xfffbe8), 3 * glow(radius, 36) * smoothStep(0.2, 0, phase));
        return over(flash, over(billows.at(point), over(embers(point, phase, flown), over(ring, halo))));
    };
}

Shader smoke(double phase) {
    return [phase, radius = 10 + 11 * (1 - glow(phase, 1))](Vec2 point) {
        constexpr std::array greys{rgb(0x8f93a3), rgb(0xcfd2dc), rgb(0xfafaff)};
        const auto thickness = [&](Vec2 at) {
            const double lumps = turbulence(rotated(at, 25 * phase) * 2.1 + Vec2{1.4, 6.3}, 0);
            return 1 - dot(at, at) + lumps * (0.5 + 0.5 * phase);
        };
        const Vec2 at = point / radius;
        const double here = thickness(at), lit = here - thickness(at - Vec2{0.12, 0.18});
        const double cover = smoothStep(0.1 + 0.4 * phase, 0.6 + 0.9 * phase, here) * smoothStep(1.12, 0.8, length(at));
        return faded(ramp(greys, 0.55 + 0.9 * lit), cover * smoothStep(1.05, 0.1, phase));
    };
}

} // namespace arcsketch::effects
