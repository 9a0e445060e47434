#include "live_body.h"

#include "world.h"

namespace arcsketch {

const BakedDatum* LiveBody::data(std::string_view name) const {
    const auto found = std::ranges::find(data(), name, &BakedDatum::name);
    return found == data().end() ? nullptr : &*found;
}

void LiveBody::stop(bool withVolleys) {
    stopped_ = true;
    endAt(now_ - 2 * instant);
    for (Flight* child : children) {
        auto& body = static_cast<LiveBody&>(*child);
        if (body.attachedTo_ || (withVolleys && (!body.visible_ || body.isActor_)))
            body.stop(withVolleys);
    }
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
