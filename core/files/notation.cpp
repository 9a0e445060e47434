#include "core/files/notation.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace arcsketch {

namespace {

template <class... Format>
QByteArray printed(double value, Format... format) {
    std::array<char, 400> digits; // the largest double has 309
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, format...).ptr;
    return {digits.data(), end - digits.data()};
}

} // namespace

QByteArray exactNumber(double value) {
    if (value == 0)
        return std::signbit(value) ? "-0.0" : "0"; // parsers take "-0" for an integer, and lose the sign
    const bool everyday = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    return printed(value, everyday ? std::chars_format::fixed : std::chars_format::scientific);
}

QByteArray roundedNumber(double value, int decimals) {
    QByteArray text = printed(value, std::chars_format::fixed, decimals);
    while (decimals > 0 && text.endsWith('0'))
        text.chop(1);
    if (text.endsWith('.'))
        text.chop(1);
    return text == "-0" ? "0" : text;
}

QByteArray jsonString(QByteArrayView text) {
    QByteArray quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\')
            quoted.append('\\').append(c);
        else if (c == '\n')
            quoted += "\\n";
        else if (static_cast<unsigned char>(c) < ' ' || c == '<' || c == '\x7f')
            quoted += "\\u00" + QByteArray(1, c).toHex();
        else
            quoted += c;
    }
    // Some readers of lines end one at these.
    return quoted.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\xc2\x85", "\\u0085") + '"';
}

QByteArray csvCell(QByteArrayView text) {
    QByteArray cell = text.toByteArray();
    const QByteArray visible = cell.trimmed();
    if (!visible.isEmpty() && QByteArrayView("=+-@").contains(visible[0]))
        cell.prepend('\'');
    if (std::ranges::any_of(cell, [](char c) { return QByteArrayView("\",;\t\r\n").contains(c); }))
        return '"' + cell.replace('"', "\"\"") + '"';
    return cell;
}

} // namespace arcsketch
