#pragma once

#include "core/geometry/affine.h"
#include "core/model/clip.h"

#include <functional>
#include <set>

// Edits that keep a trajectory's path, stroke and `nodesEdited` in step.
namespace arcsketch {

/// Runs any edit of the bare path, and notes whether that is still the stroke's fit.
void editPath(Trajectory& trajectory, const std::function<void(Path&)>& change);
/// Takes the path and the stroke of `drawn`, and keeps its own settings.
void replacePath(Trajectory& trajectory, const Trajectory& drawn);

/// One segment takes the place of each run of deleted nodes, as near to the old curve as it can be.
void deleteNodes(Trajectory& trajectory, const std::set<std::size_t>& indices);

/// Moves the path and the stroke. An even scale also scales `smooth` and `spacing`, so that the fit stays the same.
void transform(Trajectory& trajectory, const Affine& affine);
/// A stroke that moves has to be fitted again for its timing, so during a drag it stays until the drop.
enum class Strokes { Move, Stay };
/// Also moves `from` and `to`, where they are set. They are all that moves in a clip of another kind.
void transform(Clip& clip, const Affine& affine, Strokes strokes = Strokes::Move);

/// Runs the path the other way. Drawn and keyed timing play backwards, so a pause stays where it was on the path.
void reverse(Trajectory& trajectory);
/// Also swaps `from` and `to`. Leaves a clip of another kind as it is.
void reverse(Clip& clip);

} // namespace arcsketch
