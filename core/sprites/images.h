#pragma once

#include "core/sprites/image_limits.h"

#include <QImage>

#include <memory>

class QImageReader;

namespace arcsketch {

class GifReader;

/// An image file whose size is known, and within the limit, before anything is decoded. All members throw Error.
class ImageFile {
public:
    explicit ImageFile(const QString& path);
    ~ImageFile();

    QSize size() const { return size_; }
    /// More than one in an animation.
    int frameCount() const;
    /// The next frame, as ARGB32_Premultiplied.
    QImage read();
    /// Of the frame just read, in ms; 0 where the file gives none.
    int frameTime() const;
    /// Of frames that the file has, but that cannot be read.
    Warnings warnings() const;

private:
    QString path_;
    std::unique_ptr<GifReader> gif_;
    std::unique_ptr<QImageReader> reader_; ///< for every other format
    QSize size_;
};

/// Any image that Qt reads, as ARGB32_Premultiplied: a backdrop, a sheet. Throws Error, and does so before decoding
/// where the image is past the limit.
QImage readImage(const QString& path);

/// Of an image with 32 bits a pixel.
inline const QRgb* rowOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

/// Whether every pixel of `area` is wholly transparent.
bool isClear(const QImage& image, const QRect& area);

/// The same image gives the same bytes, with one zlib.
QByteArray encodePng(const QImage& image);
/// As ARGB32_Premultiplied. Null where it is damaged, or too large.
QImage decodePng(const QByteArray& png);

/// Whether two ARGB32_Premultiplied images have one size, and no channel differs by more than `levels`.
bool looksAlike(const QImage& a, const QImage& b, int levels);

/// Throws Error where the frame with this index reaches outside its sheet.
void requireInside(const QImage& sheet, const QRect& frame, std::size_t index, const QString& file);

} // namespace arcsketch
