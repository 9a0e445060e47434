#include "core/bake/cues.h"

#include "core/base/limit_checks.h"

namespace arcsketch {

void Cues::add(TimedCue cue) {
    const auto* event = std::get_if<BakedEvent>(&cue.what);
    if (event)
        checkEvents(++events_);
    else
        checkSpawns(++spawns_);
    nameBytes_ += (event ? event->name : std::get<BakedSpawn>(cue.what).clip).size();
    checkCueNameBytes(static_cast<double>(nameBytes_));
    cues_.push_back(std::move(cue));
}

} // namespace arcsketch
