#include "core/edits/step_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

using Steps = std::vector<Step>;

Steps& stepsOf(Clip& clip) {
    return std::get<Storyboard>(clip.content).steps;
}

/// Drops the steps that were left empty, and returns where `chosen` then is.
std::size_t tidied(Steps& steps, std::size_t chosen) {
    const auto isEmpty = [](const Step& step) { return step.clips.isEmpty(); };
    chosen -= std::count_if(steps.begin(), steps.begin() + chosen, isEmpty);
    std::erase_if(steps, isEmpty);
    if (std::ranges::any_of(steps, [&](const Step& step) { return step.endless && &step != &steps.back(); }))
        throw Error(Text::tr("Nothing can follow a step that plays for ever."));
    return chosen;
}

void put(Steps& steps, const Step& step, StepPlace place) {
    if (place.stacked)
        steps.at(place.step).clips << step.clips;
    else
        steps.insert(steps.begin() + place.step, step);
}

template <class Cue>
void handOver(std::vector<Cue>& cues, int from, int to) {
    for (Cue& cue : cues)
        if (cue.anchor.value.step == from)
            cue.anchor.value.step = to;
}

} // namespace

StepPlace placeForNewStep(const std::vector<Step>& steps, StepPlace wish) {
    if (!steps.empty() && steps.back().endless)
        wish.step = std::min(wish.step, steps.size() - 1);
    return wish;
}

std::size_t addSteps(Clip& clip, const QStringList& clips, StepPlace place) {
    Steps& steps = stepsOf(clip);
    place = placeForNewStep(steps, place);
    for (qsizetype index = 0; index < clips.size(); ++index)
        put(steps, {.clips = {clips[index]}}, {place.step + (place.stacked ? 0 : index), place.stacked});
    return tidied(steps, place.step);
}

std::size_t moveStep(Clip& clip, std::size_t step, int row, StepPlace place) {
    if (place.stacked && place.step == step)
        return step;
    Steps& steps = stepsOf(clip);
    Step& source = steps.at(step);
    const bool unstacks = source.clips.size() > 1 && (place.step == step || place.step == step + 1);
    Step moved;
    if (source.clips.isEmpty() || !(place.stacked || unstacks)) {
        std::swap(moved, source);
    } else {
        moved.clips << source.clips.takeAt(row);
        if (row == 0)
            std::swap(moved.id, source.id);
    }
    if (place.stacked && moved.id.value != 0) {
        handOver(clip.events, moved.id.value, steps.at(place.step).id.value);
        handOver(clip.spawns, moved.id.value, steps.at(place.step).id.value);
    }
    put(steps, moved, place);
    return tidied(steps, place.step);
}

std::size_t takeOutOfStep(Clip& clip, std::size_t step, int row) {
    stepsOf(clip).at(step).clips.removeAt(row);
    return tidied(stepsOf(clip), step);
}

} // namespace arcsketch
