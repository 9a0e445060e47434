#include "core/sprites/images.h"

#include <QBuffer>

namespace arcsketch {

QByteArray encodePng(const QImage& image) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "PNG");
    return bytes;
}

} // namespace arcsketch
