#include "core/sprites/decode.h"

#include "core/base/text.h"
#include "core/sprites/aseprite.h"
#include "core/sprites/frame_files.h"
#include "core/sprites/images.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>

namespace arcsketch {

namespace {

qint64 framesWanted(const Sprite& sprite, qint64 available) {
    return sprite.frameCount > 0 ? std::min<qint64>(sprite.frameCount, available) : available;
}

Frames fromFrameFiles(const Sprite& sprite, const FileNotice& notice) {
    QStringList paths = frameFiles(sprite.source);
    if (paths.isEmpty())
        throw Error(isSeries(sprite.source) ? Text::tr("no image has this name, with a number for the #")
                                            : Text::tr("the folder holds no images"),
                    {}, sprite.source);
    paths.resize(framesWanted(sprite, paths.size()));
    FrameBudget budget(sprite.source);
    for (const QString& path : paths) {
        notice(path);
        budget.add(ImageFile(path).size());
    }
    Frames frames;
    for (const QString& path : paths)
        frames.emplace_back(readImage(path));
    return frames;
}

Frames fromAnimation(const Sprite& sprite, ImageFile& file) {
    const qint64 count = framesWanted(sprite, file.frameCount());
    FrameBudget(sprite.source).add(file.size(), count);
    Frames frames;
    for (qint64 i = 0; i < count; ++i) {
        const QImage image = file.read();
        frames.emplace_back(image, file.frameTime());
    }
    return frames;
}

Frames fromGrid(const Sprite& sprite, const QImage& image) {
    const int columns = std::max(sprite.columns, 1), rows = std::max(sprite.rows, 1);
    const QSize cell(image.width() / columns, image.height() / rows);
    if (cell.isEmpty()) {
        const QString cause = Text::tr("an image of %1 x %2 cannot be cut into %3 columns and %4 rows");
        throw Error(cause.arg(image.width()).arg(image.height()).arg(columns).arg(rows), {}, sprite.source);
    }
    if (cell == image.size())
        return {image};
    const qint64 count = framesWanted(sprite, qint64{columns} * rows);
    FrameBudget(sprite.source).add(cell, count);
    Frames frames;
    for (int i = 0; i < count; ++i)
        frames.emplace_back(image.copy({QPoint(i % columns * cell.width(), i / columns * cell.height()), cell}));
    return frames;
}

QImage untrimmed(const QImage& sheet, const AsepriteFrame& frame) {
    QImage image(frame.size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QImage part = sheet.copy(frame.inSheet);
    QPainter(&image).drawImage(frame.offset, frame.rotated ? part.transformed(QTransform().rotate(-90)) : part);
    return image;
}

Frames fromAseprite(const Sprite& sprite, const FileNotice& notice) {
    AsepriteSheet sheet = readAseprite(sprite.source);
    sheet.frames.resize(framesWanted(sprite, std::ssize(sheet.frames)));
    FrameBudget budget(sprite.source);
    for (const AsepriteFrame& frame : sheet.frames)
        budget.add(frame.size);
    notice(sheet.image);
    const QImage image = readImage(sheet.image);
    Frames frames;
    for (const AsepriteFrame& frame : sheet.frames) {
        requireInside(image, frame.inSheet, frames.size(), sheet.image);
        frames.emplace_back(untrimmed(image, frame), frame.time);
    }
    return frames;
}

} // namespace

Frames decodeFrames(const Sprite& sprite, const FileNotice& notice) {
    if (sprite.source.isEmpty())
        throw Error(Text::tr("no image has been chosen"));
    notice(frameFolder(sprite.source));
    if (hasFrameFiles(sprite.source))
        return fromFrameFiles(sprite, notice);
    if (hasJsonSuffix(sprite.source))
        return fromAseprite(sprite, notice);
    ImageFile file(sprite.source);
    return file.frameCount() > 1 ? fromAnimation(sprite, file) : fromGrid(sprite, file.read());
}

bool isImageSource(const QString& source) {
    return !hasFrameFiles(source) && !hasJsonSuffix(source);
}

bool hasImageSuffix(const QString& path) {
    static const QByteArrayList formats = QImageReader::supportedImageFormats();
    return formats.contains(QFileInfo(path).suffix().toLower().toUtf8());
}

bool hasJsonSuffix(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

} // namespace arcsketch
