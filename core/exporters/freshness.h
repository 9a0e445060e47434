#pragma once

#include "core/files/files.h"

namespace arcsketch {

/// Whether the disk already has this export or sheet, as it would come from a teammate's machine: Git may have changed
/// its line ends, and another Qt may have packed or rounded its pictures otherwise. Never throws.
bool isFresh(const OutputFile& file);

/// Whether a web page has this picture among those that it embeds.
bool holdsPicture(const QByteArray& page, const QByteArray& png);

} // namespace arcsketch
