#pragma once

#include "core/bake/baker.h"
#include "core/bake/keyframes.h"
#include "core/bake/mix.h"

namespace arcsketch {

/// A storyboard, or a blend as a storyboard of one step.
class CompositeMotion : public ExactMotion {
public:
    using FindPart = std::function<Mix::Part(const QString& name)>;

    CompositeMotion(const Clip& clip, const FindPart& find, Tolerances tolerances);

    Vec2 position(double t) const override;
    Vec2 velocity(double t) const override;

    const std::vector<StepTime>& stepTimes() const { return stepTimes_; }

private:
    /// The body of the step before, flying on while it fades out.
    struct Ghost {
        double fade = 0;
        Vec2 position;
        Vec2 velocity;
        Look look;
    };

    /// A step with all its passes, placed in time and space.
    struct Section {
        Mix mix;
        double start = 0;
        std::size_t passes = 1;
        Vec2 offset;
        Vec2 advance; ///< from each pass to the next
        Ghost ghost;

        double passStart(std::size_t pass) const { return start + static_cast<double>(pass) * mix.length(); }
        double end() const { return passStart(passes); }
        std::size_t passAt(double t) const { return periodAt(t - start, mix.length(), passes); }
        double inner(double t) const { return t - passStart(passAt(t)); }
        /// Its weight against the ghost's.
        double weight(double t) const { return ghost.fade > 0 ? std::clamp((t - start) / ghost.fade, 0.0, 1.0) : 1; }
        Vec2 ownPosition(double t) const;
        Vec2 ghostPosition(double t) const { return ghost.position + ghost.velocity * (t - start); }
    };

    double facing(double t) const override { return heading_ ? heading_->at(t) : 0; }
    Look innerLook(double t) const override;
    const Section& sectionAt(double t) const;

    void layOut(const Storyboard& storyboard, const FindPart& find);
    void layOut(const Blend& blend, const FindPart& find);
    void append(Mix mix, const Step& step);
    void summarize(double tolerance);
    void gatherBreaksAndCues();
    std::vector<Stretch> stretches() const;

    std::vector<Section> sections_; ///< may be empty, and some may take no time
    std::vector<StepTime> stepTimes_;
    std::optional<Heading> heading_;
};

} // namespace arcsketch
