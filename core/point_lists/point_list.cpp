#include "core/point_lists/point_list.h"

#include "core/base/limit_checks.h"
#include "core/base/text.h"

#include <algorithm>

namespace arcsketch {

namespace {

std::optional<double> unitOf(const Columns& columns, Coordinate coordinate) {
    const std::optional<Column>& column = columns[coordinate];
    return column && !column->unit.isEmpty() ? std::optional(requireUnit(coordinate, column->unit)) : std::nullopt;
}

} // namespace

PointList::PointList(const Columns& columns)
    : lengthUnit_{unitOf(columns, AxisX).value_or(1), unitOf(columns, AxisY).value_or(1)},
      timeUnit_(unitOf(columns, AxisTime)) {}

void PointList::add(double x, double y, double time) {
    const Vec2 position{x * lengthUnit_.x, y * lengthUnit_.y};
    checkCoordinates(position);
    if (std::abs(time) > 1e20) // more than the nanoseconds since 1970
        throw Error(Text::tr("%1 is too large for a time").arg(time));
    stroke_.push_back({position, time});
}

double PointList::guessTimeUnit(Warnings& warnings) const {
    const double first = stroke_.front().time;
    const double step = (stroke_.back().time - first) / std::max<double>(1, stroke_.size() - 1);
    const bool whole = std::ranges::all_of(stroke_, [](const StrokePoint& p) { return p.time == std::floor(p.time); });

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
    if (!whole && step > 0 && step < 2 && step * stroke_.size() < 100)
        warnings << Text::tr("the times were read as milliseconds, and span only %1; if they are seconds, name them "
                             "\"time (s)\"")
                        .arg(stroke_.back().time - first);
    return 1;
}

Stroke PointList::finish(Warnings& warnings) {
    if (stroke_.empty())
        throw Error(Text::tr("there are no points; each needs an x and a y"));
    const double unit = timeUnit_ ? *timeUnit_ : guessTimeUnit(warnings), first = stroke_.front().time;
    for (StrokePoint& point : stroke_) // to the microsecond, so that every unit gives the same numbers
        point.time = std::round((point.time - first) * unit * 1000) / 1000;
    return std::move(stroke_);
}

} // namespace arcsketch
