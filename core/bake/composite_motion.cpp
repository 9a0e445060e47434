#include "core/bake/composite_motion.h"

#include "core/base/error.h"
#include "core/base/limit_checks.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

constexpr double leastJump = 0.01; // px
constexpr double pastSeam = 1e-6;  // ms

/// Whether the clips that move face their travel; `otherwise` where none moves.
bool facesTravel(const Mix& mix, bool otherwise) {
    const auto moves = [](const MixInput& input) { return input.summary().moves; };
    const auto travels = [](const MixInput& input) { return input.summary().moves && input.summary().facesTravel; };
    return std::ranges::any_of(mix.inputs(), moves) ? std::ranges::any_of(mix.inputs(), travels) : otherwise;
}

} // namespace

CompositeMotion::CompositeMotion(const Clip& clip, const Storyboard& storyboard, const FindPart& find,
                                 Tolerances tolerances, const BakeProgress& progress) {
    editSummary().after = clip.after;
    for (const Step& step : storyboard.steps) {
        if (step.endless && &step != &storyboard.steps.back())
            throw Error(Text::tr("only its last step can repeat forever"));
        std::vector<InnerClip> clips;
        double longest = 0;
        for (const QString& name : step.clips)
            longest = std::max(longest, clips.emplace_back(find(name)).motion->duration());
        const StepTime time = stepTimes_.emplace_back(timeOfStep(step, stepTimes_, longest));
        if (!clips.empty())
            append(Mix::step(clips, step.rate, time.pass), step, time.passes);
    }
    finish(clip, storyboard.turnTime, tolerances, progress);
}

CompositeMotion::CompositeMotion(const Clip& clip, const Blend& blend, const FindPart& find, Tolerances tolerances,
                                 const BakeProgress& progress) {
    editSummary().after = clip.after;
    std::vector<InnerClip> parts;
    std::vector<double> durations;
    durations.reserve(blend.parts.size());
    for (const BlendPart& part : blend.parts)
        durations.push_back(parts.emplace_back(find(part.clip)).motion->duration());
    if (!parts.empty()) {
        append(Mix::blend(parts, sharesOf(blend), durationOf(blend, durations)), Step(), 1);
        editSummary().body = parts.front().motion->summary().body;
    }
    finish(clip, blend.turnTime, tolerances, progress);
}

void CompositeMotion::finish(const Clip& clip, double turnTime, Tolerances tolerances, const BakeProgress& progress) {
    if (!steps_.empty()) {
        summarize(tolerances.position);
        gatherBreaksAndCues();
        heading_.emplace(Heading::Source{.spans = headingSpans(),
                                         .velocity = [this](double t) { return velocity(t); },
                                         .turnTime = turnTime,
                                         .angleTolerance = tolerances.angle,
                                         .progress = progress},
                         editSummary().breaks);
        editSummary().headingBytes = heading_->bytes();
    }
    applyCommonFields(clip);
}

void CompositeMotion::append(Mix mix, const Step& step, std::size_t passes) {
    MotionSummary& summary = editSummary();
    const double pass = mix.length();
    PlacedStep placed{.mix = std::move(mix), .start = duration(), .passes = passes};
    if (step.endless && pass > 0) {
        summary.loopStart = placed.passStart(placed.passes - 1);
        summary.after = step.join ? After::Chain : After::Loop;
    }
    if (step.join)
        placed.advance = placed.mix.position(pass) - placed.mix.position(0);
    if (!steps_.empty()) {
        const PlacedStep& before = steps_.back();
        placed.fadeOut = {.length = std::min(step.fade, step.endless ? pass : placed.end() - placed.start),
                          .position = before.ownPosition(before.end()),
                          .velocity = before.mix.exitVelocity(),
                          .look = before.mix.look(before.mix.length()),
                          .height = before.mix.height(before.mix.length())};
        if (step.join)
            placed.offset = placed.fadeOut.position - placed.mix.position(0);
    }
    summary.duration = placed.end();
    checkDuration(summary.duration);
    steps_.push_back(std::move(placed));
}

/// Fills in the summary from the clips inside, and refuses what would be too large before any of it is made.
void CompositeMotion::summarize(double tolerance) {
    MotionSummary& summary = editSummary();
    bool moverTravels = false, anyTravels = false;
    double breaks = 0;
    summary.visible = false;
    for (const PlacedStep& placed : steps_) {
        const auto passes = static_cast<double>(placed.passes);
        double clipsAtOnce = 0, innerKeys = 0;
        for (const MixInput& input : placed.mix.inputs()) {
            const MotionSummary& clip = input.summary();
            if (!summary.visible && clip.visible && !stepTimes_.empty())
                summary.body = clip.body;
            summary.visible |= clip.visible;
            summary.moves |= clip.moves;
            summary.hasLooks |= clip.hasLooks;
            summary.hasHeight |= clip.hasHeight;
            moverTravels |= clip.moves && clip.facesTravel;
            anyTravels |= clip.facesTravel;
            clipsAtOnce += clip.clipsAtOnce;
            innerKeys = std::max(innerKeys, input.weight() * input.plays() * input.innerKeys());
            breaks += passes * input.plays() * static_cast<double>(clip.breaks.size() + 1);
        }
        summary.clipsAtOnce = std::max(summary.clipsAtOnce, clipsAtOnce);
        const Vec2 jump = placed.mix.position(0) + placed.advance - placed.mix.position(placed.mix.length());
        summary.innerKeys += passes * innerKeys + (length(jump) > 2 * tolerance ? 2 * (passes - 1) : 0);
    }
    summary.facesTravel = summary.moves ? moverTravels : anyTravels;
    checkClipsAtOnce(summary.clipsAtOnce);
    checkKeys(summary.innerKeys);
    checkDetail(breaks);
}

void CompositeMotion::gatherBreaksAndCues() {
    MotionSummary& summary = editSummary();
    for (const PlacedStep& placed : steps_) {
        for (std::size_t pass = 0; pass < placed.passes; ++pass) {
            placed.mix.addCues(summary.cues, placed.passStart(pass), pass > 0 || &placed != &steps_.front());
            for (const MixInput& input : placed.mix.inputs())
                input.addBreaks(summary.breaks, placed.passStart(pass));
        }
        summary.breaks.push_back({placed.start + placed.fadeOut.length, Break::Kind::Corner});
    }
}

std::vector<HeadingSpan> CompositeMotion::headingSpans() const {
    std::vector<HeadingSpan> all;
    bool travelled = false;
    for (const PlacedStep& placed : steps_) {
        // In a fade two bodies move, unless the old one rests where the new one starts.
        const FadeOut& fadeOut = placed.fadeOut;
        const bool fadeOutPulls =
            fadeOut.velocity != Vec2{} || distance(fadeOut.position, placed.ownPosition(0)) > leastJump;
        const bool travels = facesTravel(placed.mix, travelled);
        const double ownFrom = placed.start + (fadeOutPulls && (travels || travelled) ? fadeOut.length : 0);
        travelled = travels;
        if (ownFrom > placed.start)
            all.push_back({.time = {placed.start, ownFrom}});

        const std::vector<HeadingSpan> onePass = placed.mix.headingSpans();
        for (std::size_t pass = 0; pass < placed.passes; ++pass) {
            for (HeadingSpan span : onePass) {
                span.time = span.time.delayed(placed.passStart(pass)).within(ownFrom, placed.end());
                if (span.time.end <= span.time.start + timeNoise)
                    continue;
                const double start = span.time.start;
                span.cut = distance(position(start), position(start + pastSeam)) > leastJump;
                all.push_back(span);
            }
        }
    }
    return all.empty() ? std::vector<HeadingSpan>(1) : all;
}

const CompositeMotion::PlacedStep& CompositeMotion::stepAt(double t) const {
    return *std::ranges::lower_bound(steps_.begin(), steps_.end() - 1, std::max(t - timeNoise, timeNoise), {},
                                     &PlacedStep::end);
}

Vec2 CompositeMotion::PlacedStep::ownPosition(double t) const {
    return mix.position(inner(t)) + offset + advance * static_cast<double>(passAt(t));
}

Vec2 CompositeMotion::position(double t) const {
    if (steps_.empty())
        return {};
    const PlacedStep& placed = stepAt(t);
    const double weight = placed.weight(t);
    return weight < 1 ? lerp(placed.fadingPosition(t), placed.ownPosition(t), weight) : placed.ownPosition(t);
}

Vec2 CompositeMotion::velocity(double t) const {
    if (steps_.empty())
        return {};
    const PlacedStep& placed = stepAt(t);
    const Vec2 own = placed.mix.velocity(placed.inner(t));
    if (placed.fadeOut.length == 0 || t > placed.start + placed.fadeOut.length + timeNoise)
        return own;
    const Vec2 handOver = (placed.ownPosition(t) - placed.fadingPosition(t)) / placed.fadeOut.length;
    return lerp(placed.fadeOut.velocity, own, placed.weight(t)) + handOver;
}

Look CompositeMotion::innerLook(double t) const {
    if (steps_.empty())
        return {};
    const PlacedStep& placed = stepAt(t);
    return combined(placed.fadeOut.look, placed.mix.look(placed.inner(t)),
                    [weight = placed.weight(t)](double a, double b) { return std::lerp(a, b, weight); });
}

double CompositeMotion::innerHeight(double t) const {
    if (steps_.empty())
        return 0;
    const PlacedStep& placed = stepAt(t);
    return std::lerp(placed.fadeOut.height, placed.mix.height(placed.inner(t)), placed.weight(t));
}

} // namespace arcsketch
