#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace arcsketch {

/// A text file's contents as UTF-8 without a byte order mark. It may be UTF-8, UTF-16 (with or without the mark) or
/// UTF-32. Anything else is taken for the Windows code page of the system's language; `warnings` hears of that guess.
QByteArray toUtf8(const QByteArray& bytes, Warnings* warnings = nullptr);

} // namespace arcsketch
