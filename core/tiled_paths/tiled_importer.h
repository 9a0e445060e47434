#pragma once

#include "core/importing/importer.h"

namespace arcsketch {

/// Each polyline, polygon and ellipse of a Tiled map, where Tiled shows it.
Importer tiledImporter();

} // namespace arcsketch
