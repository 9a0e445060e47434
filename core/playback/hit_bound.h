#pragma once

#include "plain_body.h"

namespace arcsketch {

/// A circle that holds a plain body's hit circle from a time on, and that grows as fast as the body can move.
class HitBound {
public:
    /// An infinite one, which may touch anything.
    HitBound() = default;
    /// From the body's launch. `reach` is the least radius, and `speed` is in px a ms.
    HitBound(const PlainBody& plainBody, double reach, double speed)
        : reach_(static_cast<float>(reach * (1 + rounding))), speed_(static_cast<float>(speed * (1 + rounding))) {
        tighten(plainBody, plainBody.start);
    }

    /// A generous bound on the relative error of lengths in single precision.
    static constexpr double rounding = 1e-5;

    /// Starts again from where the body is at `time`.
    void tighten(const PlainBody& plainBody, double time);
    /// A circle and a time, rounded outwards to single precision.
    struct Probe {
        Probe(Vec2 centre, double reach, double time);
        float x, y, radius, until;
    };
    bool staysClearOf(const Probe& probe) const {
        const float dx = probe.x - x_, dy = probe.y - y_;
        const float apart = reach_ + speed_ * (probe.until - since_) + probe.radius;
        return dx * dx + dy * dy > apart * apart;
    }

private:
    float x_ = 0, y_ = 0;
    float reach_ = std::numeric_limits<float>::infinity();
    float speed_ = 0;
    float since_ = 0;
};

} // namespace arcsketch
