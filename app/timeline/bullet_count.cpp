#include "app/timeline/bullet_count.h"

#include "app/preview/transport.h"
#include "core/base/limits.h"

namespace arcsketch {

namespace {

BulletCount::Result countIn(const Scene& scene, double start, double end, const StopToken& stop) {
    constexpr double mostSamples = 300;
    const double step = Transport::frame * std::max(std::ceil((end - start) / Transport::frame / mostSamples), 1.0);
    BulletCount::Result result{.start = std::floor(start / step) * step, .step = step};
    std::vector<Body> bodies;
    for (int sample = 0; result.start + (sample - 1) * step < end && !stop.isStopRequested(); ++sample) {
        const bool isComplete = scene.bodiesAt(result.start + sample * step, bodies, limits::liveBodies);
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

void BulletCount::count(const Scene& scene, double start, double end) {
    cancel();
    stop_ = {};
    thread_.start([=, this, stop = stop_] {
        QMetaObject::invokeMethod(this, [this, stop, result = countIn(scene, start, end, stop)] {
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
