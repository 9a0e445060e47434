#pragma once

#include "app/document/document.h"
#include "app/widgets/gesture.h"

namespace arcsketch {

/// Makes one step of undo of all that a drag changes, or none if it is cancelled. If the history moves meanwhile, as
/// when the file is reloaded, that cancels the gesture.
void editDuring(Gesture& gesture, Document& document);

} // namespace arcsketch
