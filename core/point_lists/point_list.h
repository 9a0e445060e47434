#pragma once

#include "core/base/error.h"
#include "core/geometry/stroke.h"
#include "core/point_lists/column_names.h"

namespace arcsketch {

/// Gathers the points of a table or a JSON list into a stroke. Its errors have no place; the reader adds that.
class PointList {
public:
    /// Takes the columns' units.
    explicit PointList(const Columns& columns);

    void add(double x, double y, double time);

    /// Times become milliseconds since the first point. Throws where there is no point.
    Stroke finish(Warnings& warnings);

private:
    double guessTimeUnit(Warnings& warnings) const;

    Stroke stroke_;
    Vec2 lengthUnit_{1, 1};
    std::optional<double> timeUnit_;
};

} // namespace arcsketch
