#pragma once

#include "core/importing/importer.h"

namespace arcsketch {

/// Each subpath of each shape, in document order, placed as a browser shows the file.
Importer svgImporter();

} // namespace arcsketch
