#pragma once

#include "core/point_lists/row_reader.h"
#include "core/point_lists/table_layout.h"
#include "core/point_lists/tracks.h"

namespace arcsketch {

/// A row cut down to its cells for x, y and time, which are not yet known to be numbers.
struct PointRow : Row {
    QString id;
    Divider divider = Divider::None;
};

/// Leaves out comments, titles, footers, summaries, lost frames and the rows of other tables.
std::vector<PointRow> pointRows(std::string_view text, const TableLayout& layout, Warnings& warnings);

} // namespace arcsketch
