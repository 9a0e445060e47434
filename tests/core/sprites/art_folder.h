#pragma once

#include "core/sprites/images.h"
#include "core/sprites/sprite_cache.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QTemporaryDir>

namespace arcsketch::test {

inline QImage filled(QSize size, const QColor& colour) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(colour);
    return image;
}

/// A grid of cells. Each of the first `used` holds a square whose red is its index.
inline QImage gridOf(int columns, int rows, QSize cell, int used) {
    QImage image = filled({columns * cell.width(), rows * cell.height()}, Qt::transparent);
    QPainter painter(&image);
    for (int i = 0; i < used; ++i) {
        const QRect place(QPoint(i % columns * cell.width(), i / columns * cell.height()), cell);
        painter.fillRect(place.adjusted(1, 1, -1, -1), QColor(i, 0, 200));
    }
    return image;
}

/// The red at the centre of each frame.
inline QList<int> redsOf(const SpriteArt& art) {
    QList<int> reds;
    for (const Frame& frame : *art.frames)
        reds << qRed(frame.image.pixel(frame.image.rect().center()));
    return reds;
}

inline SpriteArt load(const Sprite& sprite) {
    return SpriteCache().load(sprite);
}

inline QString fixture(const QString& name) {
    return sourcePath("tests/core/sprites/fixtures/" + name);
}

/// A square of one colour with a white edge, as the fixtures have them.
inline QImage edged(int side, QRgb colour) {
    QImage image = filled({side, side}, Qt::white);
    QPainter(&image).fillRect(1, 1, side - 2, side - 2, QColor(colour));
    return image;
}

inline QList<QImage> imagesOf(const SpriteArt& art) {
    QList<QImage> images;
    for (const Frame& frame : *art.frames)
        images << frame.image;
    return images;
}

inline QList<double> timesOf(const SpriteArt& art) {
    QList<double> times;
    for (const SpriteFrame& frame : art.baked.frames)
        times << frame.time;
    return times;
}

inline QString warningsOf(const SpriteArt& art) {
    return art.notes.warnings.join('\n');
}

inline QString problemOf(const SpriteArt& art) {
    return art.problem ? art.problem->message() : QString();
}

class ArtFolder : public QTemporaryDir {
public:
    QString add(const QString& name, const QByteArray& bytes) const {
        writeContents(filePath(name), bytes);
        return filePath(name);
    }
    QString add(const QString& name, const QImage& image) const { return add(name, encodePng(image)); }
};

} // namespace arcsketch::test
