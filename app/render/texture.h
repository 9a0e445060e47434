#pragma once

#include "app/render/pixel_rows.h"

#include <vector>

namespace arcsketch {

/// An image laid out for filtering, in twice its memory.
struct Texture {
    Texture(const Pixel* pixels, int width, int height);

    static std::size_t bytesFor(int width, int height) { return sizeof(PixelPair) * pairsInARow(width) * (height + 2); }

    std::vector<PixelPair> pairs;
    float radius = 0; ///< from the centre, beyond which filtering finds nothing
};

/// The pair that starts at (x, y). Pixels outside the image are clear.
PixelPair pairAt(const Pixel* pixels, int width, int height, int x, int y);

} // namespace arcsketch
