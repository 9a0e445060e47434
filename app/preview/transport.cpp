#include "app/preview/transport.h"

#include <algorithm>
#include <cmath>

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
    seek(playing && time_ >= length_ ? 0 : time_);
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

void Transport::setLength(double length) {
    length_ = length;
    if (!isPlaying() && time_ > length_)
        seek(length_);
}

void Transport::seek(double time) {
    time_ = std::clamp(time, 0.0, length_);
    emit moved();
}

void Transport::playFromStart() {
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
    time_ += elapsed * speed_;
    if (!looping_ && time_ >= length_)
        return setPlaying(false);
    if (const double period = length_ + rest * speed_; time_ > period)
        time_ = std::fmod(time_, period);
    emit moved();
}

} // namespace arcsketch
