#include "core/exporters/freshness.h"

#include "core/exporters/writers.h"
#include "core/sprites/images.h"

#include <QFileInfo>

namespace arcsketch {

namespace {

/// Of 255. Qt's versions and processors round a blend or a halving differently.
constexpr int roundingLevels = 2;

bool isSamePicture(const QByteArray& png, const QByteArray& otherPng) {
    return png == otherPng || looksAlike(decodePng(png), decodePng(otherPng), roundingLevels);
}

struct TextAndPictures {
    QByteArrayList texts;
    QByteArrayList pngs; ///< one between each two texts
};

/// Takes out the pictures that are whole JSON strings.
TextAndPictures takeApart(const QByteArray& text) {
    const QByteArray opening = '"' + dataUrlOf({});
    TextAndPictures parts;
    qsizetype from = 0;
    for (qsizetype found = 0; (found = text.indexOf(opening, from)) >= 0;) {
        const qsizetype start = found + opening.size(), end = text.indexOf('"', start);
        if (end < 0)
            break;
        parts.texts << text.sliced(from, start - from);
        parts.pngs << QByteArray::fromBase64(text.sliced(start, end - start));
        from = end;
    }
    parts.texts << text.sliced(from);
    return parts;
}

} // namespace

bool isFresh(const OutputFile& file) {
    QFile existing(file.path);
    constexpr qint64 mostGrowth = 1 << 28; // bytes: the largest sheet, with no compression
    if (!QFileInfo(file.path).isFile() || existing.size() > 2 * file.bytes.size() + mostGrowth ||
        !existing.open(QIODevice::ReadOnly))
        return false;
    if (file.bytes.startsWith("\x89PNG"))
        return isSamePicture(existing.readAll(), file.bytes);
    const TextAndPictures found = takeApart(existing.readAll().replace("\r\n", "\n"));
    const TextAndPictures wanted = takeApart(QByteArray(file.bytes).replace("\r\n", "\n"));
    return found.texts == wanted.texts && std::ranges::equal(found.pngs, wanted.pngs, isSamePicture);
}

bool holdsPicture(const QByteArray& page, const QByteArray& png) {
    return std::ranges::any_of(takeApart(page).pngs, [&](const QByteArray& held) { return isSamePicture(held, png); });
}

} // namespace arcsketch
