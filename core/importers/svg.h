#pragma once

#include "core/base/error.h"
#include "core/geometry/path.h"

namespace arcsketch {

/// Each subpath of each shape, in document order, placed as a browser shows the file. Throws where there is none.
std::vector<Path> readSvgPaths(const QByteArray& bytes, Warnings& warnings);

} // namespace arcsketch
