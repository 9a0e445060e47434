#pragma once

#include "core/model/clip.h"

// Edits of a storyboard's steps. Each takes a clip that is one, and returns the index of the step that it concerned.
// Each throws Error where a step would come to follow an endless one.
namespace arcsketch {

struct StepPlace {
    std::size_t step = 0; ///< may be one past the last
    bool stacked = false; ///< inside that step, as opposed to just before it
};

/// What would follow an endless step goes before it.
StepPlace placeForNewStep(const std::vector<Step>& steps, StepPlace wish);
std::size_t addSteps(Clip& clip, const QStringList& clips, StepPlace place);
/// A step moves whole between others. Onto another step, or out to just beside its own, only the clip in `row` goes.
/// Events and spawns go with the step's first clip.
std::size_t moveStep(Clip& clip, std::size_t step, int row, StepPlace place);
std::size_t takeOutOfStep(Clip& clip, std::size_t step, int row);

} // namespace arcsketch
