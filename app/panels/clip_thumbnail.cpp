#include "app/panels/clip_thumbnail.h"

#include "app/preview/routes.h"
#include "app/style/icons.h"
#include "app/widgets/tint.h"
#include "core/playback/body.h"

#include <QPainter>

namespace arcsketch {

namespace {

constexpr std::size_t mostLooks = 2;

/// How one kind of body in a clip looks.
struct BodyLook {
    QString sprite; ///< empty where none shows
    Tint tint;
    std::optional<Tint> trail;

    bool operator==(const BodyLook&) const = default;
};

Tint times(const Tint& tint, const auto& other) {
    return {tint.r * other.r, tint.g * other.g, tint.b * other.b};
}

/// The clip's own or, if it only launches, those of its first, last and middle launch.
void collectLooks(const Library& library, const BakedClip& clip, const Tint& tint, std::vector<BodyLook>& looks,
                  int& visitsLeft) {
    if (looks.size() == mostLooks || --visitsLeft < 0)
        return;
    if (clip.visible) {
        BodyLook look{showsSprite(clip) ? QString::fromStdString(clip.sprite) : QString(),
                      times(tint, clip.looks[(clip.looks.size() - 1) / 2])};
        if (clip.trail)
            look.trail = times(look.tint, clip.trail->color);
        if (std::ranges::count(looks, look) == 0)
            looks.push_back(look);
    } else if (!clip.spawns.empty()) {
        for (const BakedSpawn* spawn :
             {&clip.spawns.front(), &clip.spawns.back(), &clip.spawns[clip.spawns.size() / 2]})
            if (const BakedClip* child = library.clip(spawn->clip))
                collectLooks(library, *child, times(spawn->inherit ? tint : Tint(), *spawn), looks, visitsLeft);
    }
}

QImage tinted(QImage image, const Tint& tint) {
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            image.setPixelColor(x, y, theme::faded(toColour(times(toTint(pixel), tint)), pixel.alphaF()));
        }
    }
    return image;
}

/// The mean of its pixels, made bright enough for a thin line. Greys give the accent.
QColor lineColourOf(const BodyLook& look, const QImage& sprite) {
    constexpr float leastSaturation = 0.12F;
    const QColor mean = look.trail ? toColour(*look.trail)
                        : sprite.isNull()
                            ? toColour(look.tint)
                            : sprite.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return mean.hsvSaturationF() < leastSaturation
               ? theme::accent
               : QColor::fromHsvF(mean.hsvHueF(), std::min(mean.hsvSaturationF(), 0.7F), 1);
}

void drawRoutes(QPainter& painter, const QRectF& box, const std::vector<Route>& routes, const QColor& colour) {
    const Bounds bounds = boundsOf(routes);
    if (routes.empty())
        return icon("warning", theme::event).paint(&painter, box.toRect().adjusted(2, 2, -2, -2));
    if (length(bounds.size()) < 1)
        return icon("burst", colour).paint(&painter, box.toRect());
    const double zoom =
        std::min(box.width() / std::max(bounds.size().x, 1.0), box.height() / std::max(bounds.size().y, 1.0));
    QTransform fit = QTransform::fromTranslate(box.center().x(), box.center().y());
    fit.scale(zoom, zoom).translate(-bounds.centre().x, -bounds.centre().y);
    for (const Route& route : routes)
        painter.strokePath(fit.map(lineOf(route)), QPen(colour, routes.size() > 1 ? 0.7 : 1));
}

} // namespace

QPixmap thumbnailOf(const Document& document, Artwork& artwork, const QString& clipName, double density) {
    constexpr std::size_t mostKeys = 2000; // of all its routes; more would not show at this size
    const Library& library = document.baker().snapshot()->library;
    const std::vector<Route> routes = routesOf(library, clipName.toStdString(), {}, mostKeys);
    std::vector<BodyLook> looks;
    if (int visits = 64; const BakedClip* clip = library.clip(clipName.toStdString()))
        collectLooks(library, *clip, {}, looks, visits);

    const bool staysInPlace = length(boundsOf(routes).size()) < 1 && looks.size() == 1;
    const int side = staysInPlace ? 28 : looks.size() > 1 ? 15 : 20;
    std::vector<QImage> sprites;
    QColor colour = theme::accent;
    for (const BodyLook& look : looks) {
        if (const Sprite* sprite = document.project().findSprite(look.sprite))
            sprites.push_back(
                tinted(artwork.iconOf(*sprite).pixmap(QSize(side, side) * density, 1).toImage(), look.tint));
        if (&look == &looks.front())
            colour = lineColourOf(look, sprites.empty() ? QImage() : sprites.front());
    }

    QPixmap picture(thumbnailSize * density);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF whole({}, thumbnailSize);
    if (!staysInPlace || sprites.empty())
        drawRoutes(painter, whole.adjusted(4, 4, sprites.empty() ? -4 : -side - 4, -4), routes, colour);
    QRectF place(staysInPlace ? (whole.width() - side) / 2 : whole.width() - side - 2,
                 (whole.height() - side * static_cast<double>(sprites.size())) / 2, side, side);
    for (const QImage& sprite : sprites) {
        painter.drawImage(place, sprite);
        place.translate(0, side);
    }
    return picture;
}

} // namespace arcsketch
