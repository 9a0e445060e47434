#pragma once

#include "core/playback/ribbons.h"
#include "core/sprites/sprite_art.h"

#include <span>

namespace arcsketch {

/// Where the stage lies in an image: device pixel = stage point * zoom + offset.
struct PaintView {
    double zoom = 1;
    Vec2 offset;
};

enum class PaintQuality {
    Automatic, ///< smooth until the scene is too large for that to keep up
    Smooth,    ///< every body at its exact place, angle and size
    Fast,      ///< small bodies at whole pixels and in steps of angle and size, from a cache
};

/// Draws bodies and ribbons, for the preview and for pictures alike. Keep one from frame to frame, and use it from one
/// thread. The picture depends only on the arguments, never on what was painted before.
class ScenePainter {
public:
    ScenePainter();
    ~ScenePainter();

    /// Draws over what `target` holds: shadows, strips, motes, then bodies, with later ones on top. It must be
    /// ARGB32_Premultiplied or RGB32, with no QPainter active on it; its device pixel ratio plays no part. Returns the
    /// quality used for sprites: Smooth or Fast.
    PaintQuality paint(QImage& target, const PaintView& view, std::span<const Body> bodies, const Ribbons& ribbons,
                       const SpriteSet& sprites, PaintQuality quality = PaintQuality::Automatic);
    PaintQuality paint(QImage& target, const PaintView& view, std::span<const Body> bodies, const SpriteSet& sprites,
                       PaintQuality quality = PaintQuality::Automatic) {
        return paint(target, view, bodies, {}, sprites, quality);
    }

    /// What the cache of rotated frames holds, which never passes `cacheLimit`. Nor do the frames laid out for
    /// filtering.
    std::size_t cacheBytes() const;
    static constexpr std::size_t cacheLimit = std::size_t{64} << 20;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace arcsketch
