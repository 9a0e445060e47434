#pragma once

#include "body.h"
#include "clock.h"
#include "keys.h"

namespace arcsketch {

/// Plays one clip as it was drawn. Sampling takes constant time and allocates nothing.
class Sampler {
public:
    /// The clip must be well formed, as those of a Library are.
    explicit Sampler(std::shared_ptr<const BakedClip> clip);

    const BakedClip& clip() const { return *clip_; }
    bool aliveAt(double time) const { return time >= -instant && time <= lifeOf(*clip_) + instant; }

    /// Position and angle alone, at any clip time, alive or not.
    Key keyAt(double time) const { return time <= duration_ ? keys_.at(time) : keyAt(phaseAt(*clip_, time)); }
    Key keyAt(const Phase& phase) const;
    Look lookAt(const Phase& phase) const { return looks_.at(phase.t); }
    Pose poseAt(double time) const;

    /// Up to clip time t, the body stays within `radius() + drift() * t` px of the clip's `from`.
    double radius() const { return radius_; }
    double drift() const { return drift_; }

private:
    std::shared_ptr<const BakedClip> clip_;
    Indexed<Key> keys_;
    Indexed<Look> looks_;
    double duration_;
    Vec2 chainStep_;
    double radius_ = 0;
    double drift_ = 0;
};

inline Pose poseOf(const Key& key, const Look& look) {
    return {key.x, key.y, key.angle, look.size, look.alpha, look.r, look.g, look.b};
}

} // namespace arcsketch
