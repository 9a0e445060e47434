#pragma once

#include "core/point_lists/column_names.h"
#include "core/point_lists/tracks.h"

namespace arcsketch {

/// Gathers the points of a table or a JSON list into strokes. Its errors have no place; the reader adds that.
class PointList {
public:
    /// Takes the columns' units, unless `timeUnit` gives the milliseconds in one of the list's.
    explicit PointList(const Columns& columns, std::optional<double> timeUnit = {});

    /// In the list's own units.
    void add(ListedPoint listed);

    /// Times become milliseconds since each track's first point. Throws where there is no point.
    std::vector<ListedTrack> finish(Warnings& warnings);

private:
    std::vector<ListedPoint> points_;
    Vec2 lengthUnit_{1, 1};
    std::optional<double> timeUnit_;
};

/// Counts the points that have neither an x nor a y, as where a tracker lost its mark.
class LostPoints {
public:
    /// `point` is a row or a JSON value.
    void add(const auto& point) {
        if (count_++ == 0)
            firstPlace_ = point.place();
    }
    /// Adds one warning, if there are any.
    void report(Warnings& warnings) const;

private:
    std::size_t count_ = 0;
    QString firstPlace_;
};

} // namespace arcsketch
