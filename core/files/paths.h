#pragma once

#include <QString>

// Where a path really leads. Nothing here throws.
namespace arcsketch {

/// Absolute, with every symbolic link followed. The file need not exist.
QString realPath(const QString& path);

/// Whether both paths lead to one file that exists, by any spelling, symbolic link or hard link.
bool isSameFile(const QString& a, const QString& b);

} // namespace arcsketch
