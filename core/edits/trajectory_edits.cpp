#include "core/edits/trajectory_edits.h"

#include "core/geometry/path_edits.h"
#include "core/geometry/path_measure.h"
#include "core/geometry/path_query.h"
#include "core/model/fields.h"
#include "core/sketch/span.h"
#include "core/sketch/stroke_edits.h"

namespace arcsketch {

namespace {

/// Sets the handles between two nodes so that one segment follows the `count` segments that lead from one to the other.
void bridge(const Path& path, std::size_t first, std::size_t count, Node& start, Node& end) {
    constexpr int samples = 24; // for each segment
    std::vector<Vec2> points{start.position};
    double size = 0;
    bool isPolyline = true;
    for (std::size_t i = 0; i < count; ++i) {
        const Cubic curve = path.segment((first + i) % path.nodes.size());
        isPolyline = isPolyline && curve.p1 == curve.p0 && curve.p2 == curve.p3;
        for (int sample = 1; sample <= samples; ++sample) {
            const Vec2 point = curve.at(1.0 * sample / samples);
            size += distance(points.back(), point);
            points.push_back(point);
        }
    }
    if (isPolyline || size == 0)
        return;

    const Trace trace(std::move(points), size / 5000);
    const Vec2 departure = directionAt(path.segment(first), 0);
    const Vec2 arrival = directionAt(path.segment((first + count - 1) % path.nodes.size()), 1);
    const Cubic curve = nearestSpan(trace, {0, start.position, departure, !isSmooth(start)},
                                    {trace.lastGuide(), end.position, arrival, !isSmooth(end)})
                            .curve;
    start.out = curve.p1 - curve.p0;
    end.in = curve.p2 - curve.p3;
}

/// The factor by which every length grows, if all grow alike.
std::optional<double> evenScaleOf(const Affine& affine) {
    const double scale = length(affine.xAxis);
    const bool isEven =
        std::abs(length(affine.yAxis) - scale) < 1e-9 && std::abs(dot(affine.xAxis, affine.yAxis)) < 1e-9;
    return isEven && scale > 0 ? std::optional(std::abs(scale - 1) < 1e-9 ? 1 : scale) : std::nullopt;
}

/// False where the field's range cuts the result short.
bool scaleField(double& value, const QString& key, double scale) {
    const double wanted = value * scale;
    value = std::min(wanted, findField<Trajectory>(key)->max);
    return value == wanted;
}

/// The easing that retraces this one from its end.
Easing mirrored(const Easing& easing) {
    if (const auto handles = easing.handles())
        return Easing::bezier({1 - (*handles)[2], 1 - (*handles)[3], 1 - (*handles)[0], 1 - (*handles)[1]});
    const QString name = easing.name();
    if (name.startsWith("out"))
        return *Easing::parse("in" + name.mid(3));
    if (name.startsWith("in") && !name.startsWith("inOut"))
        return *Easing::parse("out" + name.mid(2));
    return easing;
}

Track<double> playedBackwards(const Track<double>& progress) {
    Track<double> result;
    for (std::size_t i = progress.size(); i-- > 0;) {
        const double at = 1 - progress[i].at;
        const Easing leadIn = i > 0 ? progress[i - 1].easing : Easing();
        result.push_back({at, 1 - progress[i].value, mirrored(leadIn)});
        if (leadIn.isHold() && progress[i - 1].value != progress[i].value) // backwards, it jumps first and then waits
            result.push_back({at, 1 - progress[i - 1].value, leadIn});
    }
    return result;
}

} // namespace

void editPath(Trajectory& trajectory, const std::function<void(Path&)>& change) {
    const Path before = trajectory.path;
    change(trajectory.path);
    trajectory.nodesEdited = trajectory.nodesEdited || trajectory.path != before;
}

void replacePath(Trajectory& trajectory, const Trajectory& drawn) {
    trajectory.path = drawn.path;
    trajectory.stroke = drawn.stroke;
    trajectory.smooth = drawn.smooth;
    trajectory.spacing = drawn.spacing;
    trajectory.nodesEdited = false;
    trajectory.fit = drawn.fit;
}

void deleteNodes(Trajectory& trajectory, const std::set<std::size_t>& indices) {
    const Path& old = trajectory.path;
    Path path{.closed = old.closed};
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < old.nodes.size(); ++i) {
        if (!indices.contains(i)) {
            kept.push_back(i);
            path.nodes.push_back(old.nodes[i]);
        }
    }
    if (kept.size() == old.nodes.size())
        return;
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        const std::size_t next = (i + 1) % kept.size();
        const std::size_t count = (kept[next] + old.nodes.size() - kept[i]) % old.nodes.size();
        if (count > 1)
            bridge(old, kept[i], count, path.nodes[i], path.nodes[next]);
    }
    if (!path.closed && !kept.empty())
        path.nodes.front().in = path.nodes.back().out = {};
    trajectory.path = std::move(path);
    trajectory.nodesEdited = !trajectory.stroke->empty();
}

void transform(Trajectory& trajectory, const Affine& affine) {
    transform(trajectory.path, affine);
    if (trajectory.stroke->empty())
        return;
    trajectory.fit = {}; // copies keep the old one
    for (StrokePoint& point : trajectory.stroke.edit())
        point.position = affine.map(point.position);
    const std::optional<double> scale = evenScaleOf(affine);
    if (!scale || !scaleField(trajectory.smooth, "smooth", *scale) ||
        !scaleField(trajectory.spacing, "spacing", *scale))
        trajectory.nodesEdited = true;
}

void transform(Clip& clip, const Affine& affine, Strokes strokes) {
    if (Trajectory* trajectory = clip.as<Trajectory>()) {
        if (trajectory->path.nodes.empty())
            trajectory->path.nodes.emplace_back(); // with none it stays at 0,0
        if (strokes == Strokes::Move)
            transform(*trajectory, affine);
        else
            transform(trajectory->path, affine);
    }
    for (std::optional<Vec2>* anchor : {&clip.from, &clip.to}) {
        if (*anchor)
            *anchor = affine.map(**anchor);
    }
}

void reverse(Trajectory& trajectory) {
    reverse(trajectory.path);
    trajectory.progress = playedBackwards(trajectory.progress);
    if (trajectory.stroke->empty())
        return;
    trajectory.stroke = reversed(*trajectory.stroke);
    trajectory.fit = {};
    trajectory.nodesEdited = true; // a fit from the other end would put its nodes elsewhere
}

void reverse(Clip& clip) {
    if (Trajectory* trajectory = clip.as<Trajectory>()) {
        reverse(*trajectory);
        std::swap(clip.from, clip.to);
    }
}

} // namespace arcsketch
