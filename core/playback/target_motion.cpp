#include "target_motion.h"

#include "sampler.h"

namespace arcsketch {

TargetMotion TargetMotion::steady(Vec2 velocity) {
    return {[velocity](double time) { return velocity * (time / 1000); }, 0, length(velocity) / 1000};
}

TargetMotion TargetMotion::along(std::vector<Key> trail) {
    if (trail.empty())
        return {};
    double radius = 0;
    for (const Key& point : trail)
        radius = std::max(radius, distance(trail.front().position(), point.position()));
    return {[points = std::move(trail)](double time) { return keyAt(points, time).position(); }, 2 * radius};
}

TargetMotion TargetMotion::following(std::shared_ptr<const BakedClip> clip) {
    const auto sampler = std::make_shared<const Sampler>(std::move(clip));
    return {[sampler](double time) { return sampler->keyAt(std::min(time, lifeOf(sampler->clip()))).position(); },
            2 * sampler->radius(), sampler->drift()};
}

} // namespace arcsketch
