#pragma once

#include "core/model/clip.h"

namespace arcsketch {

struct VolleyPreset {
    QString key;   ///< untranslated, for naming the new clip: "fan"
    QString label; ///< for a menu
    Volley volley; ///< without its clip
    After after = After::Stop;

    /// A volley named `name` that fires the clip named `shot`.
    Clip make(const QString& name, const QString& shot) const;
};

/// Fan, ring, spiral, wall and weave.
std::vector<VolleyPreset> volleyPresets();

} // namespace arcsketch
