#pragma once

#include "app/preview/preview.h"
#include "app/tools/tool.h"

// What the stage shows under and over the bullets, in screen coordinates.
namespace arcsketch::scenery {

/// The stage's rectangle, its backdrop and the grid.
void paintGround(QPainter& painter, const QRectF& screen, const ToolContext& context, const QImage& backdrop);
/// The paths of the clips that are not selected.
void paintOtherClips(QPainter& painter, const ToolContext& context);
/// The selected clip's route, with its direction, frame dots, keys and events.
void paintRoute(QPainter& painter, const QRectF& screen, const ToolContext& context, const Preview& preview);
/// A ring and a name for each event that has just fired.
void paintFlashes(QPainter& painter, const Viewport& view, const std::vector<FiredEvent>& events, double now);

} // namespace arcsketch::scenery
