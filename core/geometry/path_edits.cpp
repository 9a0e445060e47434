#include "core/geometry/path_edits.h"

#include "core/geometry/path_query.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr double atSegmentEnd = 1e-9;

bool isStraight(const Node& start, const Node& end) {
    return start.out == Vec2{} && end.in == Vec2{};
}

/// From the node to its neighbour on that side, or zero at the end of an open path.
Vec2 towardsNeighbour(const Path& path, std::size_t index, Handle side) {
    const std::size_t count = path.nodes.size();
    if (!path.closed && index == (side == Handle::In ? 0 : count - 1))
        return {};
    return path.nodes[(index + (side == Handle::In ? count - 1 : 1)) % count].position - path.nodes[index].position;
}

} // namespace

void makeSmooth(Path& path, std::size_t index) {
    Node& node = path.nodes[index];
    const Vec2 back = towardsNeighbour(path, index, Handle::In), ahead = towardsNeighbour(path, index, Handle::Out);
    const Vec2 in = node.in == Vec2{} ? back / 3 : node.in, out = node.out == Vec2{} ? ahead / 3 : node.out;
    Vec2 direction = normalized(out) - normalized(in);
    direction = normalized(length(direction) > 1e-9 ? direction : rotated(out, -90)); // a hairpin opens sideways
    node = {node.position, direction * -length(in), direction * length(out)};
}

void makeCorner(Path& path, std::size_t index) {
    Node& node = path.nodes[index];
    if (node.corner)
        node.in = node.out = {};
    node.corner = true;
}

void moveHandle(Node& node, Handle handle, Vec2 offset) {
    Vec2& moved = handle == Handle::In ? node.in : node.out;
    Vec2& other = handle == Handle::In ? node.out : node.in;
    if (isSmooth(node) && offset != Vec2{})
        other = normalized(offset) * -length(other);
    moved = offset;
}

void bendSegment(Path& path, PathPlace place, Vec2 moved) {
    const double u = std::clamp(place.u, 0.1, 0.9), v = 1 - u;
    Node& start = path.nodes[place.segment];
    Node& end = path.nodes[(place.segment + 1) % path.nodes.size()];
    const Vec2 push = moved / (3 * u * v * (u * u + v * v));
    moveHandle(start, Handle::Out, start.out + push * v);
    moveHandle(end, Handle::In, end.in + push * u);
}

void moveNodes(Path& path, const std::set<std::size_t>& indices, std::size_t held, Vec2 position) {
    const Vec2 start = path.nodes[held].position;
    for (const std::size_t index : indices)
        path.nodes[index].position = position + (path.nodes[index].position - start);
}

std::size_t insertNode(Path& path, PathPlace place) {
    const std::size_t next = (place.segment + 1) % path.nodes.size();
    if (place.u < atSegmentEnd)
        return place.segment;
    if (place.u > 1 - atSegmentEnd)
        return next;
    const auto [first, second] = path.segment(place.segment).split(place.u);
    Node node{first.p3};
    if (!isStraight(path.nodes[place.segment], path.nodes[next])) { // a polyline stays one
        path.nodes[place.segment].out = first.p1 - first.p0;
        node.in = first.p2 - first.p3;
        node.out = second.p1 - second.p0;
        path.nodes[next].in = second.p2 - second.p3;
    }
    path.nodes.insert(path.nodes.begin() + static_cast<std::ptrdiff_t>(place.segment) + 1, node);
    return place.segment + 1;
}

void appendSegment(Path& path, const Cubic& curve, bool corner) {
    path.nodes.back().out = curve.p1 - curve.p0;
    path.nodes.push_back({.position = curve.p3, .in = curve.p2 - curve.p3, .corner = corner});
}

void closePath(Path& path, double mergeWithin) {
    if (path.closed || path.nodes.size() < 2)
        return;
    const double gap = distance(path.nodes.front().position, path.nodes.back().position);
    if (gap <= mergeWithin && path.nodes.size() == 2)
        insertNode(path, {0, 0.5}); // one node could not hold the loop
    Node &first = path.nodes.front(), &last = path.nodes.back();
    path.closed = true;
    if (gap <= mergeWithin) {
        first.in = last.in;
        first.corner = first.corner || last.corner;
        path.nodes.pop_back();
        return;
    }
    if (first.in == Vec2{} && !first.corner)
        first.in = normalized(first.out) * (-gap / 3);
    if (last.out == Vec2{} && !last.corner)
        last.out = normalized(last.in) * (-gap / 3);
}

void reverse(Path& path) {
    std::reverse(path.nodes.begin() + (path.closed && !path.nodes.empty() ? 1 : 0), path.nodes.end());
    for (Node& node : path.nodes)
        std::swap(node.in, node.out);
}

void transform(Path& path, const Affine& affine) {
    for (Node& node : path.nodes)
        node = {affine.map(node.position), affine.mapVector(node.in), affine.mapVector(node.out), node.corner};
}

Path slice(const Path& path, PathPlace from, PathPlace to) {
    Path part{{{.position = path.at(from), .corner = from.u == 0 && path.nodes[from.segment].corner}}};
    for (std::size_t i = from.segment; i <= to.segment; ++i) {
        const double low = i == from.segment ? from.u : 0, high = i == to.segment ? to.u : 1;
        const Node& end = path.nodes[(i + 1) % path.nodes.size()];
        if (low == 0 && high == 1) { // copied, so that rounding leaves it as it was
            part.nodes.back().out = path.nodes[i].out;
            part.nodes.push_back({.position = end.position, .in = end.in, .corner = end.corner});
        } else if (high - low > atSegmentEnd) {
            appendSegment(part, path.segment(i).split(high).first.split(low / high).second, high == 1 && end.corner);
            if (high == 1)
                part.nodes.back().position = end.position;
        }
    }
    return part;
}

} // namespace arcsketch
