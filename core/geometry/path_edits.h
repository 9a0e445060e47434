#pragma once

#include "core/geometry/affine.h"
#include "core/geometry/path.h"
#include <set>

// Edits of a bare path. A trajectory's goes through editPath().
namespace arcsketch {

enum class Handle { In, Out };

/// Lines the node's handles up, and draws out those that have no length.
void makeSmooth(Path& path, std::size_t index);
/// Frees the node's handles from each other. On a node that is a corner already, retracts them.
void makeCorner(Path& path, std::size_t index);

/// `offset` is relative to the node. A smooth node's other handle turns to stay in line, and keeps its length.
void moveHandle(Node& node, Handle handle, Vec2 offset);

/// Moves the curve's point at `place` by `moved`, mostly with the nearer handle.
void bendSegment(Path& path, PathPlace place, Vec2 moved);
/// Puts the node `held` at `position`, and the others of `indices` as far from it as they were.
void moveNodes(Path& path, const std::set<std::size_t>& indices, std::size_t held, Vec2 position);

/// Adds a node without changing the curve, and returns its index. At a segment's end, that is the node already there.
std::size_t insertNode(Path& path, PathPlace place);

/// `curve` starts at the path's last node. `corner` is for the node at its end.
void appendSegment(Path& path, const Cubic& curve, bool corner = false);

/// Ends within `mergeWithin` px of each other become one node; others are joined by a new segment. That uses
/// the outer handles of the ends where they have any, so a path that was opened closes as it was.
void closePath(Path& path, double mergeWithin = 0.01);

/// A closed path keeps its first node.
void reverse(Path& path);
void transform(Path& path, const Affine& affine);

/// The open path between two places, `from` not after `to`.
Path slice(const Path& path, PathPlace from, PathPlace to);

} // namespace arcsketch
