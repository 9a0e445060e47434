#pragma once

#include "app/document/document.h"

// Commands on the selected storyboard's steps. Each is one step of undo.
namespace arcsketch {

struct StepPlace {
    std::size_t step = 0; ///< may be one past the last
    bool stacked = false; ///< inside that step, as opposed to just before it
};

/// What would follow an endless step goes before it.
StepPlace placeForNewStep(const std::vector<Step>& steps, StepPlace wish);
void addToSteps(Document& document, const QStringList& clips, StepPlace place);
/// A step moves whole between others. Onto another step, or out to just beside its own, only the clip in `row` goes.
void moveInSteps(Document& document, std::size_t step, int row, StepPlace place);
void removeFromStep(Document& document, std::size_t step, int row);

} // namespace arcsketch
