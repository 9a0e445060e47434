#include "app/render/placed_strip.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr double largestRadius = 1e6; // device pixels; beyond it floats can't tell neighbours apart

/// One end of a segment, in device pixels. Doubles keep a line in its place however far away its ends are.
struct End {
    Vec2 place;
    double radius;
    float r, g, b, a;
};

float unit(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

End endOf(const Ribbons::Point& point, const PaintView& view) {
    return {Vec2{point.x, point.y} * view.zoom + view.offset,
            std::min(std::abs(point.radius * view.zoom), largestRadius),
            unit(point.r),
            unit(point.g),
            unit(point.b),
            unit(point.a)};
}

End between(const End& from, const End& to, double fraction) {
    const auto mix = [&](auto a, auto b) { return decltype(a)(a + (b - a) * fraction); };
    return {mix(from.place, to.place), mix(from.radius, to.radius), mix(from.r, to.r),
            mix(from.g, to.g),         mix(from.b, to.b),           mix(from.a, to.a)};
}

/// Cuts off the parts that lie over `reach` outside the target. False if nothing is left.
bool cutToTarget(End& from, End& to, double reach, QSize target) {
    for (const auto& [axis, side] : {std::pair{&Vec2::x, target.width()}, {&Vec2::y, target.height()}}) {
        for (const auto& [end, other] : {std::pair{&from, &to}, {&to, &from}}) {
            const double here = end->place.*axis, there = other->place.*axis;
            const double inside = std::clamp(here, -reach, side + reach);
            if (inside == here)
                continue;
            if (inside < std::min(here, there) || inside > std::max(here, there))
                return false;
            *end = between(*other, *end, (inside - there) / (here - there));
            end->place.*axis = inside;
        }
    }
    return true;
}

std::optional<StripSegment> segmentOf(End from, End to, float squash, QSize target) {
    const double widest = std::max(from.radius, to.radius);
    const bool finite = std::isfinite(from.place.x + from.place.y + from.radius + to.place.x + to.place.y + to.radius);
    if (!finite || widest == 0 || from.a + to.a == 0 || !cutToTarget(from, to, widest + thinnestRadius, target))
        return std::nullopt;
    const auto ramp = [](double first, double last) { return Taper{float(first), float(last - first)}; };
    const float reach = std::max(float(std::max(from.radius, to.radius)), thinnestRadius);
    // Pixels are sampled at their centres.
    const auto pixelsOf = [](double a, double b, double margin, int side) {
        return std::pair{int(std::max(std::min(a, b) - margin + 0.5, 0.0)),
                         int(std::min(std::max(a, b) + margin + 0.5, double(side))) - 1};
    };
    const auto [left, right] = pixelsOf(from.place.x, to.place.x, reach, target.width());
    const auto [top, bottom] = pixelsOf(from.place.y, to.place.y, reach / squash, target.height());
    if (left > right || top > bottom)
        return std::nullopt;
    return StripSegment{.x = ramp(from.place.x - 0.5, to.place.x - 0.5),
                        .y = ramp(from.place.y - 0.5, to.place.y - 0.5),
                        .radius = ramp(from.radius, to.radius),
                        .r = ramp(from.r, to.r),
                        .g = ramp(from.g, to.g),
                        .b = ramp(from.b, to.b),
                        .a = ramp(from.a, to.a),
                        .reach = reach,
                        .squash = squash,
                        .box = {left, top, right, bottom}};
}

} // namespace

void placeStrip(std::span<const Ribbons::Point> points, const PaintView& view, QSize target,
                std::vector<StripSegment>& segments) {
    segments.clear();
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (const auto segment = segmentOf(endOf(points[index - 1], view), endOf(points[index], view), 1, target))
            segments.push_back(*segment);
    }
}

std::optional<StripSegment> placeShadow(const Shadow& shadow, const PaintView& view, QSize target) {
    const double squash = shadow.radii.x / shadow.radii.y;
    if (!std::isfinite(squash))
        return std::nullopt;
    const End centre = endOf(
        {float(shadow.centre.x), float(shadow.centre.y), float(shadow.radii.x), 0, 0, 0, float(shadow.alpha)}, view);
    return segmentOf(centre, centre, float(squash), target);
}

} // namespace arcsketch
