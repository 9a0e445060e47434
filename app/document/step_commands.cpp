#include "app/document/step_commands.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

using Steps = std::vector<Step>;

/// `change` returns the step to select. It may leave steps empty.
void editSteps(Document& document, const QString& label, const std::function<std::size_t(Steps&)>& change) {
    if (!document.content<Storyboard>())
        return;
    document.editClip(label, [&](Clip& clip, Selection& selection) {
        Steps& steps = clip.as<Storyboard>()->steps;
        const auto isEmpty = [](const Step& step) { return step.clips.isEmpty(); };
        const std::size_t chosen = change(steps);
        selection.item = {Lane::Steps, chosen - std::count_if(steps.begin(), steps.begin() + chosen, isEmpty)};
        std::erase_if(steps, isEmpty);
        if (std::ranges::any_of(steps, [&](const Step& step) { return step.endless && &step != &steps.back(); }))
            throw Error(Text::tr("Nothing can follow a step that plays for ever."));
    });
}

std::size_t put(Steps& steps, const Step& step, StepPlace place) {
    if (place.stacked)
        steps.at(place.step).clips << step.clips;
    else
        steps.insert(steps.begin() + place.step, step);
    return place.step;
}

} // namespace

StepPlace placeForNewStep(const std::vector<Step>& steps, StepPlace wish) {
    if (!steps.empty() && steps.back().endless)
        wish.step = std::min(wish.step, steps.size() - 1);
    return wish;
}

void addToSteps(Document& document, const QStringList& clips, StepPlace place) {
    editSteps(document, Text::tr("Add to storyboard"), [&](Steps& steps) {
        place = placeForNewStep(steps, place);
        for (qsizetype index = 0; index < clips.size(); ++index)
            put(steps, {.clips = {clips[index]}}, {place.step + (place.stacked ? 0 : index), place.stacked});
        return place.step;
    });
}

void moveInSteps(Document& document, std::size_t step, int row, StepPlace place) {
    if (place.stacked && place.step == step)
        return;
    editSteps(document, Text::tr("Move step"), [&](Steps& steps) {
        Step& source = steps.at(step);
        const bool unstacks = source.clips.size() > 1 && (place.step == step || place.step == step + 1);
        if (!source.clips.isEmpty() && (place.stacked || unstacks))
            return put(steps, {.clips = {source.clips.takeAt(row)}}, place);
        return put(steps, std::exchange(source, {}), place);
    });
}

void removeFromStep(Document& document, std::size_t step, int row) {
    editSteps(document, Text::tr("Take out of step"), [&](Steps& steps) {
        steps.at(step).clips.removeAt(row);
        return step;
    });
}

} // namespace arcsketch
