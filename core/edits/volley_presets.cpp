#include "core/edits/volley_presets.h"

#include "core/base/text.h"

namespace arcsketch {

Clip VolleyPreset::make(const QString& name, const QString& shot) const {
    Clip clip{.name = name, .content = volley, .after = after};
    clip.as<Volley>()->clip = shot;
    return clip;
}

std::vector<VolleyPreset> volleyPresets() {
    return {
        {"fan", Text::tr("Fan"), {.count = 5, .spread = 60}},
        {"ring", Text::tr("Ring"), {.count = 16, .spread = 360}},
        // The last wave stops one turn short of the next arm, so the loop has no seam.
        {"spiral",
         Text::tr("Spiral"),
         {.count = 3, .spread = 360, .waves = 12, .waveInterval = 70, .waveTurn = 10},
         After::Loop},
        {"wall", Text::tr("Wall"), {.count = 7, .spread = 0, .width = 300}},
        {"weave",
         Text::tr("Weaving missiles"),
         {.count = 6, .spread = 0, .interval = 70, .bendFrom = 1.2, .bendTo = 0.4, .alternate = true}},
    };
}

} // namespace arcsketch
