#include "core/sprites/image_limits.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace arcsketch {

void requireImageSize(QSize size, const QString& file) {
    if (size.width() <= limits::imageSide && size.height() <= limits::imageSide)
        return;
    const QString cause = Text::tr("the image is %1 x %2, past the limit of %3 x %3");
    throw ImageLimitError(cause.arg(size.width()).arg(size.height()).arg(limits::imageSide), {}, file);
}

void requireFrameCount(qint64 count, const QString& file) {
    if (count > mostFrames)
        throw ImageLimitError(Text::tr("the sprite is past the limit of %1 frames").arg(mostFrames), {}, file);
}

void requireRoomForSprite(std::size_t bytesInUse, const QString& file) {
    constexpr std::size_t mostBytesInUse = std::size_t{512} << 20;
    if (bytesInUse <= mostBytesInUse)
        return;
    const QString cause = Text::tr("the other sprites are already past the limit of %1 MiB of pixels");
    throw ImageLimitError(cause.arg(mostBytesInUse >> 20), {}, file);
}

void FrameBudget::add(QSize size, qint64 count) {
    requireImageSize(size, file_);
    frames_ += count;
    requireFrameCount(frames_, file_);
    pixels_ += count * size.width() * size.height();
    if (pixels_ > qint64{limits::imageSide} * limits::imageSide) {
        const QString cause = Text::tr("the frames together are past the limit of an image of %1 x %1");
        throw ImageLimitError(cause.arg(limits::imageSide), {}, file_);
    }
}

} // namespace arcsketch
