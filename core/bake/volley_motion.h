#pragma once

#include "core/bake/exact_motion.h"

namespace arcsketch {

/// An unseen body that stays at `from`, faces `to` and launches the shots.
class VolleyMotion : public ExactMotion {
public:
    /// `shot` and `shape` are the clips that it names, or null.
    VolleyMotion(const Clip& clip, const Volley& volley, const BakedClip* shot, const Clip* shape);

    Vec2 position(double /*t*/) const override { return from_; }
    Vec2 velocity(double /*t*/) const override { return {}; }

private:
    double facing(double /*t*/) const override { return angle_; }

    Vec2 from_;
    double angle_ = 0;
};

/// What a clip launches at the moment of its own launch, through volleys of volleys.
struct Burst {
    double bodies = 1;
    bool hasLayers = false;
};

/// A volley's burst, from that of the clip that it fires. Throws Error where layers take it past the limit on live
/// bodies. One without layers is let through, so that every project of version 1 still exports.
Burst burstOf(const Clip& clip, const VolleyMotion& motion, Burst shot);

} // namespace arcsketch
