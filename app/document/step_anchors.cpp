#include "app/document/step_anchors.h"

#include "core/bake/time_map.h"
#include "core/base/error.h"

namespace arcsketch {

namespace {

/// A storyboard's steps, and when they play.
struct Layout {
    std::vector<Step> steps;
    std::vector<StepTime> times;

    double duration() const { return times.back().start + times.back().length; }
    std::size_t passes(std::size_t step) const { return std::lround(times[step].length / times[step].pass); }
};

/// Nothing where it cannot be baked, or takes no time.
std::optional<Layout> layoutOf(const Project& project, const Clip& clip, Baker& baker) {
    try {
        Layout layout{clip.as<Storyboard>()->steps, baker.stepTimes(project, clip.name)};
        return layout.times.empty() || layout.duration() == 0 ? std::nullopt : std::optional(std::move(layout));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Steps are told apart by their first clip, and those that share it by their order.
std::optional<std::size_t> counterpart(std::size_t step, const Layout& before, const Layout& after) {
    const auto isAlike = [name = before.steps[step].clips.value(0)](const Step& it) {
        return it.clips.value(0) == name;
    };
    auto earlier = std::count_if(before.steps.begin(), before.steps.begin() + step, isAlike);
    for (std::size_t index = 0; index < after.steps.size(); ++index)
        if (isAlike(after.steps[index]) && earlier-- == 0 && after.times[index].pass > 0)
            return index;
    return std::nullopt;
}

/// The same moment of the same pass. The clip's own start and end stay what they are.
double carried(double at, const Layout& before, const Layout& after) {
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
    const double intoPass = (time - holder->start) / holder->pass - static_cast<double>(oldPass);
    // Of an endless step, only the last pass repeats.
    const bool recurs = after.steps[*step].endless && oldPass + 1 == before.passes(oldStep);
    const std::size_t lastPass = after.passes(*step) - 1, pass = recurs ? lastPass : std::min(oldPass, lastPass);
    const StepTime& place = after.times[*step];
    return std::min((place.start + (static_cast<double>(pass) + intoPass) * place.pass) / after.duration(), 1.0);
}

template <class Cue>
void carryAll(std::vector<Cue>& cues, const Layout& before, const Layout& after) {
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
        if (!old || !old->as<Storyboard>() || old->events != clip->events || old->spawns != clip->spawns)
            continue;
        const auto from = layoutOf(before, *old, bakerOfBefore_), to = layoutOf(after, *clip, baker);
        if (from && to && from->times != to->times) {
            carryAll(clip.edit().events, *from, *to);
            carryAll(clip.edit().spawns, *from, *to);
        }
    }
}

} // namespace arcsketch
