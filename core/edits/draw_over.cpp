#include "core/edits/draw_over.h"

#include "core/geometry/path_edits.h"
#include "core/geometry/path_measure.h"
#include "core/geometry/path_query.h"
#include "core/sketch/fit.h"
#include "core/sketch/stroke_edits.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr double leadLength = 6;      // in reaches: the part of a stroke that is bent onto the path
constexpr double sharpestJoin = -0.3; // a cosine; a stroke that turns further back was meant as a corner
constexpr double straightJoin = 0.97; // a cosine; a join that is straighter needs no rounding

/// Where an end of the stroke meets the path.
struct Contact {
    double along = 0;     ///< px from the path's start
    double agreement = 0; ///< the cosine between the stroke's direction and the path's
};

/// The same contact for the stroke drawn the other way.
std::optional<Contact> opposite(std::optional<Contact> contact) {
    if (contact)
        contact->agreement = -contact->agreement;
    return contact;
}

/// The stroke runs the way the path does. The path is kept up to `leave`, and from `rejoin` on.
struct Splice {
    Stroke stroke;
    std::optional<Contact> leave, rejoin;
    bool closes = false; ///< the result is a loop from `rejoin` round to `leave`, and back by the stroke

    Splice turnedRound() const { return {reversed(stroke), opposite(rejoin), opposite(leave), closes}; }
};

PathPlace placeAt(const PathMeasure& measure, double along) {
    const auto [segment, u] = measure.parameterAt(along);
    return {segment, u < 1e-7 ? 0 : u > 1 - 1e-7 ? 1 : u};
}

/// For the stroke's first point. It snaps to a node nearby, which spares the path a sliver of a segment.
std::optional<Contact> contactOf(const Path& path, const PathMeasure& measure, const Stroke& stroke, double reach) {
    const Vec2 start = stroke.front().position;
    const NearestPoint nearest = *nearestPoint(path, start);
    if (nearest.distance > reach)
        return std::nullopt;
    double along = measure.distanceAt(nearest.place.segment, nearest.place.u);
    const double before = measure.distanceAt(nearest.place.segment, 0),
                 after = measure.distanceAt(nearest.place.segment, 1);
    if (std::min(along - before, after - along) < reach)
        along = along - before < after - along ? before : after;
    if (std::min(along, measure.length() - along) < reach)
        along = along < measure.length() / 2 ? 0 : measure.length();

    const auto isAway = [&](const StrokePoint& point) { return distance(point.position, start) > 2 * reach; };
    const Vec2 onward = std::find_if(stroke.begin(), stroke.end() - 1, isAway)->position - start;
    return Contact{along, dot(normalized(onward), measure.tangentAt(along))};
}

/// How far the middle of the stroke is from the middle of the part that it would replace.
double misfit(const PathMeasure& measure, const Splice& splice) {
    const std::vector<double> along = distancesAlong(splice.stroke);
    const Vec2 middle = splice.stroke[std::ranges::lower_bound(along, along.back() / 2) - along.begin()].position;
    const double lap = splice.rejoin->along < splice.leave->along ? measure.length() : 0;
    return distance(
        middle, measure.pointAt(std::fmod((splice.leave->along + splice.rejoin->along + lap) / 2, measure.length())));
}

/// Decides which way round a stroke goes that starts on the path, and which of its contacts count.
Splice oriented(Splice splice, const Path& path, const PathMeasure& measure, double reach) {
    const Contact leave = *splice.leave;
    const bool atStart = !path.closed && leave.along == 0, atEnd = !path.closed && leave.along == measure.length();
    if (!splice.rejoin)
        return atStart || (!atEnd && leave.agreement < 0) ? splice.turnedRound() : splice;

    const Contact rejoin = *splice.rejoin;
    const double agreement = leave.agreement + rejoin.agreement;
    if (std::abs(rejoin.along - leave.along) < 4 * reach && std::abs(agreement) > 1) // a loop-the-loop
        return agreement > 0 ? splice : splice.turnedRound();
    if (path.closed) {
        if (const Splice other = splice.turnedRound(); misfit(measure, other) < misfit(measure, splice))
            splice = other;
        splice.closes = splice.rejoin->along < splice.leave->along;
        return splice;
    }
    if ((atEnd && leave.agreement > 0) || (atStart && leave.agreement < 0)) { // it sets off outwards
        splice.closes = rejoin.along == measure.length() - leave.along;
        if (!splice.closes)
            splice.rejoin.reset();
        return atEnd ? splice : splice.turnedRound();
    }
    return rejoin.along < leave.along ? splice.turnedRound() : splice;
}

/// How many px of the path, of which `room` are left, give way to a curve where the stroke meets it at an angle.
double roundingAt(const Contact& contact, double room, const Stroke& stroke, double reach) {
    const bool isAngled = contact.agreement > sharpestJoin && contact.agreement < straightJoin;
    return isAngled ? std::min({2 * reach, room / 3, distancesAlong(stroke).back() / 4}) : 0;
}

/// Bends the stroke's end onto `contact`, and rounds it off from there to `target`, further along the path.
void landOn(Stroke& stroke, Vec2 contact, Vec2 target, double reach) {
    leadEndTo(stroke, contact, std::min(leadLength * reach, distancesAlong(stroke).back() / 2));
    const double radius = distance(contact, target), endTime = stroke.back().time;
    if (radius > 0) {
        while (stroke.size() > 1 && distance(stroke.back().position, contact) <= radius)
            stroke.pop_back();
        const StrokePoint last = stroke.back();
        const Vec2 entry = contact + normalized(last.position - contact) * radius;
        for (int i = 1; i <= 8; ++i) {
            const double u = i / 8.0;
            stroke.push_back(
                {lerp(lerp(entry, contact, u), lerp(contact, target, u), u), std::lerp(last.time, endTime, u)});
        }
    }
}

/// Joins two open paths, of which the second starts where the first ends.
void append(Path& path, const Path& next) {
    if (!path.nodes.empty()) {
        Node& joint = path.nodes.back();
        joint.out = next.nodes.front().out;
        joint.corner = false;
        joint.corner = !isSmooth(joint) && next.nodes.size() > 1 && path.nodes.size() > 1;
    }
    path.nodes.insert(path.nodes.end(), next.nodes.begin() + (path.nodes.empty() ? 0 : 1), next.nodes.end());
}

void append(Stroke& stroke, const Stroke& next) {
    if (next.empty())
        return;
    const double delay = (stroke.empty() ? 0 : stroke.back().time) - next.front().time;
    for (const StrokePoint& point : next)
        stroke.push_back({point.position, point.time + delay});
}

/// The stored stroke's points between two distances along the path. After a node edit they are laid onto the path.
Stroke storedPart(const Trajectory& trajectory, const PathMeasure& measure, double from, double to) {
    const Stroke& stroke = *trajectory.stroke;
    const std::shared_ptr<const FittedStroke> fit = fitOf(trajectory);
    if (fit->path.segmentCount() == 0)
        return {};
    const PathMeasure fittedMeasure(fit->path);
    Stroke part;
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const double fraction =
            fittedMeasure.distanceAt(fit->places[i].segment, fit->places[i].u) / fittedMeasure.length();
        const double along = std::min(fraction, 1.0) * measure.length();
        if (along >= from && along <= to)
            part.push_back({trajectory.nodesEdited ? measure.pointAt(along) : stroke[i].position, stroke[i].time});
    }
    return part;
}

void apply(Splice splice, Trajectory& trajectory, const PathMeasure& measure, double smooth, double reach) {
    const Path& old = trajectory.path;
    const auto between = [&](double from, double to) {
        return slice(old, placeAt(measure, from), placeAt(measure, to));
    };
    const double leave = splice.leave.value_or(Contact{}).along, rejoin = splice.rejoin.value_or(Contact{}).along;
    const double roomBefore = leave - (splice.closes ? rejoin : 0);
    const double roomAfter = (splice.closes ? leave : measure.length()) - rejoin;
    const double headEnd = splice.leave ? leave - roundingAt(*splice.leave, roomBefore, splice.stroke, reach) : 0;
    const double tailStart = splice.rejoin ? rejoin + roundingAt(*splice.rejoin, roomAfter, splice.stroke, reach) : 0;
    const double headStart = splice.closes ? tailStart : 0;
    const Path head = splice.leave ? between(headStart, headEnd) : Path{};
    const Path tail = splice.rejoin ? between(tailStart, measure.length()) : Path{};

    FitOptions options{smooth};
    if (splice.leave) {
        std::ranges::reverse(splice.stroke);
        landOn(splice.stroke, measure.pointAt(leave), measure.pointAt(headEnd), reach);
        std::ranges::reverse(splice.stroke);
        if (head.segmentCount() > 0 && splice.leave->agreement > sharpestJoin)
            options.departure = directionAt(head.segment(head.segmentCount() - 1), 1);
    }
    if (splice.rejoin) {
        landOn(splice.stroke, measure.pointAt(rejoin), measure.pointAt(tailStart), reach);
        if (tail.segmentCount() > 0 && splice.rejoin->agreement > sharpestJoin)
            options.arrival = directionAt(tail.segment(0), 0);
    }

    const bool keepsTail = splice.rejoin && !splice.closes;
    Path path = head;
    append(path, fitStroke(splice.stroke, options).path);
    if (keepsTail)
        append(path, tail);
    if (splice.closes || (old.closed && keepsTail))
        closePath(path);

    if (!trajectory.stroke->empty()) {
        Stroke stroke = splice.leave ? storedPart(trajectory, measure, headStart, headEnd) : Stroke{};
        append(stroke, splice.stroke);
        if (keepsTail)
            append(stroke, storedPart(trajectory, measure, tailStart, measure.length()));
        trajectory.stroke = std::move(stroke);
        trajectory.nodesEdited = true;
    }
    trajectory.path = std::move(path);
}

} // namespace

bool drawOver(Trajectory& trajectory, const Stroke& stroke, double smooth, double reach) {
    const Path& path = trajectory.path;
    if (path.segmentCount() == 0 || stroke.size() < 2 || distancesAlong(stroke).back() <= reach)
        return false;
    const PathMeasure measure(path);
    const Splice splice{stroke, contactOf(path, measure, stroke, reach),
                        opposite(contactOf(path, measure, reversed(stroke), reach))};
    if (measure.length() == 0 || (!splice.leave && !splice.rejoin))
        return false;
    apply(oriented(splice.leave ? splice : splice.turnedRound(), path, measure, reach), trajectory, measure, smooth,
          reach);
    return true;
}

} // namespace arcsketch
