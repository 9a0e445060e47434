#pragma once

#include <QLocale>
#include <QString>

#include <optional>

namespace arcsketch {

/// What a designer typed into a field whose unit is `unit`: a number or a sum such as "200*2 + 50", with or without
/// that unit. A time may be in seconds, as "2s". Nothing where it is anything else, or is not finite.
std::optional<double> typedNumber(const QString& text, const QString& unit, const QLocale& locale);

} // namespace arcsketch
