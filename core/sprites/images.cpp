#include "core/sprites/images.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/sprites/gif_reader.h"
#include "core/sprites/image_formats.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QLoggingCategory>

#include <algorithm>
#include <mutex>
#include <span>

namespace arcsketch {

namespace {

void prepareQt() {
    static std::once_flag prepared;
    std::call_once(prepared, [] {
        // Its own limit would refuse the largest image that ours allows, at 16 bits a channel.
        QImageReader::setAllocationLimit(520);
        // Many sound PNG files draw complaints about their colour profile. What matters becomes an Error.
        QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    });
}

} // namespace

ImageFile::ImageFile(const QString& path) : path_(path) {
    prepareQt();
    const QFileInfo file(path);
    if (!file.isFile())
        throw Error(Text::tr("there is no such image"), {}, path);
    if (!file.isReadable())
        throw Error(Text::tr("the image cannot be read: permission denied"), {}, path);
    if (std::size_t(file.size()) > limits::fileBytes)
        throw ImageLimitError(Text::tr("the file is past the limit of %1 MiB").arg(limits::fileBytes >> 20), {}, path);
    if (isGif(path)) {
        gif_ = std::make_unique<GifReader>(readFile(path), path);
        size_ = gif_->size();
        return;
    }
    reader_ = std::make_unique<QImageReader>(path);
    reader_->setAutoTransform(true);
    size_ = reader_->size();
    if (size_.isEmpty())
        throw Error(whyUnreadable(path), {}, path);
    requireImageSize(size_, path);
}

ImageFile::~ImageFile() = default;

int ImageFile::frameCount() const {
    if (gif_)
        return gif_->frameCount();
    return reader_->supportsAnimation() ? std::max(reader_->imageCount(), 1) : 1;
}

QImage ImageFile::read() {
    if (gif_)
        return gif_->read();
    QImage image = reader_->read();
    if (image.isNull() &&
        path_.endsWith(".tga", Qt::CaseInsensitive)) // its plugin gives the size of files that it then refuses
        throw Error(whyUnreadable(path_), {}, path_);
    if (image.isNull())
        throw Error(Text::tr("the image is damaged: %1").arg(reader_->errorString()), {}, path_);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    return image;
}

int ImageFile::frameTime() const {
    return gif_ ? gif_->frameTime() : std::max(reader_->nextImageDelay(), 0);
}

Warnings ImageFile::warnings() const {
    QString cause;
    if (gif_ && gif_->isCutShort())
        cause = Text::tr("the GIF is damaged after frame %1, and the rest is left out").arg(gif_->frameCount());
    else if (frameCount() == 1 && isAnimatedPng(path_))
        cause = Text::tr("only the first frame of an animated PNG (APNG) is shown; save it as a sheet, numbered "
                         "frames, a GIF or a WebP file");
    return cause.isEmpty() ? Warnings() : Warnings{Error(cause, {}, path_).message()};
}

QImage readImage(const QString& path) {
    return ImageFile(path).read();
}

bool isClear(const QImage& image, const QRect& area) {
    const auto shows = [](QRgb pixel) { return qAlpha(pixel) > 0; };
    for (int y = area.top(); y <= area.bottom(); ++y) {
        if (std::ranges::any_of(std::span(rowOf(image, y) + area.left(), area.width()), shows))
            return false;
    }
    return true;
}

QByteArray encodePng(const QImage& image) {
    // A new image on the same pixels has no text, colour profile or screen resolution to write.
    QImage bare(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    constexpr int dotsPerMetre = 3780; // 96 an inch
    bare.setDotsPerMeterX(dotsPerMetre);
    bare.setDotsPerMeterY(dotsPerMetre);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!bare.save(&buffer, "PNG"))
        throw Error(Text::tr("there is not enough memory to make the image"));
    return bytes;
}

QImage decodePng(const QByteArray& png) {
    prepareQt();
    return QImage::fromData(png, "PNG").convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

bool looksAlike(const QImage& a, const QImage& b, int levels) {
    const auto channels = [](const QImage& image) {
        return std::span(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    };
    return !a.isNull() && a.size() == b.size() &&
           std::ranges::equal(channels(a), channels(b), [levels](int x, int y) { return std::abs(x - y) <= levels; });
}

void requireInside(const QImage& sheet, const QRect& frame, std::size_t index, const QString& file) {
    if (!frame.isEmpty() && sheet.rect().contains(frame))
        return;
    const QString cause = Text::tr("the frame is not inside the image, which is %1 x %2");
    throw Error(cause.arg(sheet.width()).arg(sheet.height()), Text::tr("frame %1").arg(index + 1), file);
}

} // namespace arcsketch
