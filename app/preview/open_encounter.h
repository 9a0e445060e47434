#pragma once

#include "app/preview/preview.h"

namespace arcsketch {

/// The encounter that plays in Edit mode, pinned or selected, which takes new strokes and dropped clips as actors. Null
/// where there is none.
inline const Clip* openEncounter(const Document& document, const Preview& preview) {
    const Clip* clip = document.project().find(preview.played());
    return clip && clip->as<Encounter>() && preview.mode() == Mode::Edit ? clip : nullptr;
}

} // namespace arcsketch
