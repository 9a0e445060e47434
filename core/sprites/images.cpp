#include "core/sprites/images.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QLoggingCategory>

#include <mutex>

namespace arcsketch {

namespace {

constexpr qint64 mostFrames = 65536;
constexpr std::size_t mostBytesInUse = std::size_t{512} << 20;

void prepareQt() {
    // Its own limit would refuse the largest image that ours allows, at 16 bits a channel.
    QImageReader::setAllocationLimit(520);
    // Many sound PNG files draw complaints about their colour profile. What matters becomes an Error.
    QLoggingCategory::setFilterRules("qt.gui.imageio.warning=false");
}

void requireWithinLimit(QSize size, const QString& file) {
    if (size.width() <= limits::imageSide && size.height() <= limits::imageSide)
        return;
    const QString cause = Text::tr("the image is %1 x %2, past the limit of %3 x %3");
    throw ImageLimitError(cause.arg(size.width()).arg(size.height()).arg(limits::imageSide), {}, file);
}

} // namespace

ImageFile::ImageFile(const QString& path) : reader_(std::make_unique<QImageReader>(path)) {
    static std::once_flag prepared;
    std::call_once(prepared, prepareQt);

    const QFileInfo file(path);
    if (!file.isFile())
        throw Error(Text::tr("there is no such image"), {}, path);
    if (!file.isReadable())
        throw Error(Text::tr("the image cannot be read: permission denied"), {}, path);
    if (std::size_t(file.size()) > limits::fileBytes)
        throw ImageLimitError(Text::tr("the file is past the limit of %1 MiB").arg(limits::fileBytes >> 20), {}, path);
    reader_->setAutoTransform(true);
    size_ = reader_->size();
    if (size_.isEmpty())
        throw Error(Text::tr("the file is damaged, or is not an image"), {}, path);
    requireWithinLimit(size_, path);
}

ImageFile::~ImageFile() = default;

int ImageFile::frameCount() const {
    return reader_->supportsAnimation() ? std::max(reader_->imageCount(), 1) : 1;
}

QImage ImageFile::read() {
    QImage image = reader_->read();
    if (image.isNull())
        throw Error(Text::tr("the image is damaged: %1").arg(reader_->errorString()), {}, reader_->fileName());
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    return image;
}

int ImageFile::frameTime() const {
    return std::max(reader_->nextImageDelay(), 0);
}

QImage readImage(const QString& path) {
    return ImageFile(path).read();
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

void requireInside(const QImage& sheet, const QRect& frame, std::size_t index, const QString& file) {
    if (!frame.isEmpty() && sheet.rect().contains(frame))
        return;
    const QString cause = Text::tr("the frame is not inside the image, which is %1 x %2");
    throw Error(cause.arg(sheet.width()).arg(sheet.height()), Text::tr("frame %1").arg(index + 1), file);
}

void requireRoomForSprite(std::size_t bytesInUse, const QString& file) {
    if (bytesInUse <= mostBytesInUse)
        return;
    const QString cause = Text::tr("the other sprites are already past the limit of %1 MiB of pixels");
    throw ImageLimitError(cause.arg(mostBytesInUse >> 20), {}, file);
}

void FrameBudget::add(QSize size, qint64 count) {
    requireWithinLimit(size, file_);
    frames_ += count;
    if (frames_ > mostFrames)
        throw ImageLimitError(Text::tr("the sprite is past the limit of %1 frames").arg(mostFrames), {}, file_);
    pixels_ += count * size.width() * size.height();
    if (pixels_ > qint64{limits::imageSide} * limits::imageSide) {
        const QString cause = Text::tr("the frames together are past the limit of an image of %1 x %1");
        throw ImageLimitError(cause.arg(limits::imageSide), {}, file_);
    }
}

} // namespace arcsketch
