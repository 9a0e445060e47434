#pragma once

#include "core/model/clip.h"

namespace arcsketch {

/// In ms.
struct BeamTimes {
    double reaching = 0; ///< from the caster to the end of the path
    double warning = 0;  ///< for which it is a thin, harmless line
    double firing = 0;
    double fading = 0; ///< the last part of `firing`
};

struct TrailPreset {
    QString key;   ///< untranslated: "glow"
    QString label; ///< for a menu
    QString help;
    Trail trail;
    BeamTimes times;
    bool follows = false; ///< a beam that stays on a moving target
    double sweep = 0;     ///< degrees through which a beam turns as it fires
};

std::vector<TrailPreset> trailPresets();
std::vector<TrailPreset> beamPresets();

} // namespace arcsketch
