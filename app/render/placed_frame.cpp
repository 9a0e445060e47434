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

/// Narrows `span` to the x for which start + x * perX is from -margin to length + margin.
void keepInside(std::pair<float, float>& span, float start, float perX, int length, float margin) {
    if (std::abs(perX) < 1e-12F)
        return;
    const float a = (-margin - start) / perX, b = (float(length) + margin - start) / perX;
    span.first = std::clamp(std::min(a, b), span.first, span.second);
    span.second = std::clamp(std::max(a, b), span.first, span.second);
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

Projection::Projection(const PlacedFrame& placed) : origin(originOf(placed)) {
    const QImage& image = imageFor(placed);
    const Vec2 size = Vec2{double(placed.size.width()), double(placed.size.height())} * placed.scale;
    const Vec2 scale{size.x / image.width(), size.y / image.height()};
    const Vec2 along = unitAt(wrap180(placed.angle));
    const Vec2 down = across(along) * (placed.mirrored ? -1 : 1);
    const Vec2 fromCentre = Vec2{origin.x() + 0.5, origin.y() + 0.5} - placed.centre;
    mapping = {.pixels = reinterpret_cast<const Pixel*>(image.constBits()),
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
               .crisp = placed.crisp};
    const int halfWidth = int((std::abs(along.x) * size.x + std::abs(along.y) * size.y) / 2) + 2;
    const int halfHeight = int((std::abs(along.y) * size.x + std::abs(along.x) * size.y) / 2) + 2;
    bounds = QRect(QPoint(-halfWidth, -halfHeight), QPoint(halfWidth, halfHeight));
}

std::pair<int, int> Projection::span(int y) const {
    const Mapping& map = mapping;
    std::pair<float, float> span(float(bounds.left()), float(bounds.right()));
    keepInside(span, map.u + float(y) * map.uPerY, map.uPerX, map.width, 0.6F / map.uScale);
    keepInside(span, map.v + float(y) * map.vPerY, map.vPerX, map.height, 0.6F / map.vScale);
    return {int(std::ceil(span.first)), int(std::floor(span.second))};
}

} // namespace arcsketch
