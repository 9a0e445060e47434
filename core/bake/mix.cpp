#include "core/bake/mix.h"

#include <numeric>

namespace arcsketch {

Mix Mix::step(const std::vector<Part>& clips, double rate) {
    Mix mix;
    for (const Part& clip : clips)
        mix.length_ = std::max(mix.length_, clip->duration() / rate);
    for (const Part& clip : clips) {
        if (!mix.lanes_.empty())
            mix.offset_ -= clip->position(0);
        mix.lanes_.emplace_back(clip, 1, clip->duration() / rate, mix.length_);
    }
    return mix;
}

Mix Mix::blend(const std::vector<Part>& parts, const std::vector<double>& weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const auto share = [&](std::size_t i) {
        return total > 0 ? weights[i] / total : 1 / static_cast<double>(parts.size());
    };
    Mix mix;
    mix.isBlend_ = true;
    for (std::size_t i = 0; i < parts.size(); ++i)
        mix.length_ += share(i) * parts[i]->duration();
    for (std::size_t i = 0; i < parts.size(); ++i)
        if (share(i) > 0)
            mix.lanes_.emplace_back(parts[i], share(i), mix.length_, mix.length_);
    std::ranges::stable_sort(mix.lanes_, std::greater(), &MixLane::weight);
    return mix;
}

Vec2 Mix::position(double t) const {
    Vec2 sum = offset_;
    for (const MixLane& lane : lanes_)
        sum += lane.position(t) * lane.weight();
    return sum;
}

Vec2 Mix::velocity(double t) const {
    Vec2 sum;
    for (const MixLane& lane : lanes_)
        sum += lane.velocity(t) * lane.weight();
    return sum;
}

Vec2 Mix::exitVelocity() const {
    Vec2 sum;
    for (const MixLane& lane : lanes_)
        sum += lane.exitVelocity() * lane.weight();
    return sum;
}

Look Mix::look(double t) const {
    Look look = isBlend_ ? Look{0, 0, 0, 0, 0, 0} : Look{};
    for (const MixLane& lane : lanes_)
        look =
            combined(look, lane.look(t), [&](double a, double b) { return isBlend_ ? a + b * lane.weight() : a * b; });
    return look;
}

void Mix::addCues(Cues& cues, double delay, bool followsPass) const {
    for (std::size_t i = 0; i < (isBlend_ ? 1 : lanes_.size()); ++i)
        lanes_[i].addCues(cues, delay, followsPass);
}

std::vector<Stretch> Mix::stretches() const {
    std::vector<const MixLane*> movers;
    for (const MixLane& lane : lanes_)
        if (lane.outline().moves)
            movers.push_back(&lane);

    std::vector<Stretch> stretches;
    if (movers.empty() || length_ == 0) {
        const auto fixed =
            std::ranges::find_if(lanes_, [](const MixLane& lane) { return !lane.outline().facesTravel; });
        (fixed == lanes_.end() ? lanes_.front() : *fixed).addStretches(stretches, 0, length_);
        return stretches;
    }
    // The rule can change each time that a clip comes to its end.
    double from = 0;
    while (!movers.empty()) {
        const double to = std::ranges::min(movers, {}, &MixLane::playsUntil)->playsUntil();
        if (movers.size() > 1 &&
            std::ranges::any_of(movers, [](const MixLane* it) { return it->outline().facesTravel; }))
            stretches.push_back({.time = {from, to}});
        else
            movers.front()->addStretches(stretches, from, to);
        std::erase_if(movers, [&](const MixLane* lane) { return lane->playsUntil() <= to + timeNoise; });
        from = to;
    }
    if (length_ > from + timeNoise)
        stretches.push_back({.time = {from, length_}});
    return stretches;
}

} // namespace arcsketch
