#include "core/sprites/gif_reader.h"

#include "core/base/text.h"

#include <QPainter>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

namespace arcsketch {

/// giflib's decoder, a frame at a time: DGifSlurp would decode them all before any limit could be checked.
class GifReader::Stream {
public:
    Stream(QByteArray bytes, QString file) : bytes_(std::move(bytes)), file_(std::move(file)) {
        int error = 0;
        gif_ = DGifOpen(this, supply, &error);
        if (!gif_)
            throw damaged(error);
    }
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() { DGifCloseFile(gif_, nullptr); }

    QSize screen() const { return {gif_->SWidth, gif_->SHeight}; }

    /// Moves to the pixels of the next frame, if there is one.
    bool nextFrame() {
        control_ = {.DisposalMode = DISPOSAL_UNSPECIFIED, .TransparentColor = NO_TRANSPARENT_COLOR};
        while (position_ < bytes_.size()) { // some writers leave out the trailer
            GifRecordType type = UNDEFINED_RECORD_TYPE;
            check(DGifGetRecordType(gif_, &type));
            if (type == TERMINATE_RECORD_TYPE)
                break;
            if (type == IMAGE_DESC_RECORD_TYPE) {
                check(DGifGetImageHeader(gif_)); // DGifGetImageDesc would also keep a growing list of the frames
                return true;
            }
            readExtension();
        }
        return false;
    }

    QRect area() const { return {gif_->Image.Left, gif_->Image.Top, gif_->Image.Width, gif_->Image.Height}; }
    const GraphicsControlBlock& control() const { return control_; }

    void skipPixels() {
        int codeSize = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(gif_, &codeSize, &block));
        while (block)
            check(DGifGetCodeNext(gif_, &block));
    }

    /// The frame's own area, clear where it leaves the canvas as it is.
    QImage readPixels() {
        const auto [width, height] = area().size();
        if (area().isEmpty()) {
            skipPixels();
            return {};
        }
        QImage indexed(width, height, QImage::Format_Indexed8);
        using Passes = std::vector<std::pair<int, int>>; // first row, and step
        for (const auto& [first, step] :
             gif_->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < height; y += step)
                check(DGifGetLine(gif_, indexed.scanLine(y), width));
        }
        indexed.setColorTable(palette());
        return indexed.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

private:
    static int supply(GifFileType* gif, GifByteType* out, int wanted) {
        Stream& stream = *static_cast<Stream*>(gif->UserData);
        const qsizetype count = std::min<qsizetype>(wanted, stream.bytes_.size() - stream.position_);
        std::memcpy(out, stream.bytes_.constData() + stream.position_, count);
        stream.position_ += count;
        return int(count);
    }

    Error damaged(int code) const {
        const bool endsEarly = position_ == bytes_.size() || !GifErrorString(code);
        const QString detail = endsEarly ? Text::tr("it ends too soon") : QString(GifErrorString(code));
        return Error(Text::tr("the image is damaged: %1").arg(detail), {}, file_);
    }

    void check(int result) const {
        if (result == GIF_ERROR)
            throw damaged(gif_->Error);
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr; // its length, then its bytes
        check(DGifGetExtension(gif_, &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block)
            DGifExtensionToGCB(block[0], block + 1, &control_);
        while (block)
            check(DGifGetExtensionNext(gif_, &block));
    }

    QList<QRgb> palette() const {
        QList<QRgb> colours(256, qRgb(0, 0, 0));
        const ColorMapObject* map = gif_->Image.ColorMap ? gif_->Image.ColorMap : gif_->SColorMap;
        for (int i = 0; map && i < map->ColorCount; ++i)
            colours[i] = qRgb(map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue);
        if (control_.TransparentColor != NO_TRANSPARENT_COLOR)
            colours[control_.TransparentColor] = 0;
        return colours;
    }

    QByteArray bytes_;
    QString file_;
    qsizetype position_ = 0;
    GifFileType* gif_ = nullptr;
    GraphicsControlBlock control_{};
};

GifReader::GifReader(QByteArray bytes, QString file) : file_(std::move(file)), budget_(file_) {
    Stream scan(bytes, file_);
    try {
        for (; frameCount_ <= mostFrames && scan.nextFrame(); ++frameCount_) {
            if (frameCount_ == 0) // browsers make room for the first frame, and crop the others
                size_ = scan.screen().expandedTo({scan.area().right() + 1, scan.area().bottom() + 1});
            scan.skipPixels();
        }
    } catch (const Error&) {
        if (frameCount_ == 0)
            throw;
        cutShort_ = true;
    }
    if (size_.isEmpty())
        throw Error(Text::tr("there are no frames"), {}, file_);
    requireImageSize(size_, file_);
    stream_ = std::make_unique<Stream>(std::move(bytes), file_);
}

GifReader::~GifReader() = default;

QImage GifReader::read() {
    if (!stream_->nextFrame())
        throw Error(Text::tr("there are no frames"), {}, file_);
    const QRect area = stream_->area();
    budget_.add(area.size().expandedTo(size_));
    if (canvas_.isNull()) {
        canvas_ = QImage(size_, QImage::Format_ARGB32_Premultiplied);
        canvas_.fill(Qt::transparent);
    }
    QImage frame = canvas_;
    QPainter(&frame).drawImage(area.topLeft(), stream_->readPixels());

    const GraphicsControlBlock& control = stream_->control();
    frameTime_ = control.DelayTime < 2 ? 100 : control.DelayTime * 10; // browsers slow down anything faster
    constexpr int oldDisposePrevious = 4;                              // as early writers have it
    if (control.DisposalMode != DISPOSE_PREVIOUS && control.DisposalMode != oldDisposePrevious)
        canvas_ = frame;
    if (control.DisposalMode == DISPOSE_BACKGROUND) {
        QPainter painter(&canvas_);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(area & canvas_.rect(), Qt::black);
    }
    return frame;
}

} // namespace arcsketch
