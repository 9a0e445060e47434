#pragma once

#include "baked.h"

#include <optional>

namespace arcsketch {

struct Aim {
    Vec2 caster;
    Vec2 target;
    double bend = 1; ///< multiplies the path's height above the line of fire

    bool operator==(const Aim&) const = default;
};

/// In px. Anything shorter has no length, and points along +x.
constexpr double shortestVector = 0.01;

/// A vector in polar form.
struct Axis {
    Axis() = default;
    explicit Axis(Vec2 vector);

    double length = 0;
    double angle = 0;
    Vec2 unit{1, 0};
};

/// Carries a clip from where it was drawn to where it is fired.
class Placement {
public:
    /// With no aim, the clip stays as drawn.
    explicit Placement(const BakedClip& clip, const std::optional<Aim>& aim = {});
    /// For axes that are known already: `drawn` runs from `from` to `to`, and `line` from the caster to the target.
    /// A `side` of 0 lets the clip choose its own. A `mirrored` one does what it would do in a mirror, given the
    /// mirror's aim and side.
    Placement(const BakedClip& clip, const Axis& drawn, const Aim& aim, const Axis& line, int side,
              bool mirrored = false);

    /// Flies the same shape `rate` times as fast and `reach` times as far.
    void vary(double rate, double reach) {
        slowness_ /= rate;
        scale_ = scale_ * reach;
    }
    /// Moves the path with its caster, and keeps the line of fire.
    void shift(Vec2 caster, Vec2 target) {
        aim_.caster += caster;
        aim_.target += target;
    }

    Vec2 position(Vec2 drawn) const { return aim_.caster + displacement(drawn - from_); }
    Vec2 displacement(Vec2 drawn) const {
        const Vec2 local = turnedBy(drawn, unturn_);
        return turnedBy({local.x * scale_.x, local.y * scale_.y}, line_.unit);
    }
    double angle(double drawn) const;

    const Aim& aim() const { return aim_; }
    /// The line of fire: from caster to target, or the clip's own where it is only moved.
    const Axis& line() const { return line_; }
    /// Along and across the line of fire.
    Vec2 scale() const { return scale_; }
    double heightScale() const { return heightScale_; }
    /// -1 where the path is mirrored to stay upright.
    int side() const { return side_; }
    bool mirrored() const { return mirrored_; }
    /// The ms that pass for each ms of clip time.
    double slowness() const { return slowness_; }

private:
    friend class WorldArchive;

    Aim aim_;
    Vec2 from_;
    Vec2 unturn_;
    double drawnAngle_;
    Axis line_;
    Vec2 scale_{1, 1};
    double heightScale_ = 1;
    double slowness_ = 1;
    int side_;
    bool facesTravel_;
    bool mirrored_;
};

} // namespace arcsketch
