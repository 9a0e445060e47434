#include "sampler.h"

namespace arcsketch {

Sampler::Sampler(std::shared_ptr<const BakedClip> clip)
    : clip_(std::move(clip)), keys_(clip_->keys), looks_(clip_->looks) {
    if (!clip_->heights.empty())
        heights_.emplace(clip_->heights);
    for (const Key& key : clip_->keys)
        radius_ = std::max(radius_, distance(clip_->from, key.position()));
    if (clip_->after == After::Continue) {
        flyOn_ = clip_->exitVelocity / 1000;
        drift_ = length(flyOn_);
    }
    if (clip_->after == After::Chain && periodOf(*clip_) > 0) {
        chainStep_ = clip_->keys.back().position() - keys_.at(clip_->loopStart).position();
        radius_ += length(chainStep_);
        drift_ = length(chainStep_) / periodOf(*clip_);
    }
}

Pose Sampler::poseAt(double time) const {
    return poseAt(phaseAt(*clip_, time));
}

Pose Sampler::poseAt(const Phase& phase) const {
    const Key key = keyAt(phase);
    const Look look = lookAt(phase);
    Pose pose{key.x, key.y, key.angle, look.size, look.alpha, look.r, look.g, look.b};
    if (heights_) {
        const Height height = heightAt(phase);
        pose.z = height.z;
        pose.y -= height.z;
        pose.angle += noseTurn(key.angle - height.rotation, height.pitch);
    }
    return pose;
}

Height Sampler::heightAt(const Phase& phase) const {
    if (!heights_)
        return {};
    constexpr double levellingTime = 50; // ms
    Height height = heights_->at(phase.t);
    if (runsBackwards(*clip_, phase))
        height.pitch = -height.pitch;
    else if (phase.pass == 0 && (clip_->after == After::Continue || clip_->seeks))
        height.pitch *= std::clamp(1 - (phase.time - phase.t) / levellingTime, 0.0, 1.0);
    return height;
}

double noseTurn(double heading, double pitch, double groundScale, double heightScale) {
    if (pitch == 0)
        return 0;
    const Vec2 way = unitAt(heading), slope = unitAt(pitch);
    const double ground = slope.x * groundScale, climb = slope.y * heightScale;
    const double ahead = ground - climb * way.y, aside = std::abs(climb * way.x);
    // Thrown up or down the screen it turns right round where the two speeds cancel. This spreads that over a moment.
    constexpr double nearlyCancelled = 0.15;
    const double easing = std::max(nearlyCancelled * (ground + std::abs(climb)) - length({ahead, aside}), 0.0);
    const bool clockwise = (way.x > -1e-9) == (climb < 0);
    return toDegrees(std::atan2(aside + easing, ahead)) * (clockwise ? 1 : -1);
}

} // namespace arcsketch
