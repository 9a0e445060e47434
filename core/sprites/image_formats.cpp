#include "core/sprites/image_formats.h"

#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace arcsketch {

namespace {

struct Format {
    const char* name;
    const char* suffixes;
    QByteArrayView signature; ///< empty where only the suffix tells
    int signatureAt = 0;

    bool hasSuffixOf(const QString& path) const {
        return QString(suffixes).split(' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    }
};

constexpr Format aseprite{"Aseprite", "aseprite ase", "\xe0\xa5", 4}, tga{"TGA", "tga"};
constexpr Format webp{"WebP", "webp", "WEBP", 8}, tiff{"TIFF", "tif tiff"};
constexpr std::array formats{aseprite,
                             tga,
                             webp,
                             tiff,
                             Format{"AVIF", "avif", "ftypavi", 4},
                             Format{"DDS", "dds", "DDS "},
                             Format{"GIMP", "xcf", "gimp xcf"},
                             Format{"HEIC", "heic heif", "ftyphei", 4},
                             Format{"JPEG XL", "jxl"},
                             Format{"Krita", "kra"},
                             Format{"KTX", "ktx ktx2", "KTX", 1},
                             Format{"OpenEXR", "exr", "v/1\x01"},
                             Format{"OpenRaster", "ora"},
                             Format{"Photoshop", "psd psb", "8BPS"},
                             Format{"Piskel", "piskel"},
                             Format{"Pixelorama", "pxo"},
                             Format{"QOI", "qoi", "qoif"}};

QByteArray startOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(16) : QByteArray();
}

/// By its contents first, as a browser may save any picture as "x.png".
const Format* formatOf(const QString& path) {
    const QByteArray start = startOf(path);
    const auto* found = std::ranges::find_if(formats, [&](const Format& format) {
        return !format.signature.isEmpty() && start.mid(format.signatureAt).startsWith(format.signature);
    });
    if (found == formats.end())
        found = std::ranges::find_if(formats, [&](const Format& format) { return format.hasSuffixOf(path); });
    return found == formats.end() ? nullptr : found;
}

bool canRead(const QString& suffix) {
    static const QByteArrayList suffixes = QImageReader::supportedImageFormats();
    return suffixes.contains(suffix.toLower().toUtf8());
}

} // namespace

bool hasImageSuffix(const QString& path) {
    return canRead(QFileInfo(path).suffix());
}

bool hasArtSuffix(const QString& path) {
    return imagePatterns().contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive) ||
           path.endsWith(".apng", Qt::CaseInsensitive) ||
           std::ranges::any_of(formats, [&](const Format& format) { return format.hasSuffixOf(path); });
}

QStringList imagePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        if (!format.startsWith("svg"))
            patterns << "*." + QString::fromLatin1(format);
    }
    return patterns;
}

bool isGif(const QString& path) {
    return startOf(path).startsWith("GIF8");
}

bool isAnimatedPng(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.read(8).startsWith("\x89PNG"))
        return false;
    // A chunk is its length, its type, its data and a checksum. An animation's "acTL" comes before the pixels.
    constexpr int mostChunks = 1000;
    for (int i = 0; i < mostChunks; ++i) {
        const QByteArray chunk = file.read(12);
        if (chunk.size() < 12 || chunk.sliced(4, 4) == "IDAT")
            break;
        if (chunk.sliced(4, 4) == "acTL")
            return qFromBigEndian<quint32>(chunk.constData() + 8) > 1; // its count of frames
        file.seek(file.pos() + qFromBigEndian<quint32>(chunk.constData()));
    }
    return false;
}

QString whyUnreadable(const QString& path) {
    const Format* format = formatOf(path);
    if (!format)
        return Text::tr("the file is damaged, or is not an image");
    const QString name = format->name;
    if (name == aseprite.name)
        return Text::tr("Aseprite's own files cannot be read; use File > Export Sprite Sheet there, with JSON Data, "
                        "and choose the JSON file");
    if (name != tga.name && name != webp.name && name != tiff.name)
        return Text::tr("%1 files cannot be read; save it as PNG").arg(name);
    if (!canRead(name))
        return Text::tr("%1 files need Qt's image format plugins; install them, or save it as PNG").arg(name);
    if (name == tga.name)
        return Text::tr("only TGA 2.0 files in true colour with no compression can be read; save it as PNG");
    return Text::tr("the %1 file is damaged, or of a kind that cannot be read; save it as PNG").arg(name);
}

} // namespace arcsketch
