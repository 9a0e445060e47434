#include "sampler.h"

namespace arcsketch {

Sampler::Sampler(std::shared_ptr<const BakedClip> clip)
    : clip_(std::move(clip)), keys_(clip_->keys), looks_(clip_->looks), duration_(clip_->duration) {
    for (const Key& key : clip_->keys)
        radius_ = std::max(radius_, distance(clip_->from, key.position()));
    if (clip_->after == After::Continue)
        drift_ = length(clip_->exitVelocity) / 1000;
    if (clip_->after == After::Chain && periodOf(*clip_) > 0) {
        chainStep_ = clip_->keys.back().position() - keys_.at(clip_->loopStart).position();
        radius_ += length(chainStep_);
        drift_ = length(chainStep_) / periodOf(*clip_);
    }
}

Key Sampler::keyAt(const Phase& phase) const {
    const Key key = keys_.at(phase.t);
    Vec2 position = key.position() + chainStep_ * static_cast<double>(phase.pass);
    if (clip_->after == After::Continue && phase.time > duration_)
        position += clip_->exitVelocity * ((phase.time - duration_) / 1000);
    const bool turned = clip_->facesTravel && runsBackwards(*clip_, phase);
    return {phase.time, position.x, position.y, turned ? key.angle + 180 : key.angle};
}

Pose Sampler::poseAt(double time) const {
    const Phase phase = phaseAt(*clip_, time);
    return poseOf(keyAt(phase), lookAt(phase));
}

} // namespace arcsketch
