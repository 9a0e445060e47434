#pragma once

#include "core/sprites/sprite_art.h"

namespace arcsketch {

struct Sheet {
    BakedSprite sprite; ///< with each frame's place in the image
    QByteArray png;
};

/// Packs the frames into one image, to be saved as `fileName` beside the export. The same art gives the same bytes.
/// Throws Error where the art is past a limit, or does not fit in an image.
Sheet packSheet(const SpriteArt& art, const QString& fileName);

/// What packSheet gives as its `sprite`, with no work on pixels.
BakedSprite layOutSheet(const SpriteArt& art, const QString& fileName);

/// The sprites of an export, from the sheets in `folder`. A missing or broken sheet gives a placeholder.
SpriteSet loadSheets(const std::vector<BakedSprite>& sprites, const QString& folder);

} // namespace arcsketch
