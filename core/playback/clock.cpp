#include "clock.h"

#include <algorithm>

namespace arcsketch {
namespace {

/// Keeps counts within 64 bits at any time, even an infinite one.
std::int64_t wholeLaps(double laps) {
    return static_cast<std::int64_t>(std::min(laps, 1e12));
}

} // namespace

Phase phaseBeyondDuration(const BakedClip& clip, double time) {
    const double period = periodOf(clip);
    const double beyond = time - clip.duration;
    if (beyond <= instant || period <= 0)
        return {time, clip.duration, 0};
    Phase phase{time, 0, wholeLaps(std::ceil((beyond - instant) / period))};
    const double into = beyond - static_cast<double>(phase.pass - 1) * period;
    phase.t = runsBackwards(clip, phase) ? clip.duration - into : clip.loopStart + into;
    return phase;
}

Schedule::Schedule(const BakedClip& clip, std::vector<Cue> firstPass)
    : cues_(std::move(firstPass)), inFirstPass_(std::ssize(cues_)), duration_(clip.duration), life_(lifeOf(clip)) {
    const double period = periodOf(clip);
    if (period <= 0)
        return;
    const bool pingPong = clip.after == After::PingPong;
    const auto recurs = [&](double t) { return t > clip.loopStart || clip.loopStart == 0; };
    passesInLap_ = pingPong ? 2 : 1;
    lapTime_ = period * passesInLap_;
    // At a turning point, a cue belongs to the pass that arrives there.
    for (std::int64_t i = inFirstPass_ - 1; pingPong && i >= 0; --i) {
        if (const double t = cues_[i].phase.t; recurs(t) && t < duration_)
            cues_.push_back({{2 * duration_ - t, t, 1}, cues_[i].index});
    }
    for (std::int64_t i = 0; i < inFirstPass_; ++i) {
        if (const double t = cues_[i].phase.t; pingPong ? t > clip.loopStart : recurs(t))
            cues_.push_back({{t + lapTime_, t, passesInLap_}, cues_[i].index});
    }
    inLap_ = std::ssize(cues_) - inFirstPass_;
}

std::int64_t Schedule::countUpTo(double time) const {
    time = std::min(time, life_) + instant;
    std::int64_t laps = 0;
    if (inLap_ > 0 && time > duration_) {
        laps = wholeLaps((time - duration_) / lapTime_);
        time = std::max(duration_, time - static_cast<double>(laps) * lapTime_);
    }
    const auto next = std::ranges::upper_bound(cues_, time, {}, [](const Cue& cue) { return cue.phase.time; });
    return laps * inLap_ + (next - cues_.begin());
}

Cue Schedule::operator[](std::int64_t number) const {
    if (number < std::ssize(cues_))
        return cues_[number];
    const std::int64_t laps = (number - inFirstPass_) / inLap_;
    Cue cue = cues_[number - laps * inLap_];
    cue.phase.time += static_cast<double>(laps) * lapTime_;
    cue.phase.pass += laps * passesInLap_;
    return cue;
}

} // namespace arcsketch
