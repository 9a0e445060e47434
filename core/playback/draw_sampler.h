#pragma once

#include "inlining.h"

#include "float4.h"

#include "sampler.h"

#include <array>

namespace arcsketch {

/// A clip made ready for drawing many bodies: its keys and looks as one list of polynomials in single precision, so
/// that a body costs one look-up and no sine. It gives what its Sampler does, to rounding, but has no heights.
class DrawSampler {
public:
    struct Sample {
        Float4 pose; ///< its position from the clip's `from`, then its heading, as long as its size
        Float4 colour;
    };

    /// Both must outlive it. `sprite` is null where there is no art.
    DrawSampler(const Sampler& sampler, const BakedSprite* sprite);

    const BakedSprite* sprite() const { return sprite_; }
    /// False for a clip that spins too much to be held this way. It cannot be sampled.
    bool isUsable() const { return !spans_.empty(); }
    /// At a clip time of 0 or more.
    ARCSKETCH_ALWAYS_INLINE Sample at(double time) const {
        return time <= repeatsAfter_ ? inFirstPass(time) : inLaterPass(time);
    }

    /// In t ms of clip time, a body ends up within `loopGap() + topSpeed() * t` px of where it was.
    double topSpeed() const { return topSpeed_; }
    double loopGap() const { return loopGap_; }

private:
    struct Span {
        std::array<Float4, 4> pose; ///< the factors of each power of the time since `origin`
        std::array<Float4, 2> colour;
        double origin = 0;
        double end = 0;
    };

    void addSpan(double origin, double end, const Key& keyRate, const Look& lookRate);
    std::uint32_t bucketOf(double t) const {
        return static_cast<std::uint32_t>(std::min(t, duration_) * bucketsPerMs_);
    }
    Sample inFirstPass(double t) const;
    Sample inLaterPass(double time) const;

    const Sampler& sampler_;
    const BakedSprite* sprite_;
    double duration_;
    double repeatsAfter_;
    double bucketsPerMs_ = 0;
    std::vector<Span> spans_; ///< the last is endless
    std::vector<std::uint32_t> firstInBucket_;
    Vec2 chainStep_;
    double topSpeed_ = 0;
    double loopGap_ = 0;
};

ARCSKETCH_ALWAYS_INLINE DrawSampler::Sample DrawSampler::inFirstPass(double t) const {
    const Span* span = &spans_[firstInBucket_[bucketOf(t)]];
    while (t >= span->end)
        ++span;
    const auto ms = static_cast<float>(t - span->origin);
    const auto& [pose, colour, origin, end] = *span;
    return {pose[0] + (pose[1] + (pose[2] + pose[3] * ms) * ms) * ms, colour[0] + colour[1] * ms};
}

} // namespace arcsketch
