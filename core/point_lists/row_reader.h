#pragma once

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace arcsketch {

struct Row {
    int line = 0;
    bool isComment = false; ///< it starts with # or //, which is not part of its first cell
    bool followsEmptyRow = false;
    std::vector<std::string_view> cells; ///< unquoted and trimmed, without empty ones at the end

    /// Empty past the last cell.
    std::string_view cell(std::size_t index) const { return index < cells.size() ? cells[index] : std::string_view(); }
    QString text(std::size_t index) const;
    QString place() const;
};

/// Splits delimited text into rows, with any line end, and skips the empty ones. The text must outlive the rows.
class RowReader {
public:
    /// A space as the separator stands for any run of spaces and tabs.
    RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    std::optional<Row> next();

private:
    bool atLineEnd() const { return at_ >= text_.size() || text_[at_] == '\n' || text_[at_] == '\r'; }
    bool atBlank() const;
    void skipBlanks();
    void skipLine();
    bool skipCommentMark();
    std::optional<std::string_view> quotedCell();
    std::string_view bareCell();

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
    int line_ = 1;
};

} // namespace arcsketch
