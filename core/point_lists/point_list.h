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

/// For the points that have neither an x nor a y, as where a tracker lost its mark.
QString lostPointsWarning(const QString& firstPlace, std::size_t count);

} // namespace arcsketch
