#include "app/widgets/typed_number.h"

#include <QRegularExpression>

#include <cmath>

namespace arcsketch {

namespace {

std::optional<double> numberIn(const QString& text, const QLocale& locale) {
    for (const QLocale& notation : {locale, QLocale::c()}) {
        bool isNumber = false;
        if (const double number = notation.toDouble(text, &isNumber); isNumber)
            return number;
    }
    return std::nullopt;
}

std::optional<double> sumIn(const QString& text, const QLocale& locale) {
    static const QRegularExpression step(R"(\G([-+*/])([-+]?[\d.,]+))");
    const QString steps = '+' + text;
    double sum = 0, term = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : step.globalMatch(steps)) {
        const QString operation = match.captured(1);
        const std::optional<double> number = numberIn(match.captured(2), locale);
        if (!number)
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

std::optional<double> typedNumber(QString text, const QString& unit, const QLocale& locale) {
    text = text.simplified().remove(' ');
    while (!unit.isEmpty() && text.endsWith(unit)) // the field shows it, and it may be typed as well
        text.chop(unit.size());
    const bool inSeconds = unit == "ms" && text.endsWith('s');
    const std::optional<double> sum = sumIn(text.chopped(inSeconds ? 1 : 0), locale);
    return sum && inSeconds ? *sum * 1000 : sum;
}

} // namespace arcsketch
