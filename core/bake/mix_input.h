#pragma once

#include "core/bake/heading.h"

namespace arcsketch {

/// A clip that is played inside another.
struct InnerClip {
    std::shared_ptr<const ExactMotion> motion;
    double innerKeys = 0; ///< as in its summary, or its real count where that is known
};

/// One clip among several side by side. If it ends before `length`, it holds its end or repeats, as its `after` says.
class MixInput {
public:
    /// `playTime` is how long the clip takes here to play once.
    MixInput(const InnerClip& inner, double weight, double playTime, double length);

    const MotionSummary& summary() const { return motion_->summary(); }
    double innerKeys() const { return innerKeys_; }
    double weight() const { return weight_; }
    /// From then on it holds its end.
    double playsUntil() const { return repeats_ ? length_ : playTime_; }
    /// The first, and each repeat.
    double plays() const { return repeats_ ? static_cast<double>(count_) : 1; }

    Vec2 position(double t) const;
    Vec2 velocity(double t) const;
    Vec2 exitVelocity() const;
    Look look(double t) const;
    double height(double t) const;

    // Each adds what falls within its length, `delay` ms later.
    void addBreaks(Breaks& breaks, double delay) const;
    /// `followsPass`: something played before, so that cues at the very start open a pass.
    void addCues(Cues& cues, double delay, bool followsPass) const;
    /// Spans between `from` and `to`, with this clip as their leader.
    void addHeadingSpans(std::vector<HeadingSpan>& spans, double from, double to) const;

private:
    std::size_t playAt(double t) const;
    TimeMap play(std::size_t index) const;
    bool runsBack(std::size_t index) const { return summary().after == After::PingPong && repeats_ && index % 2 == 1; }

    std::shared_ptr<const ExactMotion> motion_;
    double innerKeys_ = 0;
    double weight_ = 1;
    double playTime_ = 0;
    double length_ = 0;
    double period_ = 0; ///< of each play after the first
    bool repeats_ = false;
    std::size_t count_ = 1; ///< of plays, where holding the end is one
    Vec2 advance_;          ///< how far each repeat moves on
};

} // namespace arcsketch
