#include "core/point_lists/row_reader.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace arcsketch {

namespace {

constexpr std::size_t mostCells = 16384; // as many as a spreadsheet has
constexpr std::size_t longestText = 80;  // bytes of a cell that are worth reading as a name, or showing

/// What a spreadsheet shows in place of a number. It must not pass for a comment.
bool startsWithErrorValue(std::string_view text) {
    const auto errors = {"#N/A",  "#NV",    "#DIV/0!", "#VALUE!", "#WERT!",
                         "#REF!", "#NAME?", "#NUM!",   "#NULL!",  "#SPILL!"};
    const std::size_t hashes = std::min(text.find_first_not_of('#'), text.size());
    const bool overflowed = hashes > 2 && text.substr(hashes, 1).find_first_of(",;\t") == 0;
    return overflowed || std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

} // namespace

QString Row::text(std::size_t index) const {
    const std::string_view shown = cell(index).substr(0, longestText);
    return QString::fromUtf8(shown.data(), static_cast<qsizetype>(shown.size())).simplified();
}

QString Row::place() const {
    return placeOfLine(line);
}

bool RowReader::atBlank() const {
    return at_ < text_.size() && (text_[at_] == ' ' || (text_[at_] == '\t' && separator_ != '\t'));
}

void RowReader::skipBlanks() {
    while (atBlank())
        ++at_;
}

void RowReader::skipLine() {
    while (!atLineEnd())
        ++at_;
    at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
    ++line_;
}

bool RowReader::skipCommentMark() {
    const std::string_view rest = text_.substr(at_);
    const bool isHash = rest.starts_with('#') && !startsWithErrorValue(rest);
    const std::size_t size = isHash ? 1 : rest.starts_with("//") ? 2 : 0;
    at_ += size;
    return size > 0;
}

/// Nothing where no quote closes the cell, so that a stray one cannot swallow the rows after it.
std::optional<std::string_view> RowReader::quotedCell() {
    if (atLineEnd() || text_[at_] != '"')
        return std::nullopt;
    std::size_t end = text_.find('"', at_ + 1);
    while (end != std::string_view::npos && text_.substr(end).starts_with("\"\""))
        end = text_.find('"', end + 2);
    if (end == std::string_view::npos)
        return std::nullopt;
    RowReader after = *this;
    after.at_ = end + 1;
    after.skipBlanks();
    if (!after.atLineEnd() && (separator_ == ' ' ? after.at_ == end + 1 : text_[after.at_] != separator_))
        return std::nullopt;

    std::string_view cell = text_.substr(at_ + 1, end - at_ - 1);
    at_ = after.at_;
    line_ += static_cast<int>(std::max(std::ranges::count(cell, '\n'), std::ranges::count(cell, '\r')));
    cell.remove_prefix(std::min(cell.find_first_not_of(' '), cell.size()));
    return cell.substr(0, cell.find_last_not_of(' ') + 1);
}

std::string_view RowReader::bareCell() {
    const std::size_t start = at_;
    std::size_t end = at_;
    while (!atLineEnd() && (separator_ == ' ' || text_[at_] != separator_)) {
        if (!atBlank()) {
            end = ++at_;
            continue;
        }
        skipBlanks();
        const std::string_view rest = text_.substr(at_);
        if (rest.starts_with("# ")) { // a comment to the end of the line
            while (!atLineEnd())
                ++at_;
        }
        if (separator_ == ' ' && !rest.starts_with('(') && !rest.starts_with('[')) // "x (px)" is one name
            break;
    }
    return text_.substr(start, end - start);
}

std::optional<Row> RowReader::next() {
    for (bool followsEmptyRow = false; at_ < text_.size();) {
        Row row{.line = line_, .followsEmptyRow = followsEmptyRow};
        skipBlanks();
        row.isComment = skipCommentMark();
        std::size_t emptyCells = 0;
        for (skipBlanks(); !atLineEnd(); skipBlanks()) {
            const std::optional<std::string_view> quoted = quotedCell();
            const std::string_view cell = quoted ? *quoted : bareCell();
            if (separator_ != ' ' && !atLineEnd())
                ++at_;
            if (cell.empty()) {
                ++emptyCells;
                continue;
            }
            if (row.cells.size() + emptyCells >= mostCells)
                throw Error(
                    Text::tr("more than the limit of %1 columns; put each point on its own line").arg(mostCells),
                    row.place());
            row.cells.resize(row.cells.size() + std::exchange(emptyCells, 0));
            row.cells.push_back(cell);
        }
        skipLine();
        if (!row.cells.empty())
            return row;
        followsEmptyRow = true;
    }
    return std::nullopt;
}

} // namespace arcsketch
