#pragma once

#include "app/document/document.h"

namespace arcsketch {

// Commands on the selected clip's keys, events and spawns. Each is one step of undo.

bool canAddToLane(const Document& document, Lane lane);
/// Both make a trajectory keyed where they need to. A first spawn with nothing to launch brings an explosion.
void addToLane(Document& document, Lane lane, double at);
void addHoldAt(Document& document, double at);
void deleteSelectedItem(Document& document);

} // namespace arcsketch
