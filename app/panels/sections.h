#pragma once

#include "app/document/artwork.h"
#include "app/widgets/section.h"

// The inspector's sections, each on show only while it has something to say about the selection.
namespace arcsketch {

using Sections = std::vector<Section*>;

Section* nodeSection(Document& document);
/// The selected key, event, spawn or step.
Sections itemSections(Document& document);
/// A lob's view and bounces, and the shadow of a clip with height.
Sections heightSections(Document& document);
/// Motion, facing and the drawn stroke.
Sections trajectorySections(Document& document);
/// Steering, hits and the game's own data, each once it has been added.
Sections bodySections(Document& document, const Artwork& artwork);
/// The sweep of a laser, and the trail or the beam.
Sections trailSections(Document& document);
/// The selected ramp, and the volley's own fields.
Sections volleySections(Document& document);
/// What a storyboard or a blend is made of.
Sections compositeSections(Document& document);
/// The selected actor and its encounter, and the way to one from a storyboard that needs it.
Sections encounterSections(Document& document, const QList<QAction*>& actorActions);
/// The sprite, the ending and the aim, which every kind of clip has.
Sections clipSections(Document& document, Artwork& artwork);
/// How a clip is fitted between the caster and the target. A volley has these among its own fields.
std::vector<Binding> aimFields(Document& document);
Sections spriteSections(Document& document, Artwork& artwork);
/// The stage, the target and the exports, while nothing is selected.
Sections projectSections(Document& document, Artwork& artwork);

} // namespace arcsketch
