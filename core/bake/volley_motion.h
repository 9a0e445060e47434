#pragma once

#include "core/bake/exact_motion.h"

namespace arcsketch {

/// An unseen body that stays at `from`, faces `to` and launches the shots.
class VolleyMotion : public ExactMotion {
public:
    VolleyMotion(const Clip& clip, const Volley& volley, Vec2 from, Vec2 to);

    Vec2 position(double /*t*/) const override { return from_; }
    Vec2 velocity(double /*t*/) const override { return {}; }

private:
    double facing(double /*t*/) const override { return angle_; }

    Vec2 from_;
    double angle_ = 0;
};

} // namespace arcsketch
