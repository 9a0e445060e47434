#pragma once

#include "core/geometry/affine.h"
#include "core/model/clip.h"

#include <set>

// Edits that keep a trajectory's path, stroke and `nodesEdited` in step.
namespace arcsketch {

/// One segment takes the place of each run of deleted nodes, as near to the old curve as it can be.
void deleteNodes(Trajectory& trajectory, const std::set<std::size_t>& indices);

/// Moves the path and the stroke. An even scale also scales `smooth` and `spacing`, so that the fit stays the same.
void transform(Trajectory& trajectory, const Affine& affine);
/// Also moves `from` and `to`, where they are set. They are all that moves in a clip of another kind.
void transform(Clip& clip, const Affine& affine);

/// Runs the path the other way. Drawn and keyed timing play backwards, so a pause stays where it was on the path.
void reverse(Trajectory& trajectory);
/// Also swaps `from` and `to`. Leaves a clip of another kind as it is.
void reverse(Clip& clip);

} // namespace arcsketch
