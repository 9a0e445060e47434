#include "core/point_lists/cell_numbers.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace arcsketch {

namespace {

constexpr std::size_t longestNumber = 100; // bytes

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Full-width digits, typographic minus signs and no-break spaces become their plain forms.
std::string plainForm(std::string_view cell) {
    if (std::ranges::none_of(cell, [](char c) { return (c & 0x80) != 0; }))
        return std::string(cell);
    QString text = QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size())).trimmed();
    for (QChar& c : text) {
        if (c.unicode() >= u'！' && c.unicode() <= u'～')
            c = QChar(c.unicode() - u'！' + u'!');
        else if (c == u'−' || c == u'–')
            c = u'-';
        else if (c.isSpace() || c == u'’')
            c = u' ';
    }
    return text.toStdString();
}

/// Takes the separators out of 1,234,567. Leaves any other use of them, which then fails to parse.
void ungroup(std::string& text, char mark) {
    std::size_t at = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const auto digitsFrom = [&](std::size_t from) {
        return static_cast<std::size_t>(std::find_if_not(text.begin() + from, text.end(), isDigit) - text.begin()) -
               from;
    };
    const std::size_t leading = digitsFrom(at);
    if (leading == 0 || leading > 3 || text[at] == '0')
        return;
    const std::string_view separators = mark == '.' ? ", '" : ". '";
    for (at += leading;
         at < text.size() && separators.find(text[at]) != std::string_view::npos && digitsFrom(at + 1) == 3; at += 3)
        text.erase(at, 1);
}

} // namespace

std::optional<double> parseNumber(std::string_view cell, char mark) {
    if (cell.size() > longestNumber)
        return std::nullopt;
    std::string text = plainForm(cell);
    ungroup(text, mark);
    if (text.find(mark == '.' ? ',' : '.') != std::string::npos)
        return std::nullopt;
    std::ranges::replace(text, ',', '.');
    bool isParsed = false;
    const double value = QByteArrayView(text).toDouble(&isParsed);
    return isParsed && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool isNumber(std::string_view cell) {
    return parseNumber(cell, '.') || parseNumber(cell, ',');
}

bool isMissingValue(std::string_view cell) {
    const auto marks = {"", "-", "nan", "-nan", "na", "n/a", "#n/a", "null", "none"};
    return std::ranges::any_of(
        marks, [&](const char* mark) { return QByteArrayView(cell).compare(mark, Qt::CaseInsensitive) == 0; });
}

std::optional<double> parseClockTime(std::string_view cell) {
    static const QRegularExpression form(
        R"(^(?:(?:(\d{4})-(\d\d)-(\d\d)[T ])?(\d{1,2}):)?([0-5]?\d):([0-5]\d(?:[.,:]\d+)?) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$)");
    if (cell.size() > longestNumber)
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(QString::fromStdString(std::string(cell)));
    const auto part = [&](int index) { return match.capturedView(index).toInt(); };
    const QDate epoch(1970, 1, 1), date = match.hasCaptured(1) ? QDate(part(1), part(2), part(3)) : epoch;
    if (!match.hasMatch() || !date.isValid())
        return std::nullopt;
    const int zone = part(7) * 60 + (match.capturedView(7).startsWith('-') ? -part(8) : part(8));
    const double minutes = (static_cast<double>(epoch.daysTo(date)) * 24 + part(4)) * 60 + part(5) - zone;
    return minutes * 60'000 + match.captured(6).replace(',', '.').replace(':', '.').toDouble() * 1000;
}

} // namespace arcsketch
