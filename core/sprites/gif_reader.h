#pragma once

#include "core/sprites/image_limits.h"

#include <QImage>

#include <memory>

namespace arcsketch {

/// Decodes a GIF as browsers do. Qt's own reader fills a disposed area with the background colour, where they clear it.
/// The constructor and `read` throw Error.
class GifReader {
public:
    /// Finds the size and counts the frames, but decodes none. Errors name `file`.
    GifReader(QByteArray bytes, QString file);
    ~GifReader();

    QSize size() const { return size_; }
    /// Of whole frames: at least one. It stops counting once past the limit.
    int frameCount() const { return frameCount_; }
    /// Whether something that is not a whole frame follows the last one.
    bool isCutShort() const { return cutShort_; }

    /// The next frame, as ARGB32_Premultiplied.
    QImage read();
    /// Of the frame just read, in ms.
    int frameTime() const { return frameTime_; }

private:
    class Stream;

    QString file_;
    std::unique_ptr<Stream> stream_;
    FrameBudget budget_;
    QSize size_;
    int frameCount_ = 0;
    bool cutShort_ = false;
    QImage canvas_; ///< what the next frame is drawn on
    int frameTime_ = 0;
};

} // namespace arcsketch
