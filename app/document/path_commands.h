#pragma once

#include "app/document/document.h"
#include "core/edits/trajectory_edits.h"
#include "core/geometry/affine.h"
#include "core/geometry/path_query.h"

// Commands on the selected paths and nodes. Each is one step of undo.
namespace arcsketch {

/// Any edit of the selected trajectory's bare path, which may also choose other nodes.
void editSelectedPath(Document& document, const QString& label,
                      const std::function<void(Path&, std::set<std::size_t>& nodes)>& change,
                      const QString& mergeKey = {});

/// Around the selected trajectories; nothing where there are none.
std::optional<Bounds> selectedBounds(const Document& document);
void transformSelected(Document& document, const QString& label, const Affine& change, Strokes strokes = Strokes::Move,
                       const QString& mergeKey = {});
/// `factors` is -1 on the axis to flip.
void flipSelected(Document& document, Vec2 factors);
/// The same about the stage's centre. A route that stays as drawn goes on firing at the same place.
void flipSelectedOnStage(Document& document, Vec2 factors);
/// Moves the selected actor or nodes, or with none the selected paths.
void nudgeSelected(Document& document, Vec2 by);

/// Gives the selected trajectory the path and the stroke of `drawn`, and keeps its settings.
void replacePath(Document& document, const Trajectory& drawn);
void setClosed(Document& document, bool closed);
void reverseSelected(Document& document);

void selectAllNodes(Document& document);
/// Selects the node after the selected one, or for -1 the one before.
void selectNeighbourNode(Document& document, int direction);
void setNodesSmooth(Document& document, bool smooth);
/// In the middle of each segment whose ends are selected, or else after each selected node.
void insertBetweenNodes(Document& document);
void deleteSelectedNodes(Document& document);

} // namespace arcsketch
