#include "roster.h"

namespace arcsketch {

void Roster::add(std::unique_ptr<LiveBody> body) {
    ids_.push_back(body->id());
    slots_.push_back({std::move(body)});
    plainBodies_.emplace_back();
    hitBounds_.emplace_back();
    describe(slots_.size() - 1);
}

/// Past the end for an id that it has never had, or has forgotten.
std::size_t Roster::indexOf(std::uint64_t id) const {
    const auto found = std::ranges::lower_bound(ids_, id);
    return found != ids_.end() && *found == id ? found - ids_.begin() : ids_.size();
}

LiveBody* Roster::find(std::uint64_t id) const {
    const std::size_t index = indexOf(id);
    return index < slots_.size() ? slots_[index].body.get() : nullptr;
}

void Roster::revise(const LiveBody& body) {
    if (const std::size_t index = indexOf(body.id()); index < slots_.size() && slots_[index].body)
        describe(index);
}

void Roster::describe(std::size_t index) {
    const LiveBody& body = *slots_[index].body;
    const bool isPlain = body.isPlain();
    slots_[index].plainUntil = isPlain ? body.end() + instant : -endless;
    if (isPlain)
        plainBodies_[index] = body.plainBody();
    hitBounds_[index] = isPlain ? body.hitBound(plainBodies_[index]) : HitBound();
}

/// Removes the vacant slots, but only once there are many, as that moves every later body's entries.
void Roster::closeGaps() {
    if (vacant_ <= slots_.size() / 8)
        return;
    const auto closeUp = [this](auto& items) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (slots_[i].body)
                items[kept++] = items[i];
        }
        items.resize(kept);
    };
    closeUp(ids_);
    closeUp(plainBodies_);
    closeUp(hitBounds_);
    std::erase_if(slots_, [](const Slot& slot) { return !slot.body; });
    vacant_ = 0;
}

const std::vector<LiveBody*>& Roster::candidatesFor(const MovingCircle& circle) {
    const Vec2 middle = lerp(circle.from, circle.to, 0.5);
    const HitBound::Probe probe(middle, std::abs(circle.radius) + distance(middle, circle.to), circle.until);
    candidates_.clear();
    const auto mayTouch = [probe](const HitBound& hitBound) { return !hitBound.staysClearOf(probe); };
    for (auto hitBound = hitBounds_.begin();
         (hitBound = std::find_if(hitBound, hitBounds_.end(), mayTouch)) != hitBounds_.end(); ++hitBound) {
        const std::size_t index = hitBound - hitBounds_.begin();
        // The bound may only have grown large with time, so try again from where the body now is.
        if (circle.until <= slots_[index].plainUntil)
            hitBound->tighten(plainBodies_[index], std::max(circle.since, plainBodies_[index].start));
        if (slots_[index].body && mayTouch(*hitBound))
            candidates_.push_back(slots_[index].body.get());
    }
    return candidates_;
}

} // namespace arcsketch
