#include "shot.h"

namespace arcsketch {

Shot::Shot(Library library, std::string_view clip, const std::optional<Aim>& aim, std::uint32_t number)
    : library_(std::move(library)) {
    const Playable& playable = library_.playable(clip);
    nextTarget_ = target_ = aim ? aim->target : playable.clip().to;
    motion_.position = [this](double time) {
        if (time + instant >= time_)
            return target_;
        return time <= stepStart_ ? targetAtStepStart_
                                  : lerp(targetAtStepStart_, target_, (time - stepStart_) / (time_ - stepStart_));
    };
    root_ = std::make_unique<Member>(Flight(playable, aim, 0, &motion_, number), time_);
}

void Shot::step(double dt) {
    stepStart_ = time_;
    time_ += std::max(0.0, dt);
    targetAtStepStart_ = target_;
    target_ = nextTarget_;
    events_.clear();
    spawned_.clear();
    done_ = !advance(*root_);
    std::ranges::stable_sort(events_, {}, [](const FiredEvent& event) { return timeRank(event.time); });
    std::ranges::stable_sort(spawned_, {}, [](const Member* member) { return timeRank(member->flight_.start()); });
    bodies_.insert(bodies_.end(), spawned_.begin(), spawned_.end());
    std::erase_if(bodies_, [](const Member* member) { return !member->alive(); });
}

/// Returns whether it, or any of its offspring, is alive.
bool Shot::advance(Member& member) {
    Flight& flight = member.flight_;
    const Playable& playable = flight.playable();
    flight.catchUp(time_);
    if (member.firedUpTo_ == -endless && playable.clip().visible)
        spawned_.push_back(&member);
    std::erase_if(member.children_, [](const auto& child) { return child->over_; });

    const double since = member.firedUpTo_;
    member.firedUpTo_ = std::max(since, flight.clipTime(std::min(time_, flight.end())));
    for (std::int64_t n = playable.events.countUpTo(since), end = playable.events.countUpTo(member.firedUpTo_); n < end;
         ++n)
        events_.push_back(flight.event(playable.events[n]));
    Flight::Muzzle muzzle;
    playable.forEachBirth([since](const Brood&) { return since; }, member.firedUpTo_,
                          [&](const Birth& birth) {
                              member.children_.push_back(std::make_unique<Member>(flight.child(birth, muzzle), time_));
                              return true;
                          });

    member.over_ = !member.alive();
    for (const auto& child : member.children_) {
        if (advance(*child))
            member.over_ = false;
    }
    return !member.over_;
}

} // namespace arcsketch
