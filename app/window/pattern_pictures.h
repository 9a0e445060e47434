#pragma once

#include "core/edits/trail_presets.h"
#include "core/edits/volley_presets.h"

#include <QIcon>

// Pictures for the menus of volleys and trails. Each is a moment of the real pattern, baked and played.
namespace arcsketch {

constexpr QSize patternPictureSize{84, 56};

QIcon pictureOf(const VolleyPreset& preset);
QIcon pictureOf(const TrailPreset& preset);
/// A burst in the form of a heart.
QIcon pictureOfDrawnPattern();

} // namespace arcsketch
