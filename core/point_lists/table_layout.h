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
    std::vector<std::string_view> header;
    std::optional<std::size_t> idColumn;
    std::optional<double> frameTime; ///< ms, where the time column counts frames at a rate that a title gives
};

/// Goes by the first hundred rows. Throws where they hold no points. The text must outlive the layout.
TableLayout findLayout(std::string_view text, Warnings& warnings);

} // namespace arcsketch
