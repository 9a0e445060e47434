#include "core/sprites/guess.h"

#include "core/files/files.h"
#include "core/files/paths.h"
#include "core/sprites/atlas_images.h"
#include "core/sprites/decode.h"
#include "core/sprites/frame_files.h"
#include "core/sprites/guess_grid.h"
#include "core/sprites/image_formats.h"
#include "core/sprites/images.h"

#include <QDir>
#include <QRegularExpression>

#include <set>
#include <span>

namespace arcsketch {

namespace {

/// Few colours, and hardly any edge that is softened.
bool looksLikePixelArt(const QImage& image) {
    constexpr std::size_t mostColours = 48, mostAlphas = 4;
    constexpr int largestSide = 128;
    if (std::max(image.width(), image.height()) > largestSide)
        return false;
    std::set<QRgb> colours, alphas;
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : std::span(rowOf(image, y), image.width())) {
            colours.insert(pixel);
            alphas.insert(qAlpha(pixel));
        }
    }
    return colours.size() <= mostColours && alphas.size() <= mostAlphas;
}

QString nameOf(const QFileInfo& file) {
    static const QRegularExpression number(R"([ _.(-]*#[0-9,-]*\)?)");
    if (!isSeries(file.filePath()))
        return file.isDir() ? file.fileName() : file.completeBaseName();
    const QString name = file.completeBaseName().remove(number);
    return name.isEmpty() ? file.dir().dirName() : name;
}

} // namespace

bool isSpriteSource(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir())
        return true;
    if (hasJsonSuffix(path))
        return isAtlas(path);
    return hasArtSuffix(path);
}

bool looksLikeBackdrop(const QString& path, const Stage& stage) {
    try {
        const ImageFile file(path);
        return file.size().width() * 2 >= stage.width && file.size().height() * 2 >= stage.height &&
               file.frameCount() == 1;
    } catch (const Error&) {
        return false; // guessSprite says what is wrong with it
    }
}

QStringList withoutSheets(QStringList paths) {
    for (const QString& path : QStringList(paths)) {
        try {
            if (!hasJsonSuffix(path))
                continue;
            for (const QString& sheet : findPages(parseAtlas(readFile(path), path), path, [](const QString&) {}))
                paths.removeIf([&](const QString& other) { return isSameFile(other, sheet); });
        } catch (const Error&) {
            continue; // guessSprite says what is wrong with it
        }
    }
    return paths;
}

Sprite guessSprite(const QString& path, Warnings* warnings) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    Sprite sprite{.name = nameOf(file), .source = file.filePath()};
    SourceNotes notes;
    Frames frames = decodeFrames(sprite, [](const QString&) {}, &notes);
    if (notes.isStillImage) {
        // GameMaker's convention: "blast_strip8.png".
        static const QRegularExpression strip("^(.+)_strip([1-9][0-9]{0,2})$");
        const QRegularExpressionMatch match = strip.match(sprite.name);
        if (match.hasMatch() && frames[0].image.width() % match.captured(2).toInt() == 0) {
            sprite.name = match.captured(1);
            sprite.columns = match.captured(2).toInt();
        } else {
            guessGrid(sprite, frames[0].image);
        }
        frames = cutFrames(sprite, frames[0].image, notes.warnings);
    }
    sprite.style.crisp = std::ranges::all_of(frames, looksLikePixelArt, &Frame::image);
    if (warnings)
        *warnings << notes.warnings;
    return sprite;
}

} // namespace arcsketch
