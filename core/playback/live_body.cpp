#include "live_body.h"

#include "world.h"

namespace arcsketch {

LiveBody::LiveBody(const double& now, std::shared_ptr<Launched> shot, Flight&& flight)
    : Flight(std::move(flight)), now_(now), visible_(playable().clip().visible),
      hasRibbon_(playable().trail != nullptr), shot_(std::move(shot)),
      drawSampler_(visible_ ? &shot_->library().drawSampler(playable().clip().name) : nullptr) {}

const BakedDatum* LiveBody::data(std::string_view name) const {
    const auto found = std::ranges::find(data(), name, &BakedDatum::name);
    return found == data().end() ? nullptr : &*found;
}

void LiveBody::stop(bool withVolleys) {
    stopped_ = true;
    endAt(now_ - 2 * instant);
    shot_->world_.members_.revise(*this);
    for (Flight* child : children) {
        auto& body = static_cast<LiveBody&>(*child);
        if (body.attachedTo_ || (withVolleys && (!body.visible_ || body.isActor_)))
            body.stop(withVolleys);
    }
}

bool LiveBody::isPlain() const {
    constexpr double flattest = 1e-3; // of a path whose heading can still be told from its axes
    const BakedClip& clip = playable().clip();
    const auto [narrow, wide] = std::minmax({placement().scale().x, std::abs(placement().scale().y)});
    return visible_ && !stopped_ && !hasRibbon_ && !clip.shadow && !clip.seeks && !isHoming() && !attachedTo_ &&
           !airborne_ && narrow > wide * flattest && drawSampler_->isUsable();
}

PlainBody LiveBody::plainBody() const {
    const Placement& place = placement();
    const double size = traits_.size * shot_->library().content().scale;
    const Vec2 xAxis = place.displacement({1, 0}), yAxis = place.displacement({0, 1});
    const bool facesTravel = playable().clip().facesTravel;
    const Vec2 xHeading = facesTravel ? xAxis / place.scale().x : Vec2{place.mirrored() ? -1.0 : 1, 0};
    const Vec2 yHeading = facesTravel ? yAxis / place.scale().x : Vec2{0, 1};
    const bool stretched = facesTravel && place.scale().x != std::abs(place.scale().y);
    const Body sides{.side = place.side(), .mirrored = place.mirrored()};
    return {.xAxis = Float4::of(xAxis, xHeading * size),
            .yAxis = Float4::of(yAxis, yHeading * size),
            .caster = Float4::of(place.aim().caster, {}),
            .tint = Float4::of(traits_.r, traits_.g, traits_.b, 1),
            .drawSampler = drawSampler_,
            .start = start(),
            .slowness = place.slowness(),
            .rate = traits_.rate,
            .stretchedSize = stretched ? static_cast<float>(size) : 0,
            .number = number_,
            .mirror =
                flipsSprite(sides, drawSampler_->sprite() ? drawSampler_->sprite()->style : SpriteStyle{}) ? -1.0F : 1};
}

HitBound LiveBody::hitBound(const PlainBody& plainBody) const {
    const double scale = std::max(placement().scale().x, std::abs(placement().scale().y));
    const double clipSpeed = drawSampler_->topSpeed() * scale, speed = clipSpeed / placement().slowness();
    const Vec2 caster = placement().aim().caster;
    const double slack = (std::abs(caster.x) + std::abs(caster.y) + playable().range * scale) * HitBound::rounding +
                         (clipSpeed + speed) * 4 * instant;
    const double radius = playable().hitRadius * playable().largestSize * traits_.size;
    return {plainBody, radius + drawSampler_->loopGap() * scale + slack, speed};
}

bool LiveBody::canBeHit() const {
    const Trail* trail = playable().trail;
    return !stopped_ && (listed_ != Listed::Nowhere || (trail && trail->hits && !isGoneBy(shot_->world_.stepStart_)));
}

void LiveBody::hit() {
    if (!canBeHit())
        return;
    const bool isNew = !wasHit();
    if (isNew && touched_ >= shot_->world_.stepStart_)
        endAt(touched_);
    remove();
    if (!isNew)
        return;
    hit_ = Hit::Taken;
    if (playable().onHit)
        shot_->world_.launchOnHit(*this);
}

} // namespace arcsketch
