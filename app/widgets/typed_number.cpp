#include "app/widgets/typed_number.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace arcsketch {

namespace {

/// A point or a comma is a decimal mark, unless it groups thousands just as the locale does.
std::optional<double> numberIn(QString text, bool inSeconds, const QLocale& locale) {
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*([.,]\d*)?$)");
    if (!inSeconds && grouped.match(text).captured(1) == locale.groupSeparator())
        text.remove(locale.groupSeparator());
    bool isNumber = false;
    const double number = text.replace(',', '.').toDouble(&isNumber);
    return isNumber ? std::optional(inSeconds ? number * 1000 : number) : std::nullopt;
}

std::optional<double> sumIn(const QString& text, bool isTime, const QLocale& locale) {
    static const QRegularExpression step(R"(\G([-+*/])([-+]?[\d.,]+)(s?))");
    const QString steps = '+' + text;
    double sum = 0, term = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : step.globalMatch(steps)) {
        const QString operation = match.captured(1);
        const bool inSeconds = match.capturedLength(3) > 0;
        const std::optional<double> number = numberIn(match.captured(2), inSeconds, locale);
        if (!number || (inSeconds && !isTime))
            return std::nullopt;
        if (operation == "*" || operation == "/")
            term = operation == "*" ? term * *number : term / *number;
        else
            sum += std::exchange(term, operation == "+" ? *number : -*number);
        end = match.capturedEnd();
    }
    return end == steps.size() && std::isfinite(sum + term) ? std::optional(sum + term) : std::nullopt;
}

} // namespace

std::optional<double> typedNumber(const QString& text, const QString& unit, const QLocale& locale) {
    QString plain = text.toLower().remove(unit).simplified().remove(' ');
    for (QChar& c : plain)
        if (c.isDigit()) // of any script
            c = QChar(u'0' + c.digitValue());
    plain.replace(locale.negativeSign(), "-");
    if (locale.decimalPoint() != ",")
        plain.replace(locale.decimalPoint(), ".");
    return sumIn(plain, unit == "ms", locale);
}

} // namespace arcsketch
