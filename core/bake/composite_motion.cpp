#include "core/bake/composite_motion.h"

#include "core/bake/refusals.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

constexpr double leastJump = 0.01; // px
constexpr double pastSeam = 1e-6;  // ms

/// Whether the clips that move face their travel; `otherwise` where none moves.
bool facesTravel(const Mix& mix, bool otherwise) {
    const auto moves = [](const MixLane& lane) { return lane.outline().moves; };
    const auto travels = [](const MixLane& lane) { return lane.outline().moves && lane.outline().facesTravel; };
    return std::ranges::any_of(mix.lanes(), moves) ? std::ranges::any_of(mix.lanes(), travels) : otherwise;
}

} // namespace

CompositeMotion::CompositeMotion(const Clip& clip, const FindPart& find, Tolerances tolerances) {
    editOutline().after = clip.after;
    const Storyboard* storyboard = clip.as<Storyboard>();
    if (storyboard)
        layOut(*storyboard, find);
    else
        layOut(*clip.as<Blend>(), find);

    if (!sections_.empty()) {
        summarize(tolerances.position);
        gatherBreaksAndCues();
        heading_.emplace(Heading::Source{.stretches = stretches(),
                                         .velocity = [this](double t) { return velocity(t); },
                                         .turnTime = storyboard ? storyboard->turnTime : clip.as<Blend>()->turnTime,
                                         .angleTolerance = tolerances.angle},
                         editOutline().breaks);
        editOutline().headingBytes = heading_->bytes();
    }
    dress(clip);
}

void CompositeMotion::layOut(const Storyboard& storyboard, const FindPart& find) {
    for (const Step& step : storyboard.steps) {
        if (step.endless && &step != &storyboard.steps.back())
            throw Error(Text::tr("only its last step can repeat forever"));
        std::vector<Mix::Part> clips;
        for (const QString& name : step.clips)
            clips.push_back(find(name));
        StepTime& time = stepTimes_.emplace_back(StepTime{.start = duration()});
        if (!clips.empty()) {
            append(Mix::step(clips, step.rate), step);
            time.length = duration() - time.start;
            time.pass = sections_.back().mix.length();
        }
    }
}

void CompositeMotion::layOut(const Blend& blend, const FindPart& find) {
    std::vector<Mix::Part> parts;
    std::vector<double> weights;
    for (const BlendPart& part : blend.parts) {
        parts.push_back(find(part.clip));
        weights.push_back(part.weight);
    }
    if (!parts.empty()) {
        append(Mix::blend(parts, weights), Step());
        editOutline().sprite = parts.front()->outline().sprite;
    }
}

void CompositeMotion::append(Mix mix, const Step& step) {
    Outline& outline = editOutline();
    const double pass = mix.length();
    Section section{.mix = std::move(mix), .start = duration(), .passes = static_cast<std::size_t>(step.repeat)};
    if (step.endless)
        section.passes = sections_.empty() || pass == 0 ? 1 : 2;
    if (step.endless && pass > 0) {
        outline.loopStart = section.passStart(section.passes - 1);
        outline.after = step.join ? After::Chain : After::Loop;
    }
    if (step.join)
        section.advance = section.mix.position(pass) - section.mix.position(0);
    if (!sections_.empty()) {
        const Section& before = sections_.back();
        section.ghost = {.fade = std::min(step.fade, step.endless ? pass : section.end() - section.start),
                         .position = before.ownPosition(before.end()),
                         .velocity = before.mix.exitVelocity(),
                         .look = before.mix.look(before.mix.length())};
        if (step.join)
            section.offset = section.ghost.position - section.mix.position(0);
    }
    outline.duration = section.end();
    checkDuration(outline.duration);
    sections_.push_back(std::move(section));
}

/// Fills in the outline from the clips inside, and refuses what would be too large before any of it is made.
void CompositeMotion::summarize(double tolerance) {
    Outline& outline = editOutline();
    bool moverTravels = false, anyTravels = false;
    double breaks = 0;
    outline.visible = false;
    for (const Section& section : sections_) {
        const auto passes = static_cast<double>(section.passes);
        double clipsAtOnce = 0, innerKeys = 0;
        for (const MixLane& lane : section.mix.lanes()) {
            const Outline& clip = lane.outline();
            if (!outline.visible && clip.visible && !stepTimes_.empty())
                outline.sprite = clip.sprite;
            outline.visible |= clip.visible;
            outline.moves |= clip.moves;
            outline.hasLooks |= clip.hasLooks;
            moverTravels |= clip.moves && clip.facesTravel;
            anyTravels |= clip.facesTravel;
            clipsAtOnce += clip.clipsAtOnce;
            innerKeys = std::max(innerKeys, lane.weight() * lane.plays() * clip.innerKeys);
            breaks += passes * lane.plays() * static_cast<double>(clip.breaks.size() + 1);
        }
        outline.clipsAtOnce = std::max(outline.clipsAtOnce, clipsAtOnce);
        const Vec2 jump = section.mix.position(0) + section.advance - section.mix.position(section.mix.length());
        outline.innerKeys += passes * innerKeys + (length(jump) > 2 * tolerance ? 2 * (passes - 1) : 0);
    }
    outline.facesTravel = outline.moves ? moverTravels : anyTravels;
    checkClipsAtOnce(outline.clipsAtOnce);
    checkKeys(outline.innerKeys);
    checkDetail(breaks);
}

void CompositeMotion::gatherBreaksAndCues() {
    Outline& outline = editOutline();
    for (const Section& section : sections_) {
        for (std::size_t pass = 0; pass < section.passes; ++pass) {
            section.mix.addCues(outline.cues, section.passStart(pass), pass > 0 || &section != &sections_.front());
            for (const MixLane& lane : section.mix.lanes())
                lane.addBreaks(outline.breaks, section.passStart(pass));
        }
        outline.breaks.push_back({section.start + section.ghost.fade, Break::Kind::Corner});
    }
}

std::vector<Stretch> CompositeMotion::stretches() const {
    std::vector<Stretch> all;
    bool travelled = false;
    for (const Section& section : sections_) {
        // In a fade two bodies move, unless the ghost rests where the new one starts.
        const Ghost& ghost = section.ghost;
        const bool ghostPulls =
            ghost.velocity != Vec2{} || distance(ghost.position, section.ownPosition(0)) > leastJump;
        const bool travels = facesTravel(section.mix, travelled);
        const double ownFrom = section.start + (ghostPulls && (travels || travelled) ? ghost.fade : 0);
        travelled = travels;
        if (ownFrom > section.start)
            all.push_back({.time = {section.start, ownFrom}});

        const std::vector<Stretch> onePass = section.mix.stretches();
        for (std::size_t pass = 0; pass < section.passes; ++pass) {
            for (Stretch stretch : onePass) {
                stretch.time = stretch.time.delayed(section.passStart(pass)).within(ownFrom, section.end());
                if (stretch.time.end <= stretch.time.start + timeNoise)
                    continue;
                const double start = stretch.time.start;
                stretch.cut = distance(position(start), position(start + pastSeam)) > leastJump;
                all.push_back(stretch);
            }
        }
    }
    return all.empty() ? std::vector<Stretch>(1) : all;
}

const CompositeMotion::Section& CompositeMotion::sectionAt(double t) const {
    return *std::ranges::lower_bound(sections_.begin(), sections_.end() - 1, std::max(t - timeNoise, timeNoise), {},
                                     &Section::end);
}

Vec2 CompositeMotion::Section::ownPosition(double t) const {
    return mix.position(inner(t)) + offset + advance * static_cast<double>(passAt(t));
}

Vec2 CompositeMotion::position(double t) const {
    if (sections_.empty())
        return {};
    const Section& section = sectionAt(t);
    const double weight = section.weight(t);
    return weight < 1 ? lerp(section.ghostPosition(t), section.ownPosition(t), weight) : section.ownPosition(t);
}

Vec2 CompositeMotion::velocity(double t) const {
    if (sections_.empty())
        return {};
    const Section& section = sectionAt(t);
    const Vec2 own = section.mix.velocity(section.inner(t));
    if (section.ghost.fade == 0 || t > section.start + section.ghost.fade + timeNoise)
        return own;
    const Vec2 handOver = (section.ownPosition(t) - section.ghostPosition(t)) / section.ghost.fade;
    return lerp(section.ghost.velocity, own, section.weight(t)) + handOver;
}

Look CompositeMotion::innerLook(double t) const {
    if (sections_.empty())
        return {};
    const Section& section = sectionAt(t);
    return combined(section.ghost.look, section.mix.look(section.inner(t)),
                    [weight = section.weight(t)](double a, double b) { return std::lerp(a, b, weight); });
}

} // namespace arcsketch
