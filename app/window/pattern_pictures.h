#pragma once

#include "core/edits/volley_presets.h"

#include <QIcon>

// Pictures for the menu of volleys. Each is a moment of the real pattern, baked and played.
namespace arcsketch {

constexpr QSize patternPictureSize{84, 56};

QIcon pictureOf(const VolleyPreset& preset);
/// A burst in the form of a heart.
QIcon pictureOfDrawnPattern();

} // namespace arcsketch
