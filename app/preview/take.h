#pragma once

#include "core/playback/scene.h"

namespace arcsketch {

/// What the designer did in Preview, and when, so that any moment of it can be shown again.
struct Take {
    struct Switch {
        double time = 0;
        std::string clip;
        double fade = 0;
    };

    std::vector<Launch> launches;
    std::vector<Key> targetTrail;
    std::vector<Switch> switches; ///< of one body, through an Animator
    double head = 0;              ///< how far it has been recorded

    /// Forgets all that came after `time`, to record from there.
    void cutAt(double time);
    void recordTarget(double time, Vec2 position);
    void rename(const std::string& from, const std::string& to);
    /// Those whose clip the library has. The others are kept, as it may be back after the next bake.
    std::vector<Launch> launchesIn(const Library& library) const;
    /// The body that the switches move; nothing before the first.
    std::optional<Body> switchedBodyAt(const Library& library, double time) const;
};

} // namespace arcsketch
