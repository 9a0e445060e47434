#pragma once

#include "clock.h"

#include <functional>

namespace arcsketch {

/// How the target moves. Only differences count: a launch's aim says where the target is at that launch.
struct TargetMotion {
    /// Its position at a time of the scene. Empty for a target that stands still.
    std::function<Vec2(double)> position;
    /// A promise that in t ms it never moves more than `range + drift * t` px. Shots that keep their speed live longer
    /// when it is far away, so without this a Scene has to look at every one that was ever fired.
    double range = endless;
    double drift = 0;

    /// In px/s.
    static TargetMotion steady(Vec2 velocity);
    /// Along recorded points whose times rise strictly, resting before the first and after the last.
    static TargetMotion along(std::vector<Key> trail);
    /// As the clip's body, launched as drawn at time 0, and resting where its life ends.
    static TargetMotion following(std::shared_ptr<const BakedClip> clip);

    Vec2 at(double time) const { return position ? position(time) : Vec2{}; }
    double farthestIn(double ms) const { return position ? range + (drift > 0 ? drift * ms : 0) : 0; }
};

} // namespace arcsketch
