#pragma once

#include "core/base/error.h"
#include "core/point_lists/column_names.h"

#include <string_view>

namespace arcsketch {

/// Where the points of a delimited text are.
struct TableLayout {
    char separator = ',';
    Columns columns;       ///< x and y are always there
    std::size_t width = 0; ///< the cells in a row
    int headerLine = 0;    ///< 0 where the columns have no names
    int firstLine = 0;     ///< rows before this line are titles
};

/// Goes by the first hundred rows. Throws where they hold no points.
TableLayout findLayout(std::string_view text, Warnings& warnings);

} // namespace arcsketch
