#include "aim.h"

namespace arcsketch {

Axis::Axis(Vec2 vector) {
    if (const double size = arcsketch::length(vector); size >= shortestVector) {
        length = size;
        angle = angleOf(vector);
        unit = vector / size;
    }
}

Placement::Placement(const BakedClip& clip, const std::optional<Aim>& aim)
    : Placement(clip, Axis(clip.to - clip.from), aim.value_or(Aim{clip.from, clip.to}),
                Axis(aim ? aim->target - aim->caster : clip.to - clip.from), 0) {}

Placement::Placement(const BakedClip& clip, const Axis& drawn, const Aim& aim, const Axis& line, int side,
                     bool mirrored)
    : aim_(aim), from_(clip.from), unturn_{drawn.unit.x, -drawn.unit.y}, drawnAngle_(drawn.angle), line_(line),
      side_(side < 0 || (side == 0 && mirrored) ? -1 : 1), facesTravel_(clip.facesTravel), mirrored_(mirrored) {
    if (clip.fit == Fit::Move || drawn.length == 0 || line_.length == 0) {
        line_ = side_ > 0 ? drawn : Axis({clip.from.x - clip.to.x, clip.to.y - clip.from.y});
        if (mirrored && drawn.length == 0) {
            line_.angle = 180;
            line_.unit = {-1, 0};
        }
    } else {
        constexpr double rounding = 1e-12; // a shot straight up or down is never mirrored
        if (side == 0 && clip.upright && drawn.unit.x * line_.unit.x * side_ < -rounding)
            side_ = -side_;
        if (clip.fit != Fit::Turn) {
            const double k = line_.length / drawn.length;
            scale_ = {k, clip.fit == Fit::Scale ? k : 1};
            heightScale_ = scale_.y;
            slowness_ = clip.keep == Keep::Speed ? k : 1;
        }
    }
    scale_.y *= aim.bend * side_;
}

double Placement::angle(double drawn) const {
    if (!facesTravel_)
        return mirrored_ ? 180 - drawn : drawn;
    const double local = drawn - drawnAngle_;
    const double mirrored = scale_.y < 0 ? -local : local;
    if (scale_.x == std::abs(scale_.y))
        return line_.angle + mirrored;
    const Vec2 unit = unitAt(local);
    return line_.angle + mirrored + wrap180(toDegrees(std::atan2(scale_.y * unit.y, scale_.x * unit.x)) - mirrored);
}

} // namespace arcsketch
