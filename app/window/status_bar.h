#pragma once

#include "app/stage/stage_view.h"
#include "app/window/workspace.h"

#include <QStatusBar>

namespace arcsketch {

/// The tool's hint, the selected clip in numbers, the pointer's place and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(Workspace& workspace, StageView& stage, QWidget* linkStatus);
};

} // namespace arcsketch
