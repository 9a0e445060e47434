#pragma once

#include "core/base/error.h"
#include "core/geometry/stroke.h"

namespace arcsketch {

/// CSV, TSV or text with columns x, y and optionally t.
Stroke readPointTable(const QByteArray& utf8, Warnings& warnings);

} // namespace arcsketch
