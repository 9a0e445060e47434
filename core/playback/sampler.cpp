#include "sampler.h"

namespace arcsketch {

Sampler::Sampler(std::shared_ptr<const BakedClip> clip)
    : clip_(std::move(clip)), keys_(clip_->keys), looks_(clip_->looks) {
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
    const Phase phase = phaseAt(*clip_, time);
    return poseOf(keyAt(phase), lookAt(phase));
}

} // namespace arcsketch
