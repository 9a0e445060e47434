#pragma once

#include "app/document/document.h"

// What the selected clip puts on the stage besides its route. It follows the latest bake.
namespace arcsketch {

/// Whether the clip, or anything that it launches, aims at the project's target, starts from it or steers.
bool usesProjectTarget(const BakeResult& result);
/// Whether it stays as drawn and launches along its own aim, at its own `to`.
bool usesOwnTarget(const BakeResult& result);
/// The one marker: the project's target if that is used, or else the clip's own.
std::optional<Vec2> shownTarget(const Document& document);
/// One step of undo. It moves each target that the selected clip uses.
void moveTarget(Document& document, Vec2 position);

/// A clip's hit radius: its own, or the one that it comes to.
double shownHitRadius(const Document& document, const Clip& clip);

} // namespace arcsketch
