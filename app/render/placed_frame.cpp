#include "app/render/placed_frame.h"

#include "core/playback/sprite_frame.h"

#include <algorithm>

namespace arcsketch {

namespace {

constexpr double smallestRadius = 0.05; // nothing shows below this
constexpr double largestAngle = 1e15;
constexpr double largestRadius = 1e8; // both must fit integers

Pixel tintOf(const Pose& pose) {
    const auto unit = [](double value) { return value > 0 ? std::min(value, 1.0) : 0; };
    const double alpha = unit(pose.alpha) * 255;
    const auto channel = [&](double value) { return Pixel(qRound(unit(value) * alpha)); };
    return channel(1) << 24 | channel(pose.r) << 16 | channel(pose.g) << 8 | channel(pose.b);
}

/// Where start + x * perX + y * perY is from 0 to `length`, or softly just beyond.
Footprint::Lane laneOf(float start, float perX, float perY, int length, float scale) {
    constexpr float margin = 0.7F; // device pixels
    if (std::abs(perX) < 1e-12F)
        return {0, 0, std::numeric_limits<float>::max()};
    const float half = float(length) / 2;
    return {(half - start) / perX, -perY / perX, (half + margin / scale) / std::abs(perX)};
}

const Pixel* pixelsOf(const QImage& image) {
    return reinterpret_cast<const Pixel*>(image.constBits());
}

/// Null where there is no room.
const Texture* textureOf(const QImage& image, TextureCache& textures) {
    if (const Texture* found = textures.find(image.cacheKey()))
        return found;
    const std::size_t bytes = Texture::bytesFor(image.width(), image.height());
    return textures.takes(bytes)
               ? textures.add(image.cacheKey(), {pixelsOf(image), image.width(), image.height()}, bytes)
               : nullptr;
}

} // namespace

std::optional<PlacedFrame> place(const Body& body, const SpriteArt& art, const PaintView& view, QSize target) {
    const SpriteStyle& style = art.baked.style;
    const std::size_t index = frameAt(art.baked, body.age, body.number);
    const QSize size(art.baked.frames[index].w, art.baked.frames[index].h);
    const Vec2 diagonal{double(size.width()), double(size.height())};
    const bool mirrored = flipsSprite(body, style);
    const double scale = std::abs(body.pose.size * view.zoom);
    const double angle = body.pose.angle + (mirrored ? style.forward : -style.forward) + (body.pose.size < 0 ? 180 : 0);

    Vec2 centre = body.pose.position() * view.zoom + view.offset;
    if (const Vec2 away = Vec2{0.5, 0.5} - style.pivot; away != Vec2{})
        centre += rotated({away.x * diagonal.x, (mirrored ? -away.y : away.y) * diagonal.y}, angle) * scale;

    const double radius = length(diagonal) * scale / 2, reach = radius + 1;
    const Ink ink{tintOf(body.pose), style.additive};
    // Put so that NaN fails.
    const bool shows = radius > smallestRadius && radius < largestRadius && std::abs(angle) < largestAngle &&
                       ink.tint != 0 && centre.x > -reach && centre.x < target.width() + reach && centre.y > -reach &&
                       centre.y < target.height() + reach;
    if (!shows)
        return std::nullopt;
    return PlacedFrame{&(*art.frames)[index], size,          centre, angle, scale, radius, mirrored,
                       style.crisp,           view.zoom > 1, ink};
}

const QImage& imageFor(const PlacedFrame& placed) {
    const Frame& frame = *placed.frame;
    const QImage* image = &frame.image;
    if (placed.crisp)
        return *image;
    for (std::size_t i = 0; i < frame.smaller.size() && placed.scale * (2 << i) <= 1; ++i)
        image = &frame.smaller[i];
    for (std::size_t i = 0; i < frame.sharper.size() && placed.magnified && placed.scale > 1.1 * (1 << i); ++i)
        image = &frame.sharper[i];
    return *image;
}

Projection::Projection(const PlacedFrame& placed, TextureCache& textures) {
    const QPoint origin = originOf(placed);
    const QImage& image = imageFor(placed);
    const Texture* texture = placed.crisp ? nullptr : textureOf(image, textures);
    const Vec2 size = Vec2{double(placed.size.width()), double(placed.size.height())} * placed.scale;
    const Vec2 scale{size.x / image.width(), size.y / image.height()};
    const Vec2 along = unitAt(wrap180(placed.angle));
    const Vec2 down = across(along) * (placed.mirrored ? -1 : 1);
    const Vec2 fromCentre = Vec2{origin.x() + 0.5, origin.y() + 0.5} - placed.centre;
    mapping = {.pixels = pixelsOf(image),
               .width = image.width(),
               .height = image.height(),
               .u = float(image.width() / 2.0 + dot(fromCentre, along) / scale.x),
               .uPerX = float(along.x / scale.x),
               .uPerY = float(along.y / scale.x),
               .v = float(image.height() / 2.0 + dot(fromCentre, down) / scale.y),
               .vPerX = float(down.x / scale.y),
               .vPerY = float(down.y / scale.y),
               .uScale = float(scale.x),
               .vScale = float(scale.y),
               .crisp = placed.crisp,
               .originX = origin.x(),
               .originY = origin.y(),
               .pairs = texture ? texture->pairs.data() : nullptr};
    const Mapping& map = mapping;
    // Half a device pixel of a shrunken image's soft outline may lie beyond its margin.
    const double radius =
        texture ? texture->radius * std::max(scale.x, scale.y) + (std::min(scale.x, scale.y) < 1 ? 0.75 : 0)
                : placed.radius + 1;
    footprint = {{laneOf(map.u, map.uPerX, map.uPerY, map.width, map.uScale),
                  laneOf(map.v, map.vPerX, map.vPerY, map.height, map.vScale)},
                 float(-fromCentre.x),
                 float(-fromCentre.y),
                 float(radius)};
    const int halfWidth = int((std::abs(along.x) * size.x + std::abs(along.y) * size.y) / 2) + 2;
    const int halfHeight = int((std::abs(along.y) * size.x + std::abs(along.x) * size.y) / 2) + 2;
    bounds = QRect(QPoint(-halfWidth, -halfHeight), QPoint(halfWidth, halfHeight));
}

} // namespace arcsketch
