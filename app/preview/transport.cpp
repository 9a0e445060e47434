#include "app/preview/transport.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcsketch {

Transport::Transport() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(static_cast<int>(frame));
    connect(&timer_, &QTimer::timeout, this, [this] {
        const double elapsed = static_cast<double>(sinceTick_.nsecsElapsed()) / 1e6;
        sinceTick_.start();
        advance(elapsed);
    });
}

void Transport::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    playing_ = playing;
    runTimer();
    const LoopRange range = playedRange().value_or(LoopRange{restart_, length_});
    seek(playing && time_ >= range.end ? range.start : time_);
    emit stateChanged();
}

void Transport::setSuspended(bool suspended) {
    if (std::exchange(suspended_, suspended) != suspended)
        runTimer();
}

void Transport::runTimer() {
    sinceTick_.start();
    if (playing_ && !suspended_)
        timer_.start();
    else
        timer_.stop();
}

void Transport::setLooping(bool looping) {
    looping_ = looping;
    emit stateChanged();
}

void Transport::setSpeed(double speed) {
    speed_ = speed;
    emit stateChanged();
}

void Transport::setLength(double length, double restart) {
    restart_ = restart;
    length_ = length;
    if (!isPlaying() && time_ > std::max(length_, reach_))
        seek(time_);
}

void Transport::setReach(double reach) {
    reach_ = reach;
    setLength(length_, restart_);
}

void Transport::setRange(std::optional<LoopRange> range) {
    if (range)
        range = {std::max(std::min(range->start, range->end), 0.0), std::max(range->start, range->end)};
    if (range && range->end - range->start < frame * 0.99)
        range.reset();
    if (std::exchange(range_, range) != range)
        emit rangeChanged();
}

std::optional<LoopRange> Transport::playedRange() const {
    if (!range_ || range_->start >= length_)
        return std::nullopt;
    return LoopRange{range_->start, std::min(range_->end, length_)};
}

void Transport::seek(double time) {
    time_ = std::clamp(time, 0.0, std::max(length_, reach_));
    emit moved();
}

void Transport::playFromStart() {
    if (pinned_)
        return;
    seek(0);
    setPlaying(true);
}

void Transport::step(int frames) {
    setPlaying(false);
    constexpr double slack = 1e-6; // a time that is on a frame counts as on it
    const double now = time_ / frame;
    seek(((frames > 0 ? std::floor(now + slack) : std::ceil(now - slack)) + frames) * frame);
}

void Transport::advance(double elapsed) {
    const std::optional<LoopRange> range = playedRange();
    if (range && (time_ < range->start || time_ > range->end))
        time_ = range->start;
    const double since = std::exchange(time_, time_ + elapsed * speed_);
    const bool wasPlaying = playing_;
    emit played(since, std::min(time_, range ? range->end : length_));
    if (playing_ != wasPlaying)
        return;
    if (range && time_ >= range->end) {
        if (looping_)
            return seek(range->start + std::fmod(time_ - range->start, range->end - range->start));
        setPlaying(false);
        return seek(range->end);
    }
    if (!looping_ && time_ >= length_)
        return setPlaying(false);
    if (const double period = length_ + rest * speed_; time_ > period)
        time_ = restart_ + std::fmod(time_ - restart_, period - restart_);
    emit moved();
}

} // namespace arcsketch
