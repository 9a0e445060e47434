#pragma once

#include "core/base/error.h"
#include "core/model/project.h"

namespace arcsketch {

/// Whether a dropped path looks like a sprite: a folder, an image, or an atlas rather than a point list.
/// An SVG file does not: it holds paths to import.
bool isSpriteSource(const QString& path);

/// A still image at least half as wide and high as the stage.
bool looksLikeBackdrop(const QString& path, const Stage& stage);

/// Leaves out each image that is a sheet of an atlas among them.
QStringList withoutSheets(QStringList paths);

/// A sprite for a dropped path: named after it, cut into frames if it looks like a sheet, and crisp if it looks like
/// pixel art. The caller makes the name unique. Throws Error where the path cannot be decoded.
Sprite guessSprite(const QString& path, Warnings* warnings = nullptr);

} // namespace arcsketch
