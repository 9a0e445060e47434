#pragma once

#include "core/base/error.h"

#include <QSize>

namespace arcsketch {

constexpr int mostFrames = 65536; // of one sprite

/// Art that is too large, as opposed to missing or broken. Everything here throws it, naming `file`.
class ImageLimitError : public Error {
public:
    using Error::Error;
};

void requireImageSize(QSize size, const QString& file);
void requireFrameCount(qint64 count, const QString& file);

/// The sprites already decoded must leave room for `file` to join them.
void requireRoomForSprite(std::size_t bytesInUse, const QString& file);

/// Adds up a sprite's frames before they are decoded, and throws once they are too many or too large.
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
