#pragma once

#include "core/importing/importer.h"

namespace arcsketch {

/// A GameMaker path as the engine flies it, with its points' speeds as timing.
Importer gameMakerImporter();

} // namespace arcsketch
