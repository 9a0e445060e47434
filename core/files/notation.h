#pragma once

#include <QByteArray>

// Numbers and text as files spell them, the same in every locale. Text is UTF-8.
namespace arcsketch {

/// The fewest digits that read back as the very same double.
QByteArray exactNumber(double value);

/// Without trailing zeros, an exponent or "-0".
QByteArray roundedNumber(double value, int decimals = 3);

/// In quotes. `<` is escaped too, so that a page can hold it in a script element.
QByteArray jsonString(QByteArrayView text);

/// Quoted where it has to be. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray csvCell(QByteArrayView text);

} // namespace arcsketch
