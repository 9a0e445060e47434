#pragma once

#include "core/model/clip.h"

namespace arcsketch {

// The ends of a new ramp of colours, in whole bytes as the project file holds them.
constexpr Tint coolTint{92 / 255.0, 200 / 255.0, 1};
constexpr Tint warmTint{1, 102 / 255.0, 204 / 255.0};

/// What a preset needs of the clip that it fires.
enum class PresetShots { AsTheyAre, FlyOn, Curve, Fall };

struct VolleyPreset {
    QString key;   ///< untranslated, for naming the new clip: "fan"
    QString label; ///< for a menu
    QString help;
    Volley volley; ///< without its clip
    After after = After::Stop;
    PresetShots shots = PresetShots::AsTheyAre;

    /// A volley named `name` that fires the clip named `shot`.
    Clip make(const QString& name, const QString& shot) const;
};

std::vector<VolleyPreset> volleyPresets();

} // namespace arcsketch
