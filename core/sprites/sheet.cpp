#include "core/sprites/sheet.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/sprites/images.h"

#include <QDir>

namespace arcsketch {

namespace {

/// Lays the frames out in rows no wider than `width`, each with `padding` all round, and gives the size of the whole.
QSize layOut(std::vector<SpriteFrame>& frames, int width, int padding) {
    QSize whole(0, 0);
    QPoint next;
    for (SpriteFrame& frame : frames) {
        const QSize cell(frame.w + 2 * padding, frame.h + 2 * padding);
        if (next.x() + cell.width() > width)
            next = {0, whole.height()};
        frame.x = next.x() + padding;
        frame.y = next.y() + padding;
        next.rx() += cell.width();
        whole = whole.expandedTo({next.x(), next.y() + cell.height()});
    }
    return whole;
}

struct Layout {
    BakedSprite sprite;
    QSize size;
    int padding = 0;
};

/// Roughly square; or if it must be, as wide as an image may be, and then without padding.
Layout layoutOf(const SpriteArt& art, const QString& fileName) {
    if (art.pastLimit)
        throw Error(*art.problem);
    BakedSprite sprite = art.baked;
    sprite.image = fileName.toStdString();
    double area = 0;
    for (const SpriteFrame& frame : sprite.frames)
        area += double(frame.w + 2) * (frame.h + 2);
    constexpr int widest = limits::imageSide;
    for (const auto& [width, padding] : {std::pair{int(std::sqrt(area) * 1.3), 1}, {widest, 1}, {widest, 0}}) {
        const QSize size = layOut(sprite.frames, width, padding);
        if (size.width() <= limits::imageSide && size.height() <= limits::imageSide)
            return {std::move(sprite), size, padding};
    }
    throw ImageLimitError(Text::tr("the frames do not fit the limit of an image of %1 x %1").arg(limits::imageSide),
                          placeOfSprite(QString::fromStdString(sprite.name)));
}

/// A clear pixel takes the colour of its most solid neighbour, or engines that filter straight alpha show a dark rim.
QRgb bledPixel(const std::array<const QRgb*, 3>& rows, int x, int width) {
    if (const QRgb own = rows[1][x]; qAlpha(own) > 0)
        return qUnpremultiply(own);
    QRgb mostSolid = 0;
    for (const QRgb* row : rows)
        mostSolid = std::max({mostSolid, row[std::max(x - 1, 0)], row[x], row[std::min(x + 1, width - 1)]});
    return qUnpremultiply(mostSolid) & RGB_MASK;
}

/// The padding repeats the frame's edge, so that filtering never picks up a neighbour.
void copyPadded(const QImage& image, QImage& sheet, const SpriteFrame& place, int padding) {
    const auto rowAt = [&](int y) { return rowOf(image, std::clamp(y, 0, place.h - 1)); };
    for (int y = -padding; y < place.h + padding; ++y) {
        const std::array rows{rowAt(y - 1), rowAt(y), rowAt(y + 1)};
        QRgb* out = reinterpret_cast<QRgb*>(sheet.scanLine(place.y + y)) + place.x;
        for (int x = -padding; x < place.w + padding; ++x)
            out[x] = bledPixel(rows, std::clamp(x, 0, place.w - 1), place.w);
    }
}

Frames cutSheet(const BakedSprite& sprite, const QString& path) {
    if (sprite.frames.empty())
        throw Error(Text::tr("the sprite has no frames"), {}, path);
    FrameBudget budget(path);
    for (const SpriteFrame& frame : sprite.frames)
        budget.add({frame.w, frame.h});
    const QImage sheet = readImage(path);
    Frames frames;
    for (const SpriteFrame& frame : sprite.frames) {
        // Clamped only so that the far corner cannot overflow.
        const QRect place(std::min(frame.x, limits::imageSide), std::min(frame.y, limits::imageSide), frame.w, frame.h);
        requireInside(sheet, place, frames.size(), path);
        frames.emplace_back(sheet.copy(place));
    }
    return frames;
}

} // namespace

Sheet packSheet(const SpriteArt& art, const QString& fileName) {
    const Layout layout = layoutOf(art, fileName);
    QImage sheet(layout.size, QImage::Format_ARGB32);
    sheet.fill(0);
    for (std::size_t i = 0; i < art.frames->size(); ++i)
        copyPadded((*art.frames)[i].image, sheet, layout.sprite.frames[i], layout.padding);
    return {layout.sprite, encodePng(sheet)};
}

BakedSprite layOutSheet(const SpriteArt& art, const QString& fileName) {
    return layoutOf(art, fileName).sprite;
}

SpriteSet loadSheets(const std::vector<BakedSprite>& sprites, const QString& folder) {
    SpriteSet set;
    std::size_t bytes = 0;
    for (const BakedSprite& sprite : sprites) {
        const QString path = QDir(folder).filePath(QString::fromStdString(sprite.image));
        try {
            requireRoomForSprite(bytes, path);
            const auto frames = std::make_shared<const Frames>(cutSheet(sprite, path));
            bytes += bytesOf(*frames);
            set.add({.baked = sprite, .frames = frames});
        } catch (const Error& error) {
            set.add(placeholderArt(QString::fromStdString(sprite.name), error));
        }
    }
    return set;
}

} // namespace arcsketch
