#include "core/point_lists/point_table.h"

#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/point_lists/cell_numbers.h"
#include "core/point_lists/point_list.h"
#include "core/point_lists/table_rows.h"

#include <algorithm>

namespace arcsketch {

namespace {

/// The first number that can be read only one way decides for the whole file.
char decimalMark(const std::vector<PointRow>& rows, char separator, Warnings& warnings) {
    std::optional<Error> doubt;
    bool doubtsComma = false;
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const std::optional<double> withPoint = parseNumber(row.cells[i], '.'),
                                        withComma = parseNumber(row.cells[i], ',');
            if (withPoint.has_value() != withComma.has_value())
                return withPoint ? '.' : ',';
            if (withPoint != withComma && !doubtsComma) {
                doubtsComma = row.text(i).contains(',');
                if (doubtsComma || !doubt)
                    doubt.emplace(Text::tr("\"%1\" could be %2 or %3")
                                      .arg(row.text(i))
                                      .arg(*withPoint, 0, 'g', 9)
                                      .arg(*withComma, 0, 'g', 9),
                                  row.place());
            }
        }
    }
    if (doubt && separator == ';')
        warnings << Text::tr("%1; it was read as the smaller").arg(doubt->message());
    else if (doubtsComma)
        throw Error(Text::tr("%1; write decimals with a point, and thousands without a separator").arg(doubt->cause()),
                    doubt->place());
    return doubtsComma ? ',' : '.';
}

double numberAt(const Row& row, Coordinate coordinate, char mark) {
    if (const std::optional<double> number = parseNumber(row.cells[coordinate], mark))
        return *number;
    const QString name(QChar("xyt"[coordinate]));
    if (row.cells[coordinate].empty())
        throw Error(Text::tr("%1 is missing").arg(name));
    if (isNumber(row.cells[coordinate]))
        throw Error(Text::tr("%1 is \"%2\", but the file's decimal mark is \"%3\"")
                        .arg(name, row.text(coordinate), QChar(mark)));
    throw Error(Text::tr("%1 is \"%2\", which is not a plain, finite number").arg(name, row.text(coordinate)));
}

double clockTimeAt(const Row& row) {
    if (const std::optional<double> time = parseClockTime(row.cells[AxisTime]))
        return *time;
    throw Error(Text::tr("t is \"%1\", which is not a time like the first row's").arg(row.text(AxisTime)));
}

/// Without a header, only the numbers can show that the first column is the time, rather than the third.
void checkUnnamedTimes(const Stroke& stroke, bool thirdStartsAtZero, Warnings& warnings) {
    std::size_t backwards = 0;
    for (std::size_t i = 1; i < stroke.size(); ++i)
        backwards += stroke[i].time < stroke[i - 1].time ? 1 : 0;
    const bool firstRises =
        std::ranges::is_sorted(stroke, {}, [](const StrokePoint& point) { return point.position.x; });
    if (backwards > stroke.size() / 5 || stroke.back().time < 0) {
        if (firstRises)
            throw Error(
                Text::tr("the first column rises like a time and the third does not; add a header such as t,x,y"));
        warnings << Text::tr(
            "the third column was read as the time, but often runs backwards; if it is not, add a header");
        return;
    }
    const double start = stroke.front().position.x, span = stroke.back().position.x - start;
    const bool countsFramesOrSeconds = span < static_cast<double>(stroke.size());
    if (firstRises && span > 0 && (countsFramesOrSeconds || (start == 0 && !thirdStartsAtZero)))
        warnings << Text::tr("the first column was read as x, but rises like a time or a frame's number; if it is one, "
                             "add a header such as t,x,y");
}

/// Says where an error without a place happened.
template <class Work>
auto atLine(int line, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.at(placeOfLine(line));
    }
}

} // namespace

std::vector<ListedTrack> readPointTable(const QByteArray& utf8, Warnings& warnings) {
    if (utf8.left(4096).contains('\0'))
        throw Error(Text::tr("this is not a text file; save the points as CSV or JSON"));
    const std::string_view text(utf8.constData(), static_cast<std::size_t>(utf8.size()));
    const TableLayout layout = findLayout(text, warnings);
    const std::vector<PointRow> rows = pointRows(text, layout, warnings);
    const char mark = decimalMark(rows, layout.separator, warnings);
    if (mark == ',' && layout.separator == ' ' && layout.headerLine == 0 && rows.size() == 1)
        throw Error(Text::tr("this could be one point with decimal commas, or several; put each point on its own line"),
                    rows.front().place());

    const bool isTimed = std::ranges::any_of(rows, [](const Row& row) { return !row.cells[AxisTime].empty(); });
    const bool byClock = isTimed && parseClockTime(rows.front().cells[AxisTime]);
    if (byClock && std::ranges::count(rows.front().cells[AxisTime], ':') == 3 &&
        rows.front().cells[AxisTime].size() <= 12)
        warnings << Text::tr("the last part of \"%1\" was read as a fraction of a second; if it counts frames, convert "
                             "the times to seconds")
                        .arg(rows.front().text(AxisTime));
    if (layout.columns[AxisTime] && !isTimed && !rows.empty())
        warnings << Text::tr("the time column is empty, so the points have no times");

    PointList points =
        atLine(layout.headerLine, [&] { return PointList(layout.columns, byClock ? 1 : layout.frameTime); });
    for (const PointRow& row : rows) {
        atLine(row.line, [&] {
            const double x = numberAt(row, AxisX, mark), y = numberAt(row, AxisY, mark);
            const double time = byClock ? clockTimeAt(row) : isTimed ? numberAt(row, AxisTime, mark) : 0;
            points.add({{{x, y}, time}, row.id, row.divider, row.line});
        });
    }
    std::vector<ListedTrack> tracks = points.finish(warnings);
    if (layout.headerLine == 0 && isTimed && !byClock)
        checkUnnamedTimes(tracks.front().stroke, numberAt(rows.front(), AxisTime, mark) == 0, warnings);
    return tracks;
}

} // namespace arcsketch
