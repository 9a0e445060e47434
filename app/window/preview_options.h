#pragma once

#include "app/tools/toolbox.h"
#include "app/window/action_registry.h"
#include "app/window/workspace.h"

#include <QBoxLayout>

namespace arcsketch {

/// Fills the row of options for Preview mode, and gives the window the number keys that switch clips.
void addPreviewOptions(QHBoxLayout* options, Workspace& workspace, const Toolbox& tools, ActionRegistry& actions,
                       QWidget* window);

} // namespace arcsketch
