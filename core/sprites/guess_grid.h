#pragma once

#include "core/model/project.h"

#include <QImage>

namespace arcsketch {

/// Sets the sprite's columns, rows, spacing and frame count, where clear gaps make the image look like a sheet.
void guessGrid(Sprite& sprite, const QImage& image);

} // namespace arcsketch
