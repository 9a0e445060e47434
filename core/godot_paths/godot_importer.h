#pragma once

#include "core/importing/importer.h"

namespace arcsketch {

/// Each Path2D of a Godot 3 or 4 scene, in the scene's coordinates, or a Curve2D resource.
Importer godotImporter();

} // namespace arcsketch
