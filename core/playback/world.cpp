#include "world.h"

#include "sort_by_time.h"
#include "time_step.h"

namespace arcsketch {

std::shared_ptr<World::Target> World::launch(std::string_view clip, const std::optional<Aim>& aim,
                                             std::uint32_t number) {
    const Playable& playable = library_.playable(clip);
    auto target = std::make_shared<Target>();
    target->now_ = target->next_ = aim ? aim->target : playable.clip().to;
    target->motion_.position = [this, moving = target.get()](double time) { return positionOf(*moving, time); };
    unplayed_.push_back(
        std::make_unique<Member>(*this, target, Flight(playable, aim, time_, &target->motion_, number)));
    return target;
}

/// Only the current step is known: earlier times give its start.
Vec2 World::positionOf(const Target& target, double time) const {
    if (time + instant >= time_)
        return target.now_;
    if (time <= stepStart_)
        return target.atStepStart_;
    return lerp(target.atStepStart_, target.now_, (time - stepStart_) / (time_ - stepStart_));
}

void World::step(double dt) {
    stepStart_ = time_;
    time_ += usableStep(dt);
    ended_.clear();
    events_.clear();
    const std::size_t firstNew = members_.size();
    if (!roots_.empty() || !unplayed_.empty())
        playLaunches();
    listBodies(firstNew);
}

/// Adds the new bodies to `members_`, parents first.
void World::playLaunches() {
    Member* root = nullptr;
    TimeStep step{
        .until = time_, .events = &events_, .keep = [&](Flight&& child) -> Flight& {
            return members_.emplace_back(std::make_unique<Member>(*this, root->target_, std::move(child)))->flight_;
        }};
    // Returns whether it stays active.
    const auto play = [&](Member* launched) {
        root = launched;
        Target& target = *root->target_;
        target.atStepStart_ = std::exchange(target.now_, target.next_);
        step.play(root->flight_);
        return root->flight_.isActiveAfter(time_);
    };
    std::erase_if(roots_, [&](Member* launched) { return !play(launched); });
    for (std::unique_ptr<Member>& launched : unplayed_) {
        if (play(members_.emplace_back(std::move(launched)).get()))
            roots_.push_back(root);
    }
    unplayed_.clear();
    step.sortResults();
}

void World::listBodies(std::size_t firstNew) {
    const std::span launched = std::span(members_).subspan(firstNew);
    if (launched.size() > 1)
        sortByTime(launched, [](const auto& member) { return member->flight_.start(); });
    spawned_.clear();
    for (const auto& member : launched) {
        if (member->visible_)
            spawned_.push_back(member.get());
    }

    bodies_.clear();
    for (std::unique_ptr<Member>& member : members_) {
        if (!member->flight_.endedBy(time_)) {
            if (member->visible_)
                bodies_.push_back(member.get());
        } else if (member->flight_.children.empty()) {
            ended_.push_back(std::move(member));
        }
    }
    if (!ended_.empty())
        std::erase(members_, nullptr);
}

} // namespace arcsketch
