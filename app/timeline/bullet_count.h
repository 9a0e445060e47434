#pragma once

#include "core/base/stop.h"
#include "core/playback/scene.h"

#include <QObject>
#include <QThreadPool>

namespace arcsketch {

/// Counts the bodies that can hit, at even times, on a thread of its own.
class BulletCount : public QObject {
    Q_OBJECT
public:
    struct Result {
        double start = 0; ///< ms
        double step = 0;
        std::vector<std::size_t> counts;
        bool isOverLimit = false; ///< at some time there were more than can be shown
    };

    BulletCount();
    ~BulletCount() override { cancel(); }

    /// At each frame from `start` to `end`, or at some hundreds of them. It cancels the count before.
    /// From `clip`'s loop start on, a clip that repeats for ever is counted in a late pass, among the shots of those
    /// before.
    void count(const Scene& scene, const BakedClip& clip, double start, double end);
    void cancel() { stop_.requestStop(); }
    void forget();
    /// The last that was finished.
    const Result& result() const { return result_; }

signals:
    void counted();

private:
    Result result_;
    StopToken stop_;
    QThreadPool thread_; ///< last, as its end waits for the counting
};

} // namespace arcsketch
