#pragma once

#include "core/base/error.h"

#include <QImage>

class QImageReader;

namespace arcsketch {

/// Art that is too large, as opposed to missing or broken.
class ImageLimitError : public Error {
public:
    using Error::Error;
};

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

private:
    std::unique_ptr<QImageReader> reader_;
    QSize size_;
};

/// Any image that Qt reads, as ARGB32_Premultiplied: a backdrop, a sheet. Throws Error, and does so before decoding
/// where the image is past the limit.
QImage readImage(const QString& path);

/// Of an image with 32 bits a pixel.
inline const QRgb* rowOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

/// The same image gives the same bytes.
QByteArray encodePng(const QImage& image);

/// Throws Error where the frame with this index reaches outside its sheet.
void requireInside(const QImage& sheet, const QRect& frame, std::size_t index, const QString& file);

/// Throws ImageLimitError where the sprites already decoded take too much memory for `file` to join them.
void requireRoomForSprite(std::size_t bytesInUse, const QString& file);

/// Adds up a sprite's frames before they are decoded, and throws ImageLimitError once they are too many or too large.
class FrameBudget {
public:
    explicit FrameBudget(QString file) : file_(std::move(file)) {}
    void add(QSize size, qint64 count = 1);

private:
    QString file_;
    qint64 frames_ = 0;
    qint64 pixels_ = 0;
};

} // namespace arcsketch
