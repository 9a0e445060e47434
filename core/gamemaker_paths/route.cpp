#include "core/gamemaker_paths/route.h"

#include "core/geometry/path_edits.h"
#include "core/importing/imported_clips.h"

namespace arcsketch::gamemaker {

namespace {

constexpr int curvedFrom = 4;     // the precision from which the engine's polyline looks like its spline
constexpr double shortestLeg = 4; // px: the engine halves no piece whose leg is this short

Waypoint between(const Waypoint& a, const Waypoint& b, double fraction = 0.5) {
    return {lerp(a.position, b.position, fraction), a.speed + (b.speed - a.speed) * fraction};
}

/// A quadratic Bézier curve, which de Casteljau's method halves.
struct Piece {
    Waypoint start, control, end;

    Waypoint middle() const { return between(between(start, control), between(control, end)); }
    Piece firstHalf() const { return {start, between(start, control), middle()}; }
    Piece secondHalf() const { return {middle(), between(control, end), end}; }
    bool halvesFirstHalf() const { return distance(start.position, control.position) > shortestLeg; }
    bool halvesSecondHalf() const { return distance(control.position, end.position) > shortestLeg; }
};

Leg legThrough(const Waypoint& a, const Waypoint& b, const Waypoint& c, const Waypoint& d) {
    return {{a.position, b.position, c.position, d.position}, {{a.speed}, {b.speed}, {c.speed}, {d.speed}}};
}

Leg straight(const Waypoint& from, const Waypoint& to) {
    return legThrough(from, from, to, to);
}

/// The uniform quadratic B-spline: a piece round each point, between the middles of its two sides.
std::vector<Piece> piecesOf(const PathAsset& asset) {
    const std::size_t count = asset.points.size();
    const auto point = [&](std::size_t i) { return asset.points[i % count]; };
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i + (asset.closed ? 0 : 2) < count; ++i)
        pieces.push_back({between(point(i), point(i + 1)), point(i + 1), between(point(i + 1), point(i + 2))});
    return pieces;
}

void addHalvingPoints(const Piece& piece, int halvings, std::vector<Waypoint>& points) {
    if (halvings > 1 && piece.halvesFirstHalf())
        addHalvingPoints(piece.firstHalf(), halvings - 1, points);
    points.push_back(piece.middle());
    if (halvings > 1 && piece.halvesSecondHalf())
        addHalvingPoints(piece.secondHalf(), halvings - 1, points);
}

std::vector<Leg> polylineRoute(const PathAsset& asset) {
    std::vector<Waypoint> points = asset.points;
    if (asset.smooth) {
        points.resize(asset.closed ? 0 : 1);
        for (const Piece& piece : piecesOf(asset)) {
            addHalvingPoints(piece, asset.precision, points);
            checkImportedNodes(points.size());
        }
        if (!asset.closed)
            points.push_back(asset.points.back());
    }
    std::vector<Leg> route;
    for (std::size_t i = 0; i + (asset.closed ? 0 : 1) < points.size(); ++i)
        route.push_back(straight(points[i], points[(i + 1) % points.size()]));
    return route;
}

/// The engine starts a loop at its first halving point, a little way into the first piece.
void startAsTheEngineDoes(std::vector<Leg>& loop, Piece first, int precision) {
    double u = 0.5;
    for (; precision > 1 && first.halvesFirstHalf(); --precision, first = first.firstHalf())
        u /= 2;
    const auto curves = loop.front().curve.split(u), speeds = loop.front().speeds.split(u);
    loop.front() = {curves.second, speeds.second};
    loop.push_back({curves.first, speeds.first});
}

std::vector<Leg> splineRoute(const PathAsset& asset) {
    const std::vector<Piece> pieces = piecesOf(asset);
    std::vector<Leg> route;
    route.reserve(pieces.size() + 2);
    for (const auto& [start, control, end] : pieces)
        route.push_back(legThrough(start, between(start, control, 2.0 / 3), between(end, control, 2.0 / 3), end));
    if (asset.closed) {
        startAsTheEngineDoes(route, pieces.front(), asset.precision);
        return route;
    }
    // The straight leads get handles too, so that the nodes where they meet the curve are smooth.
    const auto lead = [](const Waypoint& from, const Waypoint& to) {
        return legThrough(from, between(from, to, 1.0 / 3), between(from, to, 2.0 / 3), to);
    };
    route.insert(route.begin(), lead(asset.points.front(), pieces.front().start));
    route.push_back(lead(pieces.back().end, asset.points.back()));
    return route;
}

} // namespace

std::vector<Leg> routeOf(const PathAsset& asset) {
    if (asset.points.size() < 2)
        return {};
    const bool hasPieces = asset.closed || asset.points.size() > 2;
    return asset.smooth && hasPieces && asset.precision >= curvedFrom ? splineRoute(asset) : polylineRoute(asset);
}

Path pathAlong(const std::vector<Leg>& route) {
    Path path;
    for (const Leg& leg : route) {
        if (path.nodes.empty())
            path.nodes.push_back({leg.curve.p0});
        appendSegment(path, leg.curve);
    }
    return path;
}

} // namespace arcsketch::gamemaker
