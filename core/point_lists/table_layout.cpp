#include "core/point_lists/table_layout.h"

#include "core/base/text.h"
#include "core/point_lists/cell_numbers.h"
#include "core/point_lists/row_reader.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>
#include <string>

namespace arcsketch {

namespace {

constexpr std::size_t openingRows = 100;
constexpr std::size_t openingBytes = 1 << 16;

/// The text's first rows, as one separator splits them.
struct Opening {
    char separator = ',';
    std::vector<Row> rows;
};

/// In order of preference: a comma may be a decimal mark, so it comes last.
std::vector<Opening> openingsOf(std::string_view text) {
    static const QRegularExpression declaration(R"(^"?sep=([\t -~]))", QRegularExpression::CaseInsensitiveOption);
    const QString declared = declaration.match(QString::fromStdString(std::string(text.substr(0, 8)))).captured(1);
    std::vector<Opening> openings;
    for (const char separator : declared.isEmpty() ? "\t;| ," : declared.toStdString()) {
        Opening& opening = openings.emplace_back(Opening{separator});
        RowReader reader(text.substr(0, openingBytes), separator);
        std::size_t count = 0;
        for (std::optional<Row> row; count < openingRows && (row = reader.next());) {
            count += row->isComment ? 0 : 1;
            if (declared.isEmpty() || row->line > 1)
                opening.rows.push_back(std::move(*row));
        }
    }
    return openings;
}

bool startsWithNumbers(const Row& row) {
    return !row.isComment && isNumber(row.cell(0)) && isNumber(row.cell(1));
}

/// Also what stands for a number that went wrong, so that its row is not skipped as a title.
bool hasNumber(const Row& row) {
    return std::ranges::any_of(row.cells, [](std::string_view cell) {
        return isNumber(cell) || cell == "nan" || cell == "NaN" || cell == "inf" || cell.starts_with('#');
    });
}

bool names(const Row& row, Coordinate coordinate) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (!isNumber(row.cells[i]) && coordinateNamed(row.text(i)) == coordinate)
            return true;
    }
    return false;
}

/// A row of units under the header applies to the columns. False where `row` is something else.
bool takeUnits(const Row& row, Columns& columns) {
    static const QRegularExpression brackets(R"([()\[\]])");
    Columns withUnits = columns;
    bool found = false;
    for (const Coordinate coordinate : {AxisX, AxisY, AxisTime}) {
        const QString unit = columns[coordinate] ? row.text(columns[coordinate]->index).remove(brackets).toLower() : "";
        if (!unit.isEmpty() && unit != "-")
            withUnits[coordinate]->unit = unit;
        found = found || unit == "-" || unitSize(coordinate, unit);
    }
    if (!found || hasNumber(row))
        return false;
    columns = withUnits;
    return true;
}

/// A table in another encoding than UTF-8 still has its numbers, but may have lost a unit or the name of its time.
void skipUnreadableNames(const Row& header, const Row* next, TableLayout& layout, Warnings& warnings) {
    const auto isUnreadable = [](const Row& row) {
        return std::ranges::any_of(row.cells,
                                   [](std::string_view cell) { return cell.find("\uFFFD") != std::string_view::npos; });
    };
    bool isLost = isUnreadable(header) && !layout.columns[AxisTime];
    if (next && isUnreadable(*next) && !hasNumber(*next)) {
        layout.firstLine = next->line + 1;
        isLost = true;
    }
    for (std::optional<Column>& column : layout.columns) {
        if (column && column->unit.contains(QChar::ReplacementCharacter)) {
            column->unit.clear();
            isLost = true;
        }
    }
    if (isLost)
        warnings << Text::tr("%1: some names or units could not be read; save the file as UTF-8").arg(header.place());
}

TableLayout layoutUnder(const Row& header, const Row* next, char separator, Warnings& warnings) {
    std::vector<QString> cells;
    cells.reserve(header.cells.size());
    for (std::size_t i = 0; i < header.cells.size(); ++i)
        cells.push_back(header.text(i));
    try {
        TableLayout layout{separator,       findColumns(cells), cells.size(),       header.line,
                           header.line + 1, header.cells,       findIdColumn(cells)};
        if (next && takeUnits(*next, layout.columns))
            layout.firstLine = next->line + 1;
        skipUnreadableNames(header, next, layout, warnings);
        return layout;
    } catch (const Error& error) {
        throw error.at(header.place());
    }
}

/// After Effects' keyframe data count frames, and give their rate above the table.
void takeFrameRate(std::span<const Row> titles, const Row& header, TableLayout& layout) {
    const auto isNamed = [](const Row& row, std::size_t i, QStringView name) {
        return row.text(i).compare(name, Qt::CaseInsensitive) == 0;
    };
    for (const Row& title : titles) {
        const std::size_t last = title.cells.size() - 1;
        if (last == 0 || !isNamed(title, last - 1, u"Units Per Second"))
            continue;
        const double rate = title.text(last).replace(',', '.').toDouble();
        for (std::size_t i = 0; i < header.cells.size(); ++i) {
            if (rate >= 0.001 && isNamed(header, i, u"Frame") && !layout.columns[AxisTime]) {
                layout.columns[AxisTime] = {i};
                layout.frameTime = 1000 / rate;
            }
        }
    }
}

std::optional<TableLayout> namedLayout(const Opening& opening, Warnings& warnings) {
    const std::vector<Row>& rows = opening.rows;
    const auto isHeader = [](const Row& row) { return row.cells.size() > 1 && names(row, AxisX) && names(row, AxisY); };
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (!isHeader(*row))
            continue;
        const auto next = std::find_if(row + 1, rows.end(), [](const Row& it) { return !it.isComment; });
        // A sentence can mention x and y too, so a header among words has to match the row under it.
        const bool matches = next != rows.end() && next->cells.size() == row->cells.size() && hasNumber(*next);
        if (((row->isComment || opening.separator == ' ') && !matches) || (next != rows.end() && isHeader(*next)))
            continue;
        if (const auto stray = std::find_if(rows.begin(), row, startsWithNumbers); stray != row) {
            if (row->isComment)
                break;
            warnings << Text::tr("%1: numbers above the header were skipped").arg(stray->place());
        }
        TableLayout layout = layoutUnder(*row, next == rows.end() ? nullptr : &*next, opening.separator, warnings);
        takeFrameRate({rows.begin(), row}, *row, layout);
        return layout;
    }
    return std::nullopt;
}

/// A row above the numbers, as wide as they are, may be a header that says something else than x, y, t.
void checkUnknownHeader(const Row& row, Warnings& warnings) {
    if (names(row, AxisX) || names(row, AxisY) || names(row, AxisTime))
        throw Error(Text::tr("the header needs a column named x and one named y"), row.place());
    warnings << Text::tr("%1: no columns are named x and y, so they were read in the order x, y, t").arg(row.place());
}

/// 0, 1, 2... or 1, 2, 3..., as programs head the columns that have no names.
bool countsColumns(const Row& row) {
    const std::size_t first = row.cell(0) == "0" ? 0 : 1;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (row.cells[i] != std::to_string(first + i))
            return false;
    }
    return true;
}

std::optional<TableLayout> unnamedLayout(const Opening& opening, int line, Warnings& warnings) {
    const auto first = std::ranges::find_if(opening.rows, startsWithNumbers);
    if (first == opening.rows.end() || first->line != line)
        return std::nullopt;
    const std::size_t width = first->cells.size();
    const bool isTimed = isNumber(first->cell(AxisTime)) || parseClockTime(first->cell(AxisTime));
    const auto isTime = [](const Row& row) { return startsWithNumbers(row) && isNumber(row.cell(AxisTime)); };
    TableLayout layout{opening.separator, columnsInOrder(isTimed || std::ranges::any_of(opening.rows, isTime) ? 3 : 2),
                       width, 0, line};
    for (auto row = first; row != opening.rows.begin();) {
        if ((--row)->isComment)
            continue;
        if (row->cells.size() != width)
            break;
        if (!hasNumber(*row)) {
            checkUnknownHeader(*row, warnings);
            break;
        }
        layout.firstLine = row->line; // a point with a bad cell
    }
    if (first == std::ranges::find(opening.rows, false, &Row::isComment) && countsColumns(*first))
        warnings << Text::tr("%1: this row was read as a point; if it numbers the columns, name them x and y instead")
                        .arg(first->place());
    if (width > 3)
        warnings << Text::tr("there are %1 columns and no header; the first were read in the order x, y, t").arg(width);
    return layout;
}

} // namespace

TableLayout findLayout(std::string_view text, Warnings& warnings) {
    const std::vector<Opening> openings = openingsOf(text);
    int firstNumbers = 0;
    for (const Opening& opening : openings) {
        if (const std::optional<TableLayout> layout = namedLayout(opening, warnings))
            return *layout;
        const auto first = std::ranges::find_if(opening.rows, startsWithNumbers);
        if (first != opening.rows.end() && (firstNumbers == 0 || first->line < firstNumbers))
            firstNumbers = first->line;
    }
    for (const Opening& opening : openings) {
        if (const std::optional<TableLayout> layout = unnamedLayout(opening, firstNumbers, warnings))
            return *layout;
    }
    const std::vector<Row>& rows = openings.back().rows;
    const auto first = std::ranges::find(rows, false, &Row::isComment);
    if (first == rows.end())
        throw Error(Text::tr("the file is empty; it needs rows of x, y and optionally t"));
    throw Error(
        Text::tr("found no points; expected rows of numbers in the order x, y, t, or a header that names x and y"),
        first->place());
}

} // namespace arcsketch
