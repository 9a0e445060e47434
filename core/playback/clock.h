#pragma once

#include "baked.h"

#include <cstdint>
#include <limits>
#include <vector>

// How a clip's time folds onto its keys, and when its events and spawns come round.
namespace arcsketch {

constexpr double endless = std::numeric_limits<double>::infinity();

/// Times closer than this many ms are one instant, so that rounding cannot move a seam or an event across a frame.
constexpr double instant = 1e-6;

/// A moment of a clip. On a seam, two phases share one clip time: the end of a pass and the start of the next.
struct Phase {
    double time = 0;       ///< clip time
    double t = 0;          ///< where that is among the keys
    std::int64_t pass = 0; ///< 0 up to the duration; a ping-pong runs backwards in odd passes

    bool operator==(const Phase&) const = default;
};

/// The length of each pass after the first, or 0 for a clip that does not repeat.
inline double periodOf(const BakedClip& clip) {
    return clip.after == After::Stop || clip.after == After::Continue ? 0 : clip.duration - clip.loopStart;
}

/// The last clip time at which a body lives, or `endless`.
inline double lifeOf(const BakedClip& clip) {
    return clip.life < 0 ? endless : clip.life;
}

inline bool runsBackwards(const BakedClip& clip, const Phase& phase) {
    return clip.after == After::PingPong && phase.pass % 2 == 1;
}

Phase phaseBeyondDuration(const BakedClip& clip, double time);

/// A seam belongs to the earlier pass.
inline Phase phaseAt(const BakedClip& clip, double time) {
    return time <= clip.duration ? Phase{time, time, 0} : phaseBeyondDuration(clip, time);
}

/// A step that is negative or not finite counts as 0.
inline double usableStep(double dt) {
    return dt > 0 && dt < endless ? dt : 0;
}

/// One time that an event or a spawn fires.
struct Firing {
    Phase phase;
    std::size_t index = 0;   ///< in the clip's list
    std::int64_t number = 0; ///< in its schedule, which sets it
};

/// Every firing of some of a clip's events or spawns during its life, numbered from 0 in order of time.
class Schedule {
public:
    Schedule() = default;
    /// `firstPass` is in order of time.
    Schedule(const BakedClip& clip, std::vector<Firing> firstPass);

    /// How many have fired up to and including this clip time.
    std::int64_t countUpTo(double time) const;
    /// Quicker than counting, for the many bodies whose only event is at their end.
    bool isStillToStart(double time) const { return firings_.empty() || time + instant < firings_.front().phase.time; }
    Firing operator[](std::int64_t number) const;

private:
    std::vector<Firing> firings_; ///< the first pass, then the cycle that repeats: two passes of a ping-pong, else one
    std::int64_t inFirstPass_ = 0;
    std::int64_t inCycle_ = 0;
    int passesInCycle_ = 1;
    double cycleTime_ = 0;
    double duration_ = 0;
    double life_ = 0;
};

} // namespace arcsketch
