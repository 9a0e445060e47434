#pragma once

#include "core/playback/baked.h"

#include <variant>

namespace arcsketch {

/// An event or a spawn at its exact time.
struct TimedCue {
    double t = 0;
    bool opensPass = false; ///< it is baked one tick late, so that it follows a jump and recurs in a loop
    std::variant<BakedEvent, BakedSpawn> what;
};

/// Cues in no particular order, within the limits on events and spawns.
class Cues {
public:
    void add(TimedCue cue);
    const std::vector<TimedCue>& all() const { return cues_; }
    std::size_t nameBytes() const { return nameBytes_; }

private:
    std::vector<TimedCue> cues_;
    double events_ = 0;
    double spawns_ = 0;
    std::size_t nameBytes_ = 0;
};

} // namespace arcsketch
