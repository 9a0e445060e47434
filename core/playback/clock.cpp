#include "clock.h"

#include <algorithm>

namespace arcsketch {
namespace {

/// Keeps counts within 64 bits at any time, even an infinite one.
std::int64_t wholeCycles(double cycles) {
    return static_cast<std::int64_t>(std::min(cycles, 1e12));
}

} // namespace

Phase phaseBeyondDuration(const BakedClip& clip, double time) {
    const double period = periodOf(clip);
    const double beyond = time - clip.duration;
    if (beyond <= instant || period <= 0)
        return {time, clip.duration, 0};
    Phase phase{time, 0, wholeCycles(std::ceil((beyond - instant) / period))};
    const double into = beyond - static_cast<double>(phase.pass - 1) * period;
    phase.t = runsBackwards(clip, phase) ? clip.duration - into : clip.loopStart + into;
    return phase;
}

Schedule::Schedule(const BakedClip& clip, std::vector<Firing> firstPass)
    : firings_(std::move(firstPass)), inFirstPass_(std::ssize(firings_)), duration_(clip.duration),
      life_(lifeOf(clip)) {
    const double period = periodOf(clip);
    if (period <= 0)
        return;
    const bool pingPong = clip.after == After::PingPong;
    const auto recurs = [&](double t) { return t > clip.loopStart || clip.loopStart == 0; };
    passesInCycle_ = pingPong ? 2 : 1;
    cycleTime_ = period * passesInCycle_;
    // At a turning point, a firing belongs to the pass that arrives there.
    for (std::int64_t i = inFirstPass_ - 1; pingPong && i >= 0; --i) {
        if (const double t = firings_[i].phase.t; recurs(t) && t < duration_)
            firings_.push_back({{2 * duration_ - t, t, 1}, firings_[i].index});
    }
    for (std::int64_t i = 0; i < inFirstPass_; ++i) {
        if (const double t = firings_[i].phase.t; pingPong ? t > clip.loopStart : recurs(t))
            firings_.push_back({{t + cycleTime_, t, passesInCycle_}, firings_[i].index});
    }
    inCycle_ = std::ssize(firings_) - inFirstPass_;
}

std::int64_t Schedule::countUpTo(double time) const {
    time = std::min(time, life_) + instant;
    std::int64_t cycles = 0;
    if (inCycle_ > 0 && time > duration_) {
        cycles = wholeCycles((time - duration_) / cycleTime_);
        time = std::max(duration_, time - static_cast<double>(cycles) * cycleTime_);
    }
    const auto next =
        std::ranges::upper_bound(firings_, time, {}, [](const Firing& firing) { return firing.phase.time; });
    return cycles * inCycle_ + (next - firings_.begin());
}

Firing Schedule::operator[](std::int64_t number) const {
    const std::int64_t cycles = number < std::ssize(firings_) ? 0 : (number - inFirstPass_) / inCycle_;
    const Firing& first = firings_[number - cycles * inCycle_];
    return {{first.phase.time + static_cast<double>(cycles) * cycleTime_, first.phase.t,
             first.phase.pass + cycles * passesInCycle_},
            first.index,
            number};
}

} // namespace arcsketch
