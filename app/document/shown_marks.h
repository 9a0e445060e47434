#pragma once

#include "app/document/document.h"

// What the selected and the pinned clips put on the stage besides their routes. It follows the latest bake.
namespace arcsketch {

/// Whether the clip, or anything that it launches, aims at the project's target, starts from it or steers.
bool usesProjectTarget(const BakeResult& result);
/// Whether it stays as drawn and launches along its own aim, at its own `to`.
bool usesOwnTarget(const BakeResult& result);
/// Whether any clip uses the project's target. That is then the only one, for every clip and in every mode.
bool hasOneTarget(const Document& document);
/// Where the marker is in Edit mode, if what is selected or pinned aims at anything.
std::optional<Vec2> shownTarget(const Document& document);
/// One step of undo. It moves the project's target if that is the only one, and the own target of the clip that plays.
void moveTarget(Document& document, Vec2 position);

/// A clip's hit radius: its own, or the one that it comes to.
double shownHitRadius(const Document& document, const Clip& clip);

} // namespace arcsketch
