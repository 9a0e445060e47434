#include "core/edits/path_likeness.h"

#include "core/geometry/path_edits.h"
#include "core/geometry/path_query.h"

namespace arcsketch {

namespace {

constexpr double samePlace = 0.01; // px

/// Its nodes and the ends of their handles, measured from its start.
std::vector<Vec2> controlPoints(const Path& path) {
    std::vector<Vec2> points;
    for (const Node& node : path.nodes)
        for (const Vec2 handle : {Vec2(), node.in, node.out})
            points.push_back(node.position + handle - path.nodes.front().position);
    return points;
}

/// Worked out from three points that are far apart, and then tried on all.
std::optional<Affine> affineBetween(const Path& from, const Path& to) {
    const std::vector<Vec2> old = controlPoints(from), now = controlPoints(to);
    const auto farthest = std::ranges::max_element(old, {}, [](Vec2 point) { return length(point); }) - old.begin();
    const Vec2 u = old[farthest], newU = now[farthest];
    const auto widest =
        std::ranges::max_element(old, {}, [u](Vec2 point) { return std::abs(cross(u, point)); }) - old.begin();
    const bool isFlat = std::abs(cross(u, old[widest])) <= samePlace * length(u);
    const Vec2 v = isFlat ? across(u) : old[widest], newV = isFlat ? across(newU) : now[widest];
    const double area = cross(u, v);
    if (area == 0)
        return std::nullopt;
    Affine affine{(newU * v.y - newV * u.y) / area, (newV * u.x - newU * v.x) / area};
    if (!std::ranges::equal(old, now, [&](Vec2 a, Vec2 b) { return distance(affine.mapVector(a), b) <= samePlace; }))
        return std::nullopt;
    affine.offset = to.nodes.front().position - affine.mapVector(from.nodes.front().position);
    return affine;
}

} // namespace

std::optional<Path> transformedAlike(const Path& now, const Path& made, const Path& remade) {
    if (now == made)
        return remade;
    if (now.segmentCount() == 0 || now.nodes.size() != made.nodes.size() || now.closed != made.closed)
        return std::nullopt;
    Path backwards = made, result = remade;
    reverse(backwards);
    // A reversed wave is also one that was turned round, but their next changes differ.
    std::optional<Affine> affine = now == backwards ? std::nullopt : affineBetween(made, now);
    if (!affine) {
        affine = now == backwards ? Affine() : affineBetween(backwards, now);
        reverse(result);
    }
    if (!affine)
        return std::nullopt;
    transform(result, *affine);
    return result;
}

bool isStraight(const Path& path) {
    constexpr double slack = 0.05; // of its length, for an unsteady hand
    if (path.segmentCount() == 0 || path.closed)
        return false;
    const Vec2 start = path.nodes.front().position, chord = path.nodes.back().position - start;
    Path level = path;
    transform(level, Affine::rotation(-angleOf(chord), start));
    return boundsOf(level).size().y < slack * length(chord);
}

} // namespace arcsketch
