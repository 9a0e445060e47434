#pragma once

#include "core/geometry/stroke.h"

// Cleans up a stroke's ends. For drawing only: imported points are taken as they are.
// Distances are in the stroke's units, so a tool divides its screen pixels by the zoom.
namespace arcsketch {

/// Drops the sharp flick, up to `longestHook` long, that a hand leaves as it lands or lifts. Times then start at 0.
/// 12 screen pixels suit a mouse or a pen.
void trimHooks(Stroke& stroke, double longestHook);

/// If the stroke goes round and comes back within `reach` of its start, cuts any overshoot, eases its end onto the
/// start and returns true: fit it as closed. 16 screen pixels suit a mouse or a pen.
bool closeIfLoop(Stroke& stroke, double reach);

} // namespace arcsketch
