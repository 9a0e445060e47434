#include "core/edits/step_anchors.h"

#include "core/base/error.h"
#include "core/model/references.h"
#include "core/timing/durations.h"
#include "core/timing/time_map.h"

#include <QSet>

namespace arcsketch {

namespace {

/// A storyboard's steps, and when they play.
struct StepLayout {
    const std::vector<Step>& steps;
    const std::vector<StepTime>& times;

    double duration() const { return times.back().end(); }

    /// A moment on a seam belongs to the step and the pass that it ends.
    StepAnchor anchorAt(double at) const {
        if (at == 0 || at == 1)
            return {};
        const double t = at * duration();
        const auto time =
            std::ranges::find_if(times, [t](const StepTime& it) { return it.pass > 0 && t <= it.end() + timeNoise; });
        const Step& step = steps[time - times.begin()];
        const std::size_t pass = periodAt(t - time->start, time->pass, time->passes);
        return {.step = step.id.value,
                .at = at,
                .pass = pass,
                .inLastPass = pass + 1 == time->passes,
                .intoPass = (t - time->passStart(pass)) / time->pass,
                .passLength = time->pass * step.rate,
                .stacked = step.clips.size()};
    }

    /// Where its step takes no time, the cue stays as far into the whole as it was.
    double momentOf(const StepAnchor& anchor) const {
        const auto step = std::ranges::find(steps, anchor.step, [](const Step& it) { return it.id.value; });
        if (step == steps.end() || times[step - steps.begin()].pass == 0)
            return anchor.at;
        const StepTime& time = times[step - steps.begin()];
        // Of an endless step, only the last pass repeats.
        const std::size_t pass =
            step->endless && anchor.inLastPass ? time.passes - 1 : std::min(anchor.pass, time.passes - 1);
        // Stacking stretches no clip, though it may lengthen the pass.
        const double intoPass = step->clips.size() == anchor.stacked
                                    ? anchor.intoPass * time.pass
                                    : std::min(anchor.intoPass * anchor.passLength / step->rate, time.pass);
        const double at = std::min((time.passStart(pass) + intoPass) / duration(), 1.0);
        constexpr double noise = 1e-13;
        return std::abs(at - anchor.at) < noise ? anchor.at : at;
    }

    template <class Cue>
    void keep(std::vector<Cue>& cues) const {
        bool moved = false;
        for (Cue& cue : cues) {
            StepAnchor& anchor = cue.anchor.value;
            if (anchor.step != 0 && anchor.at == cue.at) {
                cue.at = momentOf(anchor);
                moved |= cue.at != anchor.at;
            }
            anchor = anchorAt(cue.at);
        }
        if (moved)
            std::ranges::stable_sort(cues, {}, &Cue::at);
    }
};

void dropCuesOfDeletedSteps(Clip& clip) {
    const std::vector<Step>& steps = clip.as<Storyboard>()->steps;
    const auto isOrphan = [&](const auto& cue) {
        const StepAnchor& anchor = cue.anchor.value;
        return anchor.step != 0 && anchor.at == cue.at &&
               std::ranges::none_of(steps, [&](const Step& step) { return step.id.value == anchor.step; });
    };
    std::erase_if(clip.events, isOrphan);
    std::erase_if(clip.spawns, isOrphan);
}

void numberNewSteps(std::vector<Step>& steps, const Clip& clip) {
    // Past the ids of steps that are gone too, which a cue may still name.
    int last = 0;
    for (const Step& step : steps)
        last = std::max(last, step.id.value);
    for (const Event& event : clip.events)
        last = std::max(last, event.anchor.value.step);
    for (const Spawn& spawn : clip.spawns)
        last = std::max(last, spawn.anchor.value.step);
    for (Step& step : steps)
        if (step.id.value == 0)
            step.id.value = ++last;
}

/// Keeps an encounter's cues at their times in ms. Their anchors treat it as one step that never stretches.
template <class Cue>
void keepTimes(std::vector<Cue>& cues, double duration) {
    const bool wasSorted = std::ranges::is_sorted(cues, {}, &Cue::at);
    for (Cue& cue : cues) {
        StepAnchor& anchor = cue.anchor.value;
        if (anchor.step == 0 || anchor.at != cue.at)
            anchor = {.step = cue.at < 1 ? 1 : 0, .intoPass = cue.at, .passLength = duration};
        else // past the end it waits there, and goes back when there is room
            cue.at = anchor.passLength == duration ? anchor.intoPass
                                                   : std::min(anchor.intoPass * anchor.passLength / duration, 1.0);
        anchor.at = cue.at;
    }
    if (wasSorted)
        std::ranges::stable_sort(cues, {}, &Cue::at);
}

void keepCuesInTime(Shared<Clip>& encounter, Durations& durations) {
    double duration = 0;
    try {
        duration = durations.of(encounter->name);
    } catch (const Error&) { // the anchors wait until it is mended
        return;
    }
    if (duration > 0) {
        keepTimes(encounter.edit().events, duration);
        keepTimes(encounter.edit().spawns, duration);
    }
}

bool hasCuesOnSteps(const Shared<Clip>& clip) {
    return (clip->as<Storyboard>() || clip->as<Encounter>()) && !(clip->events.empty() && clip->spawns.empty());
}

/// The clips that changed, and all that name them.
QSet<QString> affectedClips(const Project& project, const Project& before) {
    QStringList changed;
    for (std::size_t index = 0; index < project.clips.size(); ++index)
        if (index >= before.clips.size() || !project.clips[index].isSameAs(before.clips[index]))
            changed << project.clips[index]->name;
    return withUsers(project, changed);
}

} // namespace

void keepCuesOnSteps(Project& project, const Project& before) {
    if (std::ranges::none_of(project.clips, hasCuesOnSteps))
        return;
    const QSet<QString> affected = affectedClips(project, before);
    Durations durations(project);
    for (Shared<Clip>& shared : project.clips) {
        if (!hasCuesOnSteps(shared) || !affected.contains(shared->name))
            continue;
        if (shared->as<Encounter>()) {
            keepCuesInTime(shared, durations);
            continue;
        }
        Clip& clip = shared.edit();
        dropCuesOfDeletedSteps(clip);
        std::vector<StepTime> times;
        try {
            times = durations.stepTimes(*shared->as<Storyboard>());
        } catch (const Error&) { // such as a speed of 0 on the way to another; the anchors wait for that
            continue;
        }
        if (times.empty() || times.back().end() == 0)
            continue;
        std::vector<Step>& steps = clip.as<Storyboard>()->steps;
        numberNewSteps(steps, clip);
        const StepLayout layout{steps, times};
        layout.keep(clip.events);
        layout.keep(clip.spawns);
    }
}

void forgetStepAnchors(Project& project) {
    for (Shared<Clip>& clip : project.clips) {
        if (!hasCuesOnSteps(clip))
            continue;
        for (Event& event : clip.edit().events)
            event.anchor = {};
        for (Spawn& spawn : clip.edit().spawns)
            spawn.anchor = {};
    }
}

} // namespace arcsketch
