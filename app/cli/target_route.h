#pragma once

#include "core/base/error.h"
#include "core/playback/baked.h"

namespace arcsketch {

/// Reads a point list with times. The result starts at time 0, its times rise strictly, and it is never empty.
/// Errors and warnings name the file.
std::vector<Key> readTargetRoute(const QString& path, Warnings& warnings);

} // namespace arcsketch
