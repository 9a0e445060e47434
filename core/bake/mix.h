#pragma once

#include "core/bake/mix_input.h"

namespace arcsketch {

/// Clips side by side: one pass of a storyboard's step, or a whole blend.
class Mix {
public:
    /// Movements add to the first clip's, heights add and looks multiply. `clips` is not empty.
    static Mix step(const std::vector<InnerClip>& clips, double rate, double length);
    /// The weighted mean. `parts` is not empty, and their `shares` add up to 1.
    static Mix blend(const std::vector<InnerClip>& parts, const std::vector<double>& shares, double length);

    double length() const { return length_; }
    /// The first one leads: it is a blend's heaviest.
    const std::vector<MixInput>& inputs() const { return inputs_; }

    Vec2 position(double t) const;
    Vec2 velocity(double t) const;
    Vec2 exitVelocity() const;
    Look look(double t) const;
    double height(double t) const;

    void addCues(Cues& cues, double delay, bool followsPass) const;
    std::vector<HeadingSpan> headingSpans() const;

private:
    std::vector<MixInput> inputs_;
    double length_ = 0;
    bool isBlend_ = false;
    Vec2 offset_;
};

} // namespace arcsketch
