#include "core/point_lists/table_rows.h"

#include "core/base/limit_checks.h"
#include "core/base/text.h"
#include "core/point_lists/cell_numbers.h"
#include "core/point_lists/point_list.h"

#include <utility>

namespace arcsketch {

namespace {

/// A spreadsheet's closing row, whose numbers would pass for one more point.
bool isSummary(const Row& row) {
    static const QStringList labels{"total",   "totals", "grand total", "subtotal", "sum",
                                    "average", "mean",   "合计",        "总计"};
    return !isNumber(row.cell(0)) && labels.contains(row.text(0).remove(':'), Qt::CaseInsensitive);
}

/// Also a number that went wrong, such as "12px", so that its row is refused rather than skipped.
bool isMeantAsNumber(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("+-.,");
    return (first != std::string_view::npos && cell[first] >= '0' && cell[first] <= '9') || isNumber(cell);
}

class RowSorter {
public:
    RowSorter(const TableLayout& layout, Warnings& warnings) : layout_(layout), warnings_(warnings) {}

    void take(const Row& row) {
        if (row.followsEmptyRow)
            divider_ = std::max(divider_, row.isComment ? Divider::Title : Divider::EmptyRow);
        if (row.isComment) {
            divider_ = std::max(divider_, Divider::Comment);
            return;
        }
        checkStrokePoints(++count_);
        const std::string_view x = row.cell(column(AxisX)), y = row.cell(column(AxisY));
        const bool mayBeTitle = row.followsEmptyRow || title_;
        if (isSummary(row))
            warnOnce(hasSummary_,
                     Text::tr("%1: the row \"%2\" was skipped, as are any like it").arg(row.place(), row.text(0)));
        else if (isMeantAsNumber(x) || isMeantAsNumber(y))
            takeNumbers(row);
        else if (isMissingValue(x) && isMissingValue(y) &&
                 (!mayBeTitle || !(x.empty() && y.empty()) || hasNumbers(row)))
            lost_.add(row);
        else if (mayBeTitle || row.cells == layout_.header)
            takeTitle(row);
        else if (!strayText_)
            strayText_ = row;
    }

    std::vector<PointRow> finish() {
        if (strayText_ && rows_.empty())
            keep(*strayText_);
        else if (strayText_)
            warnings_ << Text::tr("%1: the text under the table was skipped").arg(strayText_->place());
        lost_.report(warnings_);
        return std::move(rows_);
    }

private:
    std::size_t column(Coordinate coordinate) const { return layout_.columns[coordinate]->index; }

    static bool hasNumbers(const Row& row) { return std::ranges::any_of(row.cells, isMeantAsNumber); }

    void warnOnce(bool& hasWarned, const QString& warning) {
        if (!std::exchange(hasWarned, true))
            warnings_ << warning;
    }

    void takeTitle(const Row& row) {
        divider_ = Divider::Title;
        if (!title_ || title_->cells != layout_.header) // a header may have units under it
            title_ = row;
    }

    /// Another header than the table's own. Where only spaces part the cells, any title could pass for one by its
    /// width.
    bool headsOtherTable(const Row& title, const Row& first) const {
        const bool fits = title.cells.size() == first.cells.size() && layout_.separator != ' ';
        return layout_.headerLine > 0 && title.cells != layout_.header &&
               (fits || coordinateNamed(title.text(column(AxisX))));
    }

    void takeNumbers(const Row& row) {
        if (const std::optional<Row> title = std::exchange(title_, {})) {
            inOtherTable_ = headsOtherTable(*title, row);
            if (inOtherTable_)
                warnOnce(
                    hasOtherTable_,
                    Text::tr("%1: a table with other columns was skipped, as are any like it").arg(title->place()));
        }
        if (inOtherTable_)
            return;
        if (strayText_) // it was no footer, but a point with bad cells
            keep(*std::exchange(strayText_, {}));
        keep(row);
    }

    void keep(const Row& row) {
        // A cell too many shifts the others, and so does one too few where only spaces part them.
        const std::size_t width = row.cells.size();
        if (width > layout_.width || (width < layout_.width && layout_.separator == ' '))
            throw Error(layout_.separator == ','
                            ? Text::tr("%1 cells, where the first row has %2; a number with a comma in it needs quotes")
                                  .arg(width)
                                  .arg(layout_.width)
                            : Text::tr("%1 cells, where the first row has %2").arg(width).arg(layout_.width),
                        row.place());
        PointRow& kept = rows_.emplace_back(PointRow{{row.line}});
        for (const std::optional<Column>& each : layout_.columns)
            kept.cells.push_back(each ? row.cell(each->index) : std::string_view());
        kept.id = layout_.idColumn ? row.text(*layout_.idColumn) : QString();
        kept.divider = std::exchange(divider_, Divider::None);
    }

    const TableLayout& layout_;
    Warnings& warnings_;
    std::vector<PointRow> rows_;
    std::size_t count_ = 0;
    Divider divider_ = Divider::None;
    std::optional<Row> title_;     ///< the last since a row of numbers
    std::optional<Row> strayText_; ///< right under a point: a footer, if no point follows
    LostPoints lost_;
    bool inOtherTable_ = false, hasOtherTable_ = false, hasSummary_ = false;
};

} // namespace

std::vector<PointRow> pointRows(std::string_view text, const TableLayout& layout, Warnings& warnings) {
    RowSorter sorter(layout, warnings);
    RowReader reader(text, layout.separator);
    while (const std::optional<Row> row = reader.next()) {
        if (row->line >= layout.firstLine)
            sorter.take(*row);
    }
    return sorter.finish();
}

} // namespace arcsketch
