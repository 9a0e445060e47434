#include "core/sketch/shapes.h"

#include "core/base/text.h"
#include "core/geometry/path_edits.h"
#include "core/sketch/lob.h"

#include <algorithm>

namespace arcsketch {

namespace {

using Values = std::span<const double>;
using std::numbers::pi;

/// A shape that is described along the x axis, from 0 to `size`, and then laid along the drag.
auto alongDrag(Path (*outline)(double size, Values values)) {
    return [outline](Vec2 from, Vec2 to, Values values) {
        Trajectory trajectory{outline(distance(from, to), values)};
        const Vec2 forward = normalized(to - from);
        transform(trajectory.path, {forward, across(forward), from});
        return trajectory;
    };
}

Node smoothNode(Vec2 position, Vec2 out) {
    return {position, -out, out};
}

Path withBareEnds(Path path) {
    path.nodes.front().in = path.nodes.back().out = {};
    return path;
}

/// The handle length with which a cubic follows `radians` of a unit circle.
double arcHandle(double radians) {
    return 4.0 / 3 * std::tan(radians / 4);
}

Path line(double size, Values values) {
    if (values[0] == 0)
        return {{{{0, 0}}, {{size, 0}}}};
    const double lift = -size * values[0] / 100 * 4 / 3;
    return {{{.out = {size / 3, lift}}, {.position = {size, 0}, .in = {-size / 3, lift}}}};
}

Trajectory lob(Vec2 from, Vec2 to, Values values) {
    return trajectoryOf({from, to, distance(from, to) * values[0] / 100, values[1]});
}

/// A node at each end and on each crest. `height` is the first crest's, and the rest alternate.
Path crests(double size, double waves, double height) {
    const int count = static_cast<int>(std::lround(2 * waves));
    Path path{{Node{}}};
    for (int i = 0; i < count; ++i)
        path.nodes.push_back({.position = {size * (i + 0.5) / count, i % 2 == 0 ? -height : height}});
    path.nodes.push_back({.position = {size, 0}});
    return path;
}

Path zigzag(double size, Values values) {
    Path path = crests(size, values[0], values[1]);
    for (Node& node : path.nodes)
        node.corner = true;
    return path;
}

Path wave(double size, Values values) {
    // The handles, in radians, of the cubics nearest to a sine: crest to crest, and both ends of zero to crest.
    constexpr double betweenCrests = 1.1442, atZero = 0.5123, atCrest = 0.5685;
    Path path = crests(size, values[0], values[1]);
    std::vector<Node>& nodes = path.nodes;
    Node &first = nodes[1], &last = nodes[nodes.size() - 2];
    const double radian = first.position.x / (pi / 2);
    for (Node& node : nodes)
        node = smoothNode(node.position, {betweenCrests * radian, 0});
    nodes.front().out = Vec2{radian, first.position.y} * atZero;
    nodes.back().in = Vec2{-radian, last.position.y} * atZero;
    last.out = {atCrest * radian, 0};
    first.in = -last.out;
    return withBareEnds(path);
}

Path spiral(double size, Values values) {
    const double sweep = 2 * pi * values[0], inner = size * values[1] / 100, growth = (size - inner) / sweep;
    const int count = static_cast<int>(std::ceil(4 * values[0]));
    Path path;
    for (int i = 0; i <= count; ++i) {
        const double turned = sweep * i / count, radius = inner + growth * turned;
        const Vec2 outward = unitAt(toDegrees(turned - sweep)), round = across(outward);
        path.nodes.push_back(
            smoothNode(outward * radius, (round * radius + outward * growth) * arcHandle(sweep / count)));
    }
    return withBareEnds(path);
}

Path circle(double size, Values values) {
    const double radius = size / 2, side = radius * values[0] / 100, handle = arcHandle(pi / 2);
    return {{smoothNode({0, 0}, {0, -side * handle}), smoothNode({radius, -side}, {radius * handle, 0}),
             smoothNode({size, 0}, {0, side * handle}), smoothNode({radius, side}, {-radius * handle, 0})},
            true};
}

Path eight(double size, Values values) {
    const double side = size * values[0] / 200;
    const Vec2 round{0, -0.6 * side}, turn{0.11 * size, 0}, crossing{0.24 * size, 0};
    const double nearLobe = 0.18 * size, farLobe = size - nearLobe;
    return {{smoothNode({0, 0}, round),
             {{nearLobe, -side}, -turn, crossing},
             {{farLobe, side}, -crossing, turn},
             smoothNode({size, 0}, round),
             {{farLobe, -side}, turn, -crossing},
             {{nearLobe, side}, crossing, -turn}},
            true};
}

Path boomerang(double size, Values values) {
    const double swing = size * values[0] / 200 / 0.593; // a lobe reaches this share of its far handle
    return {
        {{.out = {0.4 * size, -0.55 * swing}}, smoothNode({size, 0}, {0, swing}), {.in = {0.4 * size, 0.55 * swing}}}};
}

} // namespace

const std::vector<Shape>& shapes() {
    static const std::vector<Shape> all = [] {
        const ShapeParameter height{Text::tr("Height"), "px", -2000, 2000, 5, 40};
        const auto width = [](double initial) { return ShapeParameter{Text::tr("Width"), "%", -400, 400, 5, initial}; };
        const QString toTarget = Text::tr("Drag from the caster to the target.");
        const QString toFarSide =
            Text::tr("Drag from the start to the far side. A negative width goes round the other way.");
        return std::vector<Shape>{
            {"line", Text::tr("Line"), toTarget, {{Text::tr("Bend"), "%", -100, 100, 5, 0}}, false, alongDrag(line)},
            {"lob",
             Text::tr("Lob"),
             toTarget,
             {{Text::tr("Height"), "%", 1, 400, 5, 35}, {Text::tr("Gravity"), "px/s²", 10, 50000, 100, 1200}},
             true,
             lob},
            {"wave",
             Text::tr("Wave"),
             toTarget,
             {{Text::tr("Waves"), "", 0.5, 50, 0.5, 3}, height},
             false,
             alongDrag(wave)},
            {"zigzag",
             Text::tr("Zigzag"),
             toTarget,
             {{Text::tr("Zigzags"), "", 0.5, 50, 0.5, 3}, height},
             false,
             alongDrag(zigzag)},
            {"spiral",
             Text::tr("Spiral"),
             Text::tr("Drag from the centre to the outer end."),
             {{Text::tr("Turns"), "", 0.25, 50, 0.25, 3}, {Text::tr("Inner radius"), "%", 0, 100, 5, 0}},
             false,
             alongDrag(spiral)},
            {"circle", Text::tr("Circle"), toFarSide, {width(100)}, false, alongDrag(circle)},
            {"eight", Text::tr("Figure of eight"), toFarSide, {width(40)}, false, alongDrag(eight)},
            {"boomerang", Text::tr("Boomerang"), toFarSide, {width(35)}, false, alongDrag(boomerang)},
        };
    }();
    return all;
}

Trajectory makeShape(const Shape& shape, Vec2 from, Vec2 to, Values values) {
    if (distance(from, to) < 0.01)
        return {.path = {{{from}}}};
    std::vector<double> complete;
    for (const ShapeParameter& parameter : shape.parameters) {
        const double value = complete.size() < values.size() ? values[complete.size()] : parameter.initial;
        complete.push_back(std::clamp(value, parameter.min, parameter.max));
    }
    return shape.build(from, to, complete);
}

} // namespace arcsketch
