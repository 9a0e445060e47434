#pragma once

#include <QByteArray>

namespace arcsketch {

/// What becomes of bytes that are not text in the file's encoding.
enum class BadBytes {
    Replace, ///< with U+FFFD, where only numbers matter
    Refuse,  ///< with an Error that names the line, where names matter
};

/// A text file's contents as UTF-8 without a byte order mark. The mark gives its encoding, and without one it is UTF-8.
QByteArray toUtf8(const QByteArray& bytes, BadBytes badBytes = BadBytes::Replace);

} // namespace arcsketch
