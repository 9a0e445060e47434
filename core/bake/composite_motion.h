#pragma once

#include "core/bake/keyframes.h"
#include "core/bake/mix.h"
#include "core/timing/durations.h"

namespace arcsketch {

/// A storyboard, or a blend as a storyboard of one step.
class CompositeMotion : public ExactMotion {
public:
    using FindPart = std::function<InnerClip(const QString& name)>;

    CompositeMotion(const Clip& clip, const Storyboard& storyboard, const FindPart& find, Tolerances tolerances,
                    const BakeProgress& progress);
    CompositeMotion(const Clip& clip, const Blend& blend, const FindPart& find, Tolerances tolerances,
                    const BakeProgress& progress);

    Vec2 position(double t) const override;
    Vec2 velocity(double t) const override;

    const std::vector<StepTime>& stepTimes() const { return stepTimes_; }

private:
    /// The body of the step before, flying on while it fades out.
    struct FadeOut {
        double length = 0; ///< ms
        Vec2 position;
        Vec2 velocity;
        Look look;
        double height = 0;
    };

    /// A step with all its passes, placed in time and space.
    struct PlacedStep {
        Mix mix;
        double start = 0;
        std::size_t passes = 1;
        Vec2 offset;
        Vec2 advance; ///< from each pass to the next
        FadeOut fadeOut;

        double passStart(std::size_t pass) const { return start + static_cast<double>(pass) * mix.length(); }
        double end() const { return passStart(passes); }
        std::size_t passAt(double t) const { return periodAt(t - start, mix.length(), passes); }
        double inner(double t) const { return t - passStart(passAt(t)); }
        /// Its weight against the body that fades out.
        double weight(double t) const {
            return fadeOut.length > 0 ? std::clamp((t - start) / fadeOut.length, 0.0, 1.0) : 1;
        }
        Vec2 ownPosition(double t) const;
        Vec2 fadingPosition(double t) const { return fadeOut.position + fadeOut.velocity * (t - start); }
    };

    double facing(double t) const override { return heading_ ? heading_->at(t) : 0; }
    Look innerLook(double t) const override;
    double innerHeight(double t) const override;
    const PlacedStep& stepAt(double t) const;

    void append(Mix mix, const Step& step, std::size_t passes);
    void finish(const Clip& clip, double turnTime, Tolerances tolerances, const BakeProgress& progress);
    void summarize(double tolerance);
    void gatherBreaksAndCues();
    std::vector<HeadingSpan> headingSpans() const;

    std::vector<PlacedStep> steps_; ///< may be empty, and some may take no time
    std::vector<StepTime> stepTimes_;
    std::optional<Heading> heading_;
};

} // namespace arcsketch
