#include "hit_bound.h"

namespace arcsketch {

namespace {

constexpr double floatEpsilon = std::numeric_limits<float>::epsilon();

} // namespace

void HitBound::tighten(const PlainBody& plainBody, double time) {
    const Float4 pose = plainBody.place(plainBody.drawSampler->at(plainBody.clipTime(time)).pose);
    x_ = pose.x;
    y_ = pose.y;
    // The farther it has flown, the coarser its position.
    since_ = static_cast<float>(time - (time - plainBody.start) * rounding - time * floatEpsilon);
}

HitBound::Probe::Probe(Vec2 centre, double reach, double time)
    : x(static_cast<float>(centre.x)), y(static_cast<float>(centre.y)),
      radius(static_cast<float>(reach + (reach + std::abs(centre.x) + std::abs(centre.y)) * rounding)),
      until(static_cast<float>(time + time * floatEpsilon)) {}

} // namespace arcsketch
