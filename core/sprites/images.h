#pragma once

#include "core/base/error.h"

#include <QImage>

namespace arcsketch {

/// Art that is too large, as opposed to missing or broken.
class ImageLimitError : public Error {
public:
    using Error::Error;
};

/// Any image that Qt reads, as ARGB32_Premultiplied: a backdrop, a sheet. Throws Error, and does so before decoding
/// where the image is past the limit.
QImage readImage(const QString& path);

/// The same image gives the same bytes.
QByteArray encodePng(const QImage& image);

} // namespace arcsketch
