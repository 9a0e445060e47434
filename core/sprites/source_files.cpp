#include "core/sprites/source_files.h"

#include "core/files/files.h"
#include "core/sprites/atlas_images.h"
#include "core/sprites/builtins.h"
#include "core/sprites/decode.h"
#include "core/sprites/frame_files.h"
#include "core/sprites/image_formats.h"

#include <QFileInfo>

namespace arcsketch {

namespace {

bool isNumbered(const QString& path) {
    return std::ranges::any_of(QFileInfo(path).fileName(), [](QChar c) { return c >= '0' && c <= '9'; });
}

} // namespace

QStringList filesOfSource(const QString& source) {
    if (source.isEmpty() || isBuiltin(source))
        return {};
    if (hasFrameFiles(source))
        return frameFiles(source);
    if (!hasJsonSuffix(source))
        return {source};
    try {
        QStringList files{source};
        findPages(parseAtlas(readFile(source), source), source, [&](const QString& place) { files << place; });
        return files;
    } catch (const Error&) { // a broken atlas reads no image
        return {source};
    }
}

bool wouldBeFrame(const QString& source, const QString& fileName) {
    if (isSeries(source))
        return isInSeries(fileName, source);
    return hasImageSuffix(fileName) && (isNumbered(fileName) || std::ranges::none_of(frameFiles(source), isNumbered));
}

} // namespace arcsketch
