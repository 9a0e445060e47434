#pragma once

#include "app/document/artwork.h"
#include "core/edits/trail_presets.h"
#include "core/edits/volley_presets.h"

// Commands that make patterns of the selected clip. Each is one step of undo.
namespace arcsketch {

void fireSelectedAs(Document& document, const VolleyPreset& preset);
/// A burst in the form of `drawn`. With no clip selected it brings a bullet of its own.
void fireSelectedInForm(Document& document, const Trajectory& drawn);
void giveSelectedVolleyShape(Document& document, const Trajectory& drawn);
void addRampToSelected(Document& document, RampField field);
/// Needs a selected ramp.
void setSelectedRampField(Document& document, RampField field);

void makeSelectedSteer(Document& document);
void makeSelectedDive(Document& document);
void giveSelectedFlame(Document& document, const Artwork& artwork);
/// Sets the hit radius to half the narrower side of the sprite's solid part.
void fitHitRadius(Document& document, const Artwork& artwork);
/// A hit launches a new explosion.
void explodeSelectedOnHit(Document& document);
void addDatumToSelected(Document& document);

/// The built-in sprite that trails, beams and impacts glow with.
const Sprite& glowSprite();
void giveSelectedTrail(Document& document, const TrailPreset& preset);
void removeSelectedTrail(Document& document);
void giveSelectedImpact(Document& document);
/// A clip with no sprite also gets a white one, as a tint would not show on the orange dart.
void colourSelected(Document& document, const Tint& colour);

} // namespace arcsketch
