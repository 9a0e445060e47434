#pragma once

#include "core/base/error.h"
#include "core/geometry/stroke.h"

namespace arcsketch {

/// `[[x, y, t], ...]` or `[{"x", "y", "t"}, ...]`, bare or under "points", with or without times.
Stroke readPointJson(const QByteArray& utf8, Warnings& warnings);

} // namespace arcsketch
