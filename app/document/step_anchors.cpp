#include "app/document/step_anchors.h"

#include "core/bake/time_map.h"
#include "core/base/error.h"

namespace arcsketch {

namespace {

/// Nothing where it cannot be baked, or takes no time.
std::optional<StepLayout> layoutOf(const Project& project, const Clip& clip, Baker& baker) {
    try {
        StepLayout layout{clip.as<Storyboard>()->steps, baker.stepTimes(project, clip.name)};
        return layout.times.empty() || layout.duration() == 0 ? std::nullopt : std::optional(std::move(layout));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A step is known by its first clip, wherever that is stacked now. Steps that share the clip are told apart by order.
std::optional<std::size_t> counterpart(std::size_t step, const StepLayout& before, const StepLayout& after) {
    const auto isAlike = [name = before.steps[step].clips.value(0)](const Step& it) { return it.clips.contains(name); };
    auto earlier = std::count_if(before.steps.begin(), before.steps.begin() + step, isAlike);
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < after.steps.size() && earlier >= 0; ++index) {
        if (isAlike(after.steps[index]) && after.times[index].pass > 0) {
            found = index;
            --earlier;
        }
    }
    return found;
}

/// The same moment of the same pass. The clip's own start and end stay what they are.
double carried(double at, const StepLayout& before, const StepLayout& after) {
    if (at == 0 || at == 1)
        return at;
    const double time = at * before.duration();
    const auto holder = std::ranges::find_if(
        before.times, [&](const StepTime& it) { return it.pass > 0 && time <= it.start + it.length + timeNoise; });
    const auto oldStep = static_cast<std::size_t>(holder - before.times.begin());
    const std::optional<std::size_t> step = counterpart(oldStep, before, after);
    if (!step)
        return at;

    const std::size_t oldPass = periodAt(time - holder->start, holder->pass, before.passes(oldStep));
    double intoPass = (time - holder->start) / holder->pass - static_cast<double>(oldPass);
    // Of an endless step, only the last pass repeats.
    const bool recurs = after.steps[*step].endless && oldPass + 1 == before.passes(oldStep);
    const std::size_t lastPass = after.passes(*step) - 1, pass = recurs ? lastPass : std::min(oldPass, lastPass);
    const StepTime& place = after.times[*step];
    if (const Step &was = before.steps[oldStep], &now = after.steps[*step]; was.clips.size() != now.clips.size())
        intoPass =
            std::min(intoPass * (holder->pass * was.rate) / (place.pass * now.rate), 1.0); // stacking stretches no clip
    return std::min((place.start + (static_cast<double>(pass) + intoPass) * place.pass) / after.duration(), 1.0);
}

template <class Cue>
void carryAll(std::vector<Cue>& cues, const StepLayout& before, const StepLayout& after) {
    for (Cue& cue : cues)
        cue.at = carried(cue.at, before, after);
    std::ranges::stable_sort(cues, {}, &Cue::at);
}

} // namespace

void StepAnchors::carry(const Project& before, Project& after, Baker& baker) {
    for (Shared<Clip>& clip : after.clips) {
        if (!clip->as<Storyboard>() || (clip->events.empty() && clip->spawns.empty()))
            continue;
        const Clip* old = before.find(clip->name);
        const auto hasSameCues = [&](const Clip& other) {
            return other.events == clip->events && other.spawns == clip->spawns;
        };
        if (!old || !old->as<Storyboard>() || !hasSameCues(*old))
            continue;
        auto from = layoutOf(before, *old, bakerOfBefore_);
        const auto to = layoutOf(after, *clip, baker);
        if (const auto kept = lastGood_.constFind(clip->name);
            !from && kept != lastGood_.cend() && hasSameCues(*kept->clip))
            from = kept->layout;
        if (from && !to)
            lastGood_.insert(clip->name, {clip, *from});
        if (from && to && from->times != to->times) {
            carryAll(clip.edit().events, *from, *to);
            carryAll(clip.edit().spawns, *from, *to);
        }
    }
}

} // namespace arcsketch
