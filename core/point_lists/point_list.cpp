#include "core/point_lists/point_list.h"

#include "core/base/limit_checks.h"
#include "core/base/text.h"
#include "core/geometry/path_query.h"
#include "core/sketch/stroke_edits.h"

#include <algorithm>

namespace arcsketch {

namespace {

std::optional<double> unitOf(const Columns& columns, Coordinate coordinate) {
    const std::optional<Column>& column = columns[coordinate];
    return column && !column->unit.isEmpty() ? std::optional(requireUnit(coordinate, column->unit)) : std::nullopt;
}

/// Read as milliseconds, seconds make a flight too brief, too finely sampled or too fast for anything that is watched.
bool mayBeSeconds(const Stroke& stroke) {
    constexpr double briefest = 200, finestStep = 2, fastest = 3; // ms, ms, px/ms
    const double span = stroke.back().time - stroke.front().time;
    const double travelled = distancesAlong(stroke).back();
    return span > 0 && (span < briefest || span < finestStep * static_cast<double>(stroke.size() - 1) ||
                        travelled > fastest * span);
}

double guessTimeUnit(const Stroke& stroke, Warnings& warnings) {
    const double first = stroke.front().time;
    const double step = (stroke.back().time - first) / std::max<double>(1, stroke.size() - 1);
    const bool whole = std::ranges::all_of(stroke, [](const StrokePoint& p) { return p.time == std::floor(p.time); });

    // A time since 1970 shows its unit by its size.
    if (first >= 1e17)
        return 1e-6;
    if (first >= 1e14)
        return 1e-3;
    if (first >= 1e9 && first < 1e10 && step > 0) { // or the milliseconds since a computer started, weeks ago
        const bool seconds = step < (whole ? 4 : 60);
        if (whole)
            warnings << (seconds ? Text::tr("the times were read as seconds since 1970; if they are milliseconds, name "
                                            "them \"time (ms)\"")
                                 : Text::tr("the times were read as milliseconds; if they are seconds since 1970, name "
                                            "them \"time (s)\""));
        return seconds ? 1e3 : 1;
    }
    if (first < 1e9 && mayBeSeconds(stroke))
        warnings << Text::tr("the times were read as milliseconds, and span only %1; if they are seconds, name them "
                             "\"time (s)\"")
                        .arg(stroke.back().time - first);
    return 1;
}

void checkExtent(const std::vector<ListedPoint>& points, Warnings& warnings) {
    constexpr double smallest = 2; // px, which fractions from -1 to 1 stay within
    Bounds bounds{points.front().point.position, points.front().point.position};
    for (const ListedPoint& listed : points)
        bounds = including(bounds, listed.point.position);
    const double extent = std::max(bounds.size().x, bounds.size().y);
    if (extent > 0 && extent <= smallest)
        warnings << Text::tr("the points span only %1 px; if they are fractions of the screen, or in another unit, "
                             "convert them to pixels")
                        .arg(extent, 0, 'g', 3);
}

} // namespace

PointList::PointList(const Columns& columns, std::optional<double> timeUnit)
    : lengthUnit_{unitOf(columns, AxisX).value_or(1), unitOf(columns, AxisY).value_or(1)},
      timeUnit_(timeUnit ? timeUnit : unitOf(columns, AxisTime)) {}

void PointList::add(ListedPoint listed) {
    auto& [position, time] = listed.point;
    position = {position.x * lengthUnit_.x, position.y * lengthUnit_.y};
    checkCoordinates(position);
    if (std::abs(time) > 1e20) // more than the nanoseconds since 1970
        throw Error(Text::tr("%1 is too large for a time").arg(time));
    points_.push_back(std::move(listed));
}

std::vector<ListedTrack> PointList::finish(Warnings& warnings) {
    if (points_.empty())
        throw Error(Text::tr("there are no points; each needs an x and a y"));
    checkExtent(points_, warnings);
    std::vector<ListedTrack> tracks = splitIntoTracks(points_, warnings);
    const auto longest = std::ranges::max_element(tracks, {}, [](const ListedTrack& it) { return it.stroke.size(); });
    const double unit = timeUnit_ ? *timeUnit_ : guessTimeUnit(longest->stroke, warnings);
    for (ListedTrack& track : tracks) {
        const double first = track.stroke.front().time;
        for (StrokePoint& point : track.stroke) // to the microsecond, so that every unit gives the same numbers
            point.time = std::round((point.time - first) * unit * 1000) / 1000;
    }
    return tracks;
}

void LostPoints::report(Warnings& warnings) const {
    if (count_ > 0)
        warnings << Text::tr("%1: points without an x and a y were skipped, %2 in all").arg(firstPlace_).arg(count_);
}

} // namespace arcsketch
