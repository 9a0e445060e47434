#pragma once

#include "app/render/palette.h"

#include <QImage>

#include <memory>

struct GifFileType;

namespace arcsketch {

/// Chooses one palette for a whole animation, from each of its frames in turn. Frames are RGB32, and of one size.
class GifPaletteBuilder {
public:
    void add(const QImage& frame);
    Palette palette(QRgb background) const;

private:
    Histogram histogram_;
    QImage previous_;
};

/// Makes a looping GIF in memory. A frame stores only the pixels that changed. All members throw Error.
class GifEncoder {
public:
    GifEncoder(QSize size, Palette palette);
    ~GifEncoder();

    void add(const QImage& frame, int centiseconds);
    QByteArray finish();

private:
    /// Held back, since the frames after it may be the same and only add to its delay.
    struct Patch {
        QRect place;
        std::vector<std::uint8_t> indices;
        int centiseconds = 0;
    };
    struct Closer {
        void operator()(GifFileType* gif) const;
    };

    Patch changesIn(const QImage& frame);
    void write(Patch& patch);
    void check(int status) const;

    Palette palette_;
    QImage previous_;
    std::vector<std::uint8_t> shown_;
    Patch pending_;
    QByteArray bytes_;
    std::unique_ptr<GifFileType, Closer> gif_;
};

} // namespace arcsketch
