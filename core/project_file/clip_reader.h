#pragma once

#include "core/project_file/record.h"

namespace arcsketch {

Clip readClip(Record& record);

/// The `name` that a clip or a sprite must have.
QString readName(Record& record);

} // namespace arcsketch
