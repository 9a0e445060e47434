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

    /// Position and angle on the ground, at any clip time, alive or not.
    Key keyAt(double time) const { return keys_.covers(time) ? keys_.at(time) : keyAt(phaseAt(*clip_, time)); }
    Key keyAt(const Phase& phase) const;
    Look lookAt(const Phase& phase) const { return looks_.at(phase.t); }
    Pose poseAt(double time) const;
    Pose poseAt(const Phase& phase) const;
    /// All 0 for a clip with no heights. The pitch is that of the way it is going in this phase.
    Height heightAt(const Phase& phase) const;

    /// Up to clip time t, the body stays within `radius() + drift() * t` px of the clip's `from`.
    double radius() const { return radius_; }
    double drift() const { return drift_; }

private:
    std::shared_ptr<const BakedClip> clip_;
    Indexed<Key> keys_;
    Indexed<Look> looks_;
    std::optional<Indexed<Height>> heights_;
    Vec2 chainStep_; ///< a pass
    Vec2 flyOn_;     ///< a ms, past the duration
    double radius_ = 0;
    double drift_ = 0;
};

inline Key Sampler::keyAt(const Phase& phase) const {
    const Key key = keys_.at(phase.t);
    if (phase.time <= phase.t && phase.pass == 0)
        return {phase.time, key.x, key.y, key.angle};
    const Vec2 position =
        key.position() + chainStep_ * static_cast<double>(phase.pass) + flyOn_ * (phase.time - phase.t);
    const bool turned = clip_->facesTravel && runsBackwards(*clip_, phase);
    return {phase.time, position.x, position.y, turned ? key.angle + 180 : key.angle};
}

/// The degrees that take a nose from its `heading` over the ground to its movement on the screen. `groundScale` and
/// `heightScale` are what its placement multiplies the two speeds by.
double noseTurn(double heading, double pitch, double groundScale = 1, double heightScale = 1);

} // namespace arcsketch
