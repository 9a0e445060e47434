#pragma once

#include "core/bake/mix_lane.h"

namespace arcsketch {

/// Clips side by side: one pass of a storyboard's step, or a whole blend.
class Mix {
public:
    using Part = std::shared_ptr<const ExactMotion>;

    /// Movements add to the first clip's and looks multiply. `clips` is not empty.
    static Mix step(const std::vector<Part>& clips, double rate);
    /// The weighted mean. `parts` is not empty; if no weight is above 0, all count alike.
    static Mix blend(const std::vector<Part>& parts, const std::vector<double>& weights);

    double length() const { return length_; }
    /// The first one leads: it is a blend's heaviest.
    const std::vector<MixLane>& lanes() const { return lanes_; }

    Vec2 position(double t) const;
    Vec2 velocity(double t) const;
    Vec2 exitVelocity() const;
    Look look(double t) const;

    void addCues(Cues& cues, double delay, bool followsPass) const;
    std::vector<Stretch> stretches() const;

private:
    std::vector<MixLane> lanes_;
    double length_ = 0;
    bool isBlend_ = false;
    Vec2 offset_;
};

} // namespace arcsketch
