#pragma once

#include "core/model/project.h"

namespace arcsketch {

/// Keeps each event and spawn of a storyboard at its moment of its step, after an edit that retimed or moved steps.
/// Their `at` is a fraction of the whole, so they would otherwise slide along the route, and even out of the loop.
/// Those of an encounter keep their time in ms.
///
/// A deleted step takes its cues with it.
/// A cue that is new, or that the edit moved, is anchored where it is. An `at` of 0 or 1 stays the start or the end.
/// `before` only says which clips are unchanged and can be skipped; a project that was just opened has an empty one.
void keepCuesOnSteps(Project& project, const Project& before = {});

/// So that the next keepCuesOnSteps() takes each cue where it is.
void forgetStepAnchors(Project& project);

} // namespace arcsketch
