#pragma once

#include "core/importing/importer.h"

namespace arcsketch {

/// Tables and JSON lists of points, which are kept as strokes and fitted with curves.
Importer pointListImporter();

} // namespace arcsketch
