#include "core/bake/mix_input.h"

#include "core/base/limit_checks.h"

namespace arcsketch {

namespace {

/// What the cue does when it is played through `time`. A volley that aims once does so as its pass begins, and
/// backwards that is at the turn.
std::variant<BakedEvent, BakedSpawn> retimed(const TimedCue& cue, const TimeMap& time) {
    auto what = cue.what;
    if (auto* spawn = std::get_if<BakedSpawn>(&what); spawn && spawn->aim == SpawnAim::Once)
        spawn->aimLag = time.outer(cue.t) - (time.rate() > 0 ? time.outer(cue.t - spawn->aimLag) : time.start);
    return what;
}

} // namespace

MixInput::MixInput(const InnerClip& inner, double weight, double playTime, double length)
    : motion_(inner.motion), innerKeys_(inner.innerKeys), weight_(weight), playTime_(playTime), length_(length) {
    const MotionSummary& clip = summary();
    const double rest = length - playTime;
    if (rest <= timeNoise)
        return;
    repeats_ = clip.after != After::Stop && clip.after != After::Continue && clip.duration > clip.loopStart;
    period_ = repeats_ ? playTime * (1 - clip.loopStart / clip.duration) : rest;
    const double count = 1 + std::ceil((rest - timeNoise) / period_);
    checkDetail(count);
    count_ = static_cast<std::size_t>(count);
    if (repeats_ && clip.after == After::Chain)
        advance_ = motion_->position(clip.duration) - motion_->position(clip.loopStart);
}

std::size_t MixInput::playAt(double t) const {
    return count_ == 1 || t <= playTime_ + timeNoise ? 0 : 1 + periodAt(t - playTime_, period_, count_ - 1);
}

TimeMap MixInput::play(std::size_t index) const {
    const MotionSummary& clip = summary();
    if (index == 0)
        return {0, playTime_, 0, clip.duration};
    const double start = playTime_ + static_cast<double>(index - 1) * period_;
    TimeMap time{start, start + period_, repeats_ ? clip.loopStart : clip.duration, clip.duration};
    if (runsBack(index))
        std::swap(time.innerStart, time.innerEnd);
    return time.within(start, length_);
}

Vec2 MixInput::position(double t) const {
    const std::size_t index = playAt(t);
    return motion_->position(play(index).inner(t)) + advance_ * static_cast<double>(index);
}

Vec2 MixInput::velocity(double t) const {
    const TimeMap time = play(playAt(t));
    return motion_->velocity(time.inner(t)) * time.rate();
}

Vec2 MixInput::exitVelocity() const {
    const TimeMap last = play(count_ - 1);
    return last.innerEnd == summary().duration ? motion_->exitVelocity() * last.rate() : velocity(length_);
}

Look MixInput::look(double t) const {
    return motion_->look(play(playAt(t)).inner(t));
}

double MixInput::height(double t) const {
    return motion_->height(play(playAt(t)).inner(t));
}

void MixInput::addBreaks(Breaks& breaks, double delay) const {
    const Breaks& inner = summary().breaks;
    for (std::size_t index = 0; index < count_; ++index) {
        const TimeMap time = play(index).delayed(delay);
        const auto [low, high] = std::minmax(time.innerStart, time.innerEnd);
        for (auto next = std::ranges::upper_bound(inner, low, {}, &Break::t); next != inner.end() && next->t < high;
             ++next)
            breaks.push_back({time.outer(next->t), next->kind});
        breaks.push_back({time.end, Break::Kind::Jump});
    }
}

void MixInput::addCues(Cues& cues, double delay, bool followsPass) const {
    const MotionSummary& clip = summary();
    std::vector<const TimedCue*> recurring;
    for (const TimedCue& cue : clip.cues.all()) {
        cues.add({delay + play(0).outer(cue.t), cue.opensPass || (cue.t == 0 && followsPass), retimed(cue, play(0))});
        const bool recurs = clip.loopStart == 0 || cue.t > clip.loopStart + (cue.opensPass ? -timeNoise : timeNoise);
        if (repeats_ && recurs)
            recurring.push_back(&cue);
    }
    for (std::size_t index = 1; index < count_ && !recurring.empty(); ++index) {
        const TimeMap time = play(index);
        for (const TimedCue* cue : recurring) {
            const double t = time.outer(cue->t);
            const bool opens = t <= time.start + timeNoise;
            const bool firedAtTurn = opens && !cue->opensPass && clip.after == After::PingPong;
            if (!firedAtTurn && t <= time.end + (cue->opensPass && !runsBack(index) ? -timeNoise : timeNoise))
                cues.add({delay + t, !runsBack(index) && (opens || cue->opensPass), retimed(*cue, time)});
        }
    }
}

void MixInput::addHeadingSpans(std::vector<HeadingSpan>& spans, double from, double to) const {
    const MotionSummary& clip = summary();
    for (std::size_t index = playAt(from); index <= playAt(to); ++index) {
        const TimeMap time = play(index).within(from, to);
        if (time.end > time.start || to == 0)
            spans.push_back({.time = time,
                             .leader = motion_.get(),
                             .flip = runsBack(index) && clip.facesTravel ? 180.0 : 0.0,
                             .relative = clip.facesTravel && !clip.moves});
    }
}

} // namespace arcsketch
