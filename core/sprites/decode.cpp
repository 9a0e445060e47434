#include "core/sprites/decode.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/sprites/atlas_images.h"
#include "core/sprites/atlas_tags.h"
#include "core/sprites/frame_files.h"
#include "core/sprites/grid.h"
#include "core/sprites/images.h"

namespace arcsketch {

namespace {

qint64 framesWanted(const Sprite& sprite, qint64 available) {
    return sprite.frameCount > 0 ? std::min<qint64>(sprite.frameCount, available) : available;
}

Frames fromFrameFiles(const Sprite& sprite, const FileNotice& notice) {
    QStringList paths = frameFiles(sprite.source);
    if (paths.isEmpty())
        throw Error(whyNoFrameFiles(sprite.source), {}, sprite.source);
    paths.resize(framesWanted(sprite, paths.size()));
    std::ranges::for_each(paths, notice);
    FrameBudget budget(sprite.source);
    for (const QString& path : paths)
        budget.add(ImageFile(path).size());
    Frames frames;
    for (const QString& path : paths)
        frames.emplace_back(readImage(path));
    return frames;
}

Frames fromAnimation(const Sprite& sprite, ImageFile& file) {
    const qint64 count = framesWanted(sprite, file.frameCount());
    FrameBudget(sprite.source).add(file.size(), count);
    Frames frames;
    for (qint64 i = 0; i < count; ++i) {
        const QImage image = file.read();
        frames.emplace_back(image, file.frameTime());
    }
    return frames;
}

Frames fromAtlas(const Sprite& sprite, const FileNotice& notice, SourceNotes& notes) {
    const Atlas atlas = parseAtlas(readFile(sprite.source), sprite.source);
    notes.tags = tagNames(atlas);
    notes.warnings = atlas.warnings;
    const std::vector<QString> paths = findPages(atlas, sprite.source, notice);
    std::vector<std::size_t> chosen;
    try {
        chosen = framesOfTag(atlas, sprite.tag);
    } catch (const Error& error) {
        throw error.inFile(sprite.source);
    }
    chosen.resize(framesWanted(sprite, std::ssize(chosen)));
    return paintFrames(atlas, chosen, paths, sprite.source, notes.warnings);
}

/// Art in the pixels that the cells leave over is a sign of the wrong cut.
void warnOfLostArt(const Sprite& sprite, const QImage& image, const Grid& grid, Warnings& warnings) {
    const QRect cells = grid.cell(0) | grid.cell(grid.cellCount() - 1);
    const auto [right, below] = grid.leftOver();
    if (isClear(image, {cells.right() + 1, cells.top(), right, cells.height()}) &&
        isClear(image, {cells.left(), cells.bottom() + 1, cells.width(), below}))
        return;
    const QString cause = Text::tr("cells of %1 x %2 leave out some art at the edge; check the columns, rows, margin "
                                   "and spacing");
    warnings << Error(cause.arg(grid.cellSize().width()).arg(grid.cellSize().height()), {}, sprite.source).message();
}

} // namespace

Frames cutFrames(const Sprite& sprite, const QImage& image, Warnings& warnings) {
    if (!isCut(sprite))
        return {image};
    const Grid grid(sprite, image.size());
    if (grid.cellSize().isEmpty()) {
        const QString cause =
            sprite.margin == 0 && sprite.spacing == 0
                ? Text::tr("an image of %1 x %2 cannot be cut into %3 columns and %4 rows")
                : Text::tr("an image of %1 x %2 has no room for %3 x %4 cells with this margin and spacing");
        throw Error(cause.arg(image.width()).arg(image.height()).arg(sprite.columns).arg(sprite.rows), {},
                    sprite.source);
    }
    const qint64 count = framesWanted(sprite, grid.cellCount());
    FrameBudget(sprite.source).add(grid.cellSize(), count);
    warnOfLostArt(sprite, image, grid, warnings);
    Frames frames;
    for (int i = 0; i < count; ++i)
        frames.emplace_back(image.copy(grid.cell(i)));
    return frames;
}

Frames decodeFrames(const Sprite& sprite, const FileNotice& notice, SourceNotes* notes) {
    SourceNotes unwanted;
    SourceNotes& found = notes ? *notes : unwanted;
    if (sprite.source.isEmpty())
        throw Error(Text::tr("no image has been chosen"));
    notice(frameFolder(sprite.source));
    if (hasJsonSuffix(sprite.source) && !hasFrameFiles(sprite.source))
        return fromAtlas(sprite, notice, found);
    if (!sprite.tag.isEmpty()) {
        const QString cause = Text::tr("the tag \"%1\" is not used, as only an Aseprite export has tags");
        found.warnings << Error(cause.arg(sprite.tag), {}, sprite.source).message();
    }
    if (hasFrameFiles(sprite.source))
        return fromFrameFiles(sprite, notice);
    ImageFile file(sprite.source);
    found.warnings << file.warnings();
    found.isStillImage = file.frameCount() == 1;
    return found.isStillImage ? cutFrames(sprite, file.read(), found.warnings) : fromAnimation(sprite, file);
}

bool hasJsonSuffix(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

} // namespace arcsketch
