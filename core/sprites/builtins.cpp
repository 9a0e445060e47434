#include "core/sprites/builtins.h"

#include "core/base/text.h"
#include "core/sprites/effects.h"
#include "core/sprites/images.h"

#include <QPainter>
#include <QSvgRenderer>

#include <mutex>

namespace arcsketch {

namespace {

struct Builtin {
    const char* name;
    QRect box;                                         ///< round the pivot
    effects::Shader (*effect)(double phase) = nullptr; ///< without one, it is resources/sprites/NAME.svg and .png
    int frames = 1;
    double frameTime = 50;
    SpriteStyle style;

    QString source() const { return QString("builtin:") + name; }
};

constexpr std::array builtins{
    Builtin{"dart", {-30, -14, 48, 28}},
    Builtin{"fireball", {-56, -20, 80, 40}, effects::fireball, 12, 35},
    Builtin{"arrow", {-42, -7, 56, 14}, nullptr, 1, 50, {.flip = true}},
    Builtin{"missile", {-22, -12, 44, 24}, nullptr, 1, 50, {.flip = true}},
    Builtin{"orb", {-16, -16, 32, 32}, effects::orb, 8, 60},
    Builtin{"explosion", {-64, -64, 128, 128}, effects::explosion, 20, 25, {.play = SpritePlay::Once}},
    Builtin{"glow", {-24, -24, 48, 48}, effects::halo, 8, 45, {.additive = true}},
    Builtin{"spark", {-12, -12, 24, 24}, effects::spark, 6, 50, {.additive = true}},
    Builtin{"flame", {-40, -12, 50, 24}, effects::flame, 8, 30, {.additive = true}},
    Builtin{"smoke", {-24, -24, 48, 48}, effects::smoke, 16, 40, {.play = SpritePlay::Once}},
    Builtin{"pellet", {-12, -12, 24, 24}},
    Builtin{"rice", {-16, -10, 32, 20}},
    Builtin{"star", {-16, -16, 32, 32}},
    Builtin{"grenade", {-14, -20, 28, 32}},
    Builtin{"wizard", {-48, -16, 64, 80}, nullptr, 1, 50, {.flip = true}},
    Builtin{"skeleton", {-32, -36, 64, 80}, nullptr, 1, 50, {.flip = true}},
    Builtin{"enemy", {-32, -32, 64, 64}, nullptr, 1, 50, {.forward = 90}},
    Builtin{"hero", {-28, -32, 56, 64}, nullptr, 1, 50, {.forward = -90}},
    Builtin{"ship", {-76, -60, 152, 120}},
    Builtin{"portrait", {-80, -100, 160, 200}},
    Builtin{"button", {-92, -32, 184, 64}},
};

QImage paintDrawing(const Builtin& builtin, int detail) {
    QImage image(builtin.box.size() * detail, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(QString(":/sprites/%1.svg").arg(builtin.name)).render(&painter);
    return image;
}

QImage paintEffect(const Builtin& builtin, int detail, int frame) {
    // One that plays once starts just after its beginning and ends just before nothing is left.
    const double phase = (frame + (builtin.style.play == SpritePlay::Once ? 0.5 : 0)) / builtin.frames;
    const effects::Shader shader = builtin.effect(phase);
    const Vec2 corner{double(builtin.box.x()), double(builtin.box.y())};
    QImage image(builtin.box.size() * detail, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const auto [r, g, b, a] = shader(corner + Vec2{x + 0.5, y + 0.5} / detail);
            row[x] = qRgba(qRound(r * 255), qRound(g * 255), qRound(b * 255), qRound(a * 255));
        }
    }
    return image;
}

/// The frame whose sharpest version is `image`, which is `detail` times its size.
Frame reduced(QImage image, int detail) {
    std::vector<QImage> sharper;
    for (; detail > 1; detail /= 2) {
        sharper.insert(sharper.begin(), image);
        image = image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    Frame frame(image);
    frame.sharper = std::move(sharper);
    return frame;
}

/// Each Qt paints an SVG a little differently, so the size that goes into sheets is kept as pixels.
Frame drawingOf(const Builtin& builtin) {
    constexpr int detail = 4;
    Frame frame(readImage(QString(":/sprites/%1.png").arg(builtin.name)));
    frame.sharper = reduced(paintDrawing(builtin, detail), detail).sharper;
    return frame;
}

Frames paint(const Builtin& builtin) {
    constexpr int effectDetail = 2;
    if (!builtin.effect)
        return {drawingOf(builtin)};
    Frames frames;
    for (int frame = 0; frame < builtin.frames; ++frame)
        frames.push_back(reduced(paintEffect(builtin, effectDetail, frame), effectDetail));
    return frames;
}

} // namespace

const std::vector<Sprite>& builtinSprites() {
    static const std::vector<Sprite> sprites = [] {
        std::vector<Sprite> all;
        for (const Builtin& builtin : builtins) {
            const QRectF box = builtin.box;
            all.push_back({.name = builtin.name,
                           .source = builtin.source(),
                           .frameTime = builtin.frameTime,
                           .style = builtin.style});
            all.back().style.pivot = {-box.x() / box.width(), -box.y() / box.height()};
        }
        return all;
    }();
    return sprites;
}

const Sprite& builtinSprite(const QString& name) {
    return *std::ranges::find(builtinSprites(), name, &Sprite::name);
}

std::shared_ptr<const Frames> builtinFrames(const QString& source) {
    const auto found = std::ranges::find(builtins, source, &Builtin::source);
    if (found == builtins.end()) {
        QStringList names;
        for (const Builtin& builtin : builtins)
            names << builtin.name;
        throw Error(Text::tr("there is no \"%1\"; the built-in sprites are %2").arg(source, names.join(", ")));
    }
    static std::mutex mutex;
    static std::array<std::shared_ptr<const Frames>, builtins.size()> painted;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Frames>& frames = painted[found - builtins.begin()];
    if (!frames)
        frames = std::make_shared<const Frames>(paint(*found));
    return frames;
}

} // namespace arcsketch
