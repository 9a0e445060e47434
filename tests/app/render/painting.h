#pragma once

#include "app/render/scene_painter.h"
#include "tests/support/test.h"

namespace arcsketch::test {

constexpr QRgb black = 0xff000000, red = 0xffff0000, green = 0xff00ff00, blue = 0xff0000ff, white = 0xffffffff;

inline QImage filled(QSize size, QRgb colour) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(colour);
    return image;
}

inline const BakedClip clip{.sprite = "art"};

inline SpriteSet setOf(Frames frames, const SpriteStyle& style = {}) {
    SpriteSet sprites;
    sprites.add(artOf({.name = "art", .style = style}, std::make_shared<const Frames>(std::move(frames))));
    return sprites;
}

inline QImage painted(const std::vector<Body>& bodies, const SpriteSet& sprites, PaintQuality quality,
                      const PaintView& view = {}, QImage target = filled({100, 100}, black)) {
    ScenePainter().paint(target, view, bodies, sprites, quality);
    return target;
}

/// In levels out of 255, over all channels.
inline double meanDifference(const QImage& a, const QImage& b) {
    double sum = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        sum += std::abs(a.constBits()[i] - b.constBits()[i]);
    return sum / (3.0 * a.width() * a.height());
}

} // namespace arcsketch::test
