#include "app/document/step_commands.h"

#include "core/base/text.h"

namespace arcsketch {

namespace {

/// `change` returns the step to select.
void editSteps(Document& document, const QString& label, const std::function<std::size_t(Clip&)>& change) {
    if (document.content<Storyboard>())
        document.editClip(label,
                          [&](Clip& clip, Selection& selection) { selection.item = {Lane::Steps, change(clip)}; });
}

} // namespace

void addToSteps(Document& document, const QStringList& clips, StepPlace place) {
    editSteps(document, Text::tr("Add to storyboard"), [&](Clip& clip) { return addSteps(clip, clips, place); });
}

void moveInSteps(Document& document, std::size_t step, int row, StepPlace place) {
    editSteps(document, Text::tr("Move step"), [&](Clip& clip) { return moveStep(clip, step, row, place); });
}

void removeFromStep(Document& document, std::size_t step, int row) {
    editSteps(document, Text::tr("Take out of step"), [&](Clip& clip) { return takeOutOfStep(clip, step, row); });
}

} // namespace arcsketch
