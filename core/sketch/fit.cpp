#include "core/sketch/fit.h"

#include "core/geometry/path_edits.h"
#include "core/geometry/path_query.h"
#include "core/sketch/span_chain.h"

#include <algorithm>

namespace arcsketch {

/// A fit, and what it was made from.
struct KeptFit {
    Shared<Stroke> stroke;
    FitOptions options;
    FittedStroke result;
};

namespace {

constexpr double samePlace = 1e-6;    // px
constexpr double finestSmooth = 1e-3; // px; files keep no more than this
constexpr double margin = 0.99;       // of `smooth`, which leaves room for a file's rounding

/// The indices of the points that shape the curve.
std::vector<std::size_t> keptPoints(const Stroke& stroke, double spacing) {
    std::vector<std::size_t> kept{0};
    for (std::size_t i = 1; i < stroke.size(); ++i) {
        const double least = i + 1 == stroke.size() ? samePlace : std::max(spacing, samePlace);
        if (distance(stroke[kept.back()].position, stroke[i].position) >= least)
            kept.push_back(i);
    }
    return kept;
}

FittedStroke polylineThrough(const std::vector<Vec2>& points) {
    FittedStroke fitted{.places = {PathPlace{}}};
    for (const Vec2 point : points)
        fitted.path.nodes.push_back({.position = point, .corner = true});
    for (std::size_t segment = 0; segment + 1 < points.size(); ++segment)
        fitted.places.push_back({segment, 1});
    return fitted;
}

FittedStroke curveAlong(const Trace& trace, const FitOptions& options) {
    const std::vector<Vec2>& points = trace.points();
    if (trace.length() < samePlace) // a tremble that ends where it began
        return {.path = {{{points.front()}}}, .places = std::vector<PathPlace>(points.size())};

    const std::vector<Span> spans = chainSpans(trace, options.departure, options.arrival);
    FittedStroke fitted{.path = {{{points.front()}}}, .places = {PathPlace{}}};
    std::vector<Node>& nodes = fitted.path.nodes;
    for (const Span& span : spans) {
        for (std::size_t i = 1; i < span.pointPlaces.size(); ++i)
            fitted.places.push_back({nodes.size() - 1, span.pointPlaces[i]});
        appendSegment(fitted.path, span.curve, span.to.loose);
    }
    nodes.back().corner = nodes.back().corner && trace.closed();
    return fitted;
}

/// Makes one node of the two at which a loop starts and ends.
void joinEnds(Path& path) {
    path.closed = true;
    if (path.nodes.size() < 2)
        return;
    path.nodes.front().in = path.nodes.back().in;
    path.nodes.front().corner = path.nodes.back().corner;
    path.nodes.pop_back();
}

/// Puts each dropped point at its nearest place between the kept ones around it, which share a segment.
std::vector<PathPlace> placesOfAll(const Stroke& stroke, const std::vector<std::size_t>& kept,
                                   const FittedStroke& fitted) {
    std::vector<PathPlace> places;
    places.reserve(stroke.size());
    std::size_t next = 0;
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        if (next < kept.size() && kept[next] == i) {
            places.push_back(fitted.places[next++]);
        } else if (next == kept.size() || stroke[i].position == stroke[i - 1].position) {
            places.push_back(places.back());
        } else {
            const PathPlace limit = fitted.places[next];
            const double low = places.back().segment == limit.segment ? places.back().u : 0;
            const Cubic curve = fitted.path.segment(limit.segment);
            places.push_back({limit.segment, nearestParameter(curve, stroke[i].position, low, limit.u)});
        }
    }
    return places;
}

} // namespace

FittedStroke fitStroke(const Stroke& stroke, const FitOptions& options) {
    if (stroke.empty())
        return {.path = {.closed = options.closed}};
    const std::vector<std::size_t> kept = keptPoints(stroke, options.spacing);
    std::vector<Vec2> points;
    points.reserve(kept.size() + 1);
    for (const std::size_t index : kept)
        points.push_back(stroke[index].position);
    if (options.closed && distance(points.back(), points.front()) >= samePlace)
        points.push_back(points.front());

    FittedStroke fitted = options.smooth < finestSmooth || points.size() < 2
                              ? polylineThrough(points)
                              : curveAlong(Trace(std::move(points), options.smooth * margin, options.closed), options);
    if (options.closed)
        joinEnds(fitted.path);
    fitted.places =
        fitted.path.segmentCount() > 0 ? placesOfAll(stroke, kept, fitted) : std::vector<PathPlace>(stroke.size());
    return fitted;
}

std::shared_ptr<const FittedStroke> fitOf(const Trajectory& trajectory) {
    const FitOptions options{trajectory.smooth, trajectory.spacing, trajectory.path.closed};
    std::shared_ptr<const KeptFit> kept = trajectory.fit.get();
    if (!kept || kept->options != options || kept->stroke != trajectory.stroke) {
        kept = std::make_shared<KeptFit>(KeptFit{trajectory.stroke, options, fitStroke(*trajectory.stroke, options)});
        trajectory.fit.set(kept);
    }
    return {kept, &kept->result};
}

void refit(Trajectory& trajectory) {
    if (trajectory.stroke->empty())
        return;
    trajectory.fit = {}; // copies keep the old one
    trajectory.path = fitOf(trajectory)->path;
    trajectory.nodesEdited = false;
}

} // namespace arcsketch
