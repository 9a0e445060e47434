#include "core/bake/mix.h"

namespace arcsketch {

Mix Mix::step(const std::vector<InnerClip>& clips, double rate, double length) {
    Mix mix;
    mix.length_ = length;
    for (const InnerClip& clip : clips) {
        if (!mix.inputs_.empty())
            mix.offset_ -= clip.motion->position(0);
        mix.inputs_.emplace_back(clip, 1, clip.motion->duration() / rate, length);
    }
    return mix;
}

Mix Mix::blend(const std::vector<InnerClip>& parts, const std::vector<double>& shares, double length) {
    Mix mix;
    mix.isBlend_ = true;
    mix.length_ = length;
    for (std::size_t i = 0; i < parts.size(); ++i)
        if (shares[i] > 0)
            mix.inputs_.emplace_back(parts[i], shares[i], length, length);
    std::ranges::stable_sort(mix.inputs_, std::greater(), &MixInput::weight);
    return mix;
}

Vec2 Mix::position(double t) const {
    Vec2 sum = offset_;
    for (const MixInput& input : inputs_)
        sum += input.position(t) * input.weight();
    return sum;
}

Vec2 Mix::velocity(double t) const {
    Vec2 sum;
    for (const MixInput& input : inputs_)
        sum += input.velocity(t) * input.weight();
    return sum;
}

Vec2 Mix::exitVelocity() const {
    Vec2 sum;
    for (const MixInput& input : inputs_)
        sum += input.exitVelocity() * input.weight();
    return sum;
}

Look Mix::look(double t) const {
    Look look = isBlend_ ? Look{0, 0, 0, 0, 0, 0} : Look{};
    for (const MixInput& input : inputs_)
        look = combined(look, input.look(t),
                        [&](double a, double b) { return isBlend_ ? a + b * input.weight() : a * b; });
    return look;
}

double Mix::height(double t) const {
    double sum = 0;
    for (const MixInput& input : inputs_)
        sum += input.height(t) * input.weight();
    return sum;
}

void Mix::addCues(Cues& cues, double delay, bool followsPass) const {
    for (std::size_t i = 0; i < (isBlend_ ? 1 : inputs_.size()); ++i)
        inputs_[i].addCues(cues, delay, followsPass);
}

std::vector<HeadingSpan> Mix::headingSpans() const {
    std::vector<const MixInput*> movers;
    for (const MixInput& input : inputs_)
        if (input.summary().moves)
            movers.push_back(&input);

    std::vector<HeadingSpan> spans;
    if (movers.empty() || length_ == 0) {
        const auto fixed =
            std::ranges::find_if(inputs_, [](const MixInput& input) { return !input.summary().facesTravel; });
        (fixed == inputs_.end() ? inputs_.front() : *fixed).addHeadingSpans(spans, 0, length_);
        return spans;
    }
    // The rule can change each time that a clip comes to its end.
    double from = 0;
    while (!movers.empty()) {
        const double to = std::ranges::min(movers, {}, &MixInput::playsUntil)->playsUntil();
        if (movers.size() > 1 &&
            std::ranges::any_of(movers, [](const MixInput* it) { return it->summary().facesTravel; }))
            spans.push_back({.time = {from, to}});
        else
            movers.front()->addHeadingSpans(spans, from, to);
        std::erase_if(movers, [&](const MixInput* input) { return input->playsUntil() <= to + timeNoise; });
        from = to;
    }
    if (length_ > from + timeNoise)
        spans.push_back({.time = {from, length_}});
    return spans;
}

} // namespace arcsketch
