#pragma once

#include "app/document/artwork.h"

#include <QPixmap>

namespace arcsketch {

constexpr QSize thumbnailSize{52, 32};

/// A clip's routes in its colour, beside the sprites that fly along them. `density` is device pixels to a pixel.
QPixmap thumbnailOf(const Document& document, Artwork& artwork, const QString& clipName, double density);

} // namespace arcsketch
