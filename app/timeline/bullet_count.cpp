#include "app/timeline/bullet_count.h"

#include "app/preview/transport.h"
#include "core/base/limits.h"
#include "core/playback/clock.h"

namespace arcsketch {

namespace {

/// The ms from a time of the first loop to the same time of one by which the stage has filled up.
double delayToLatePass(const BakedClip& clip) {
    constexpr double fillTime = 30'000; // ms
    const double period = periodOf(clip);
    return period > 0 && clip.life < 0 ? std::ceil(fillTime / period) * period : 0;
}

BulletCount::Result countIn(const Scene& scene, double start, double end,
                            const std::function<double(double)>& countedAt, const StopToken& stop) {
    constexpr double mostSamples = 300;
    const double step = Transport::frame * std::max(std::ceil((end - start) / Transport::frame / mostSamples), 1.0);
    BulletCount::Result result{.start = std::floor(start / step) * step, .step = step};
    std::vector<Body> bodies;
    for (int sample = 0; result.start + (sample - 1) * step < end && !stop.isStopRequested(); ++sample) {
        const bool isComplete = scene.bodiesAt(countedAt(result.start + sample * step), bodies, limits::liveBodies);
        result.isOverLimit = result.isOverLimit || !isComplete;
        result.counts.push_back(std::ranges::count_if(bodies, [](const Body& body) { return body.radius > 0; }));
    }
    return result;
}

} // namespace

BulletCount::BulletCount() {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(QThread::LowPriority);
}

void BulletCount::count(const Scene& scene, const BakedClip& clip, double start, double end) {
    cancel();
    stop_ = {};
    const auto countedAt = [from = clip.loopStart, delay = delayToLatePass(clip)](double time) {
        return time < from ? time : time + delay;
    };
    thread_.start([=, this, stop = stop_] {
        QMetaObject::invokeMethod(this, [this, stop, result = countIn(scene, start, end, countedAt, stop)] {
            if (stop.isStopRequested())
                return;
            result_ = result;
            emit counted();
        });
    });
}

void BulletCount::forget() {
    cancel();
    result_ = {};
}

} // namespace arcsketch
