#pragma once

#include "app/document/document.h"
#include "app/window/notice.h"

namespace arcsketch {

/// Pictures become sprites for the selected clip. A large one may be the backdrop instead, so that asks.
void takeDroppedArt(Document& document, const QStringList& paths, QWidget* window, Notice& toast);

} // namespace arcsketch
