#pragma once

#include "core/model/project.h"

#include <QImage>

class QPainter;

namespace arcsketch {

/// The built-in backdrop: flagstones, light enough to show a shadow, that cover a stage of any size.
constexpr QLatin1String builtinFloor("builtin:floor");

/// An image file, or one tile of the built-in floor. Throws Error.
QImage readBackdrop(const QString& source);
/// In the stage's coordinates. `image` is what readBackdrop() gave.
void paintBackdrop(QPainter& painter, const Stage& stage, const QImage& image);

} // namespace arcsketch
