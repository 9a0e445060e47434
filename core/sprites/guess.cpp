#include "core/sprites/guess.h"

#include "core/files/files.h"
#include "core/sprites/aseprite.h"
#include "core/sprites/decode.h"
#include "core/sprites/frame_files.h"
#include "core/sprites/images.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

#include <set>
#include <span>

namespace arcsketch {

namespace {

constexpr int smallestCell = 4; // px
constexpr int mostCells = 128;  // along one side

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

/// How much ink lies along one side of an image.
struct Profile {
    std::vector<int> ink;     ///< pixels in each column or row
    std::vector<int> bridges; ///< of those, the ones that touch ink in the one before
};

Profile profileOf(const QImage& image, Qt::Orientation along) {
    const bool across = along == Qt::Horizontal;
    const std::size_t length = across ? image.width() : image.height();
    Profile profile{std::vector<int>(length), std::vector<int>(length)};
    const auto inked = [](QRgb pixel) { return qAlpha(pixel) > 24; };
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *row = rowOf(image, y), *above = rowOf(image, std::max(y - 1, 0));
        for (int x = 0; x < image.width(); ++x) {
            if (!inked(row[x]))
                continue;
            ++profile.ink[across ? x : y];
            profile.bridges[across ? x : y] += inked(across ? row[std::max(x - 1, 0)] : above[x]);
        }
    }
    return profile;
}

/// Whether equal cells cut through next to no ink, and all but the last few hold some.
bool cutsCleanly(const Profile& profile, int cells) {
    const int cell = int(profile.ink.size()) / cells;
    int cut = 0, empty = 0, thickest = 0;
    for (int i = 0; i < cells; ++i) {
        const int most = std::ranges::max(std::span(profile.ink).subspan(i * cell, cell));
        cut += i > 0 ? profile.bridges[i * cell] : 0;
        empty += most == 0;
        thickest += most;
    }
    return cut * 10 <= thickest && empty <= (cells - 1) / 5;
}

/// The most cells that cut cleanly and are not slivers beside `breadth`.
int cellsAlong(const Profile& profile, int breadth) {
    const int length = int(profile.ink.size());
    for (int cells = std::min(length / std::max(smallestCell, breadth / 2), mostCells); cells > 1; --cells) {
        if (length % cells == 0 && cutsCleanly(profile, cells))
            return cells;
    }
    return 1;
}

QString nameOf(const QFileInfo& file) {
    static const QRegularExpression number(R"([ _.(-]*#\)?)");
    if (!isSeries(file.filePath()))
        return file.isDir() ? file.fileName() : file.completeBaseName();
    const QString name = file.completeBaseName().remove(number);
    return name.isEmpty() ? file.dir().dirName() : name;
}

bool isClear(const QImage& image) {
    return std::ranges::max(profileOf(image, Qt::Horizontal).ink) == 0;
}

void guessGrid(Sprite& sprite, const QImage& image) {
    const Profile across = profileOf(image, Qt::Horizontal), down = profileOf(image, Qt::Vertical);
    // Each side's count bounds the other's cells, so start loosely and go round once.
    sprite.rows = cellsAlong(down, image.width() / cellsAlong(across, 0));
    sprite.columns = cellsAlong(across, image.height() / sprite.rows);
    sprite.rows = cellsAlong(down, image.width() / sprite.columns);

    const QSize cell(image.width() / sprite.columns, image.height() / sprite.rows);
    const auto cellAt = [&](int i) {
        return image.copy({QPoint(i % sprite.columns * cell.width(), i / sprite.columns * cell.height()), cell});
    };
    const int cells = sprite.columns * sprite.rows;
    int used = cells;
    while (used > 1 && isClear(cellAt(used - 1)))
        --used;
    sprite.frameCount = used < cells ? used : 0;
}

} // namespace

bool isSpriteSource(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir())
        return true;
    if (hasJsonSuffix(path))
        return isAseprite(path);
    return imagePatterns().contains("*." + file.suffix(), Qt::CaseInsensitive);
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
            const QString sheet = hasJsonSuffix(path) ? readAseprite(path).image : QString();
            paths.removeIf([&](const QString& other) { return isSameFile(other, sheet); });
        } catch (const Error&) {
            continue; // guessSprite says what is wrong with it
        }
    }
    return paths;
}

Sprite guessSprite(const QString& path) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    Sprite sprite{.name = nameOf(file), .source = file.filePath()};
    const auto decoded = [&] { return decodeFrames(sprite, [](const QString&) {}); };
    Frames frames = decoded();
    if (frames.size() == 1 && isImageSource(path)) {
        // GameMaker's convention: "blast_strip8.png".
        static const QRegularExpression strip("^(.+)_strip([1-9][0-9]{0,2})$");
        const QRegularExpressionMatch match = strip.match(sprite.name);
        if (match.hasMatch() && frames[0].image.width() % match.captured(2).toInt() == 0) {
            sprite.name = match.captured(1);
            sprite.columns = match.captured(2).toInt();
        } else {
            guessGrid(sprite, frames[0].image);
        }
        frames.clear();
        frames = decoded();
    }
    sprite.style.crisp = std::ranges::all_of(frames, looksLikePixelArt, &Frame::image);
    return sprite;
}

QStringList imagePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        if (!format.startsWith("svg"))
            patterns << "*." + QString::fromLatin1(format);
    }
    return patterns;
}

} // namespace arcsketch
