#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace arcsketch {

/// The preview's clock. Times are in ms.
class Transport : public QObject {
    Q_OBJECT
public:
    static constexpr double frame = 1000.0 / 60;
    /// The pause before a loop starts again, in which the last event can be seen.
    static constexpr double rest = 500;

    Transport();

    double time() const { return time_; }
    bool isPlaying() const { return playing_; }
    bool isLooping() const { return looping_; }
    double speed() const { return speed_; }

    void setPlaying(bool playing);
    /// While nobody can see it, the clock stands still, playing or not.
    void setSuspended(bool suspended);
    void setLooping(bool looping);
    void setSpeed(double speed);
    /// May be infinite.
    void setLength(double length);
    void seek(double time);
    void playFromStart();
    /// Pauses, and moves by whole frames.
    void step(int frames);
    /// Lets `elapsed` ms of real time pass. Playing calls this.
    void advance(double elapsed);

signals:
    void moved();
    void stateChanged();

private:
    void runTimer();

    QTimer timer_;
    QElapsedTimer sinceTick_;
    double time_ = 0;
    double length_ = 0;
    double speed_ = 1;
    bool playing_ = false;
    bool suspended_ = false;
    bool looping_ = true;
};

} // namespace arcsketch
