#pragma once

#include "app/preview/preview.h"

namespace arcsketch {

/// When and where an actor's enemy is last seen, so that another route can take over with no jump.
struct Handover {
    double age = 0;    ///< ms after each of the actor's launches
    Vec2 place;        ///< in the actor's encounter
    QString enemy;     ///< its clip: the actor's own, or for a phase the one in it that has been on longest
    bool ends = false; ///< whether the actor must be ended then, as it would go on
};

/// That of the selected actor: at its end, or for one that never ends at the playhead, or else after one pass. Nothing
/// where it has no enemy then.
std::optional<Handover> selectedHandover(const Document& document, const Preview& preview);

} // namespace arcsketch
