#pragma once

#include "app/document/document.h"
#include "core/edits/step_edits.h"

// Commands on the selected storyboard's steps. Each is one step of undo.
namespace arcsketch {

void addToSteps(Document& document, const QStringList& clips, StepPlace place);
void moveInSteps(Document& document, std::size_t step, int row, StepPlace place);
void removeFromStep(Document& document, std::size_t step, int row);

} // namespace arcsketch
