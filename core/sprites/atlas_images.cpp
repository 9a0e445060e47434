#include "core/sprites/atlas_images.h"

#include "core/base/text.h"
#include "core/files/paths.h"
#include "core/sprites/images.h"

#include <QDir>

#include <map>

namespace arcsketch {

namespace {

/// The image that is named after the JSON, as it is when both were renamed or copied.
QString twinOf(const QString& json, const QString& suffix) {
    const QFileInfo file(json);
    return file.dir().filePath(file.completeBaseName() + '.' + (suffix.isEmpty() ? "png" : suffix));
}

void warnOfWrongImage(const Atlas& atlas, std::size_t index, const QString& path, QSize size, const QString& json,
                      Warnings& warnings) {
    const AtlasPage& page = atlas.pages[index];
    const QFileInfo image(path), twin(twinOf(json, image.suffix()));
    QString cause;
    if (!page.size.isEmpty() && page.size != size)
        cause = Text::tr("it was written for an image of %1 x %2, but \"%5\" is %3 x %4; export both again")
                    .arg(page.size.width())
                    .arg(page.size.height())
                    .arg(size.width())
                    .arg(size.height())
                    .arg(image.fileName());
    else if (atlas.pages.size() == 1 && twin.exists() && twin.fileName() != image.fileName() &&
             !isSameFile(twin.filePath(), path))
        cause = Text::tr("it names the image \"%1\", so \"%2\" beside it is not used")
                    .arg(image.fileName(), twin.fileName());
    if (!cause.isEmpty())
        warnings << Error(cause, {}, json).message();
}

QString findPage(const AtlasPage& page, bool isOnlyPage, const QString& json, const FileNotice& notice) {
    const QDir folder = QFileInfo(json).dir();
    const QFileInfo named(QString(page.image).replace('\\', '/'));
    QStringList places;
    if (!named.fileName().isEmpty()) // the path may be from the artist's machine
        places = {folder.filePath(named.filePath()), folder.filePath(named.fileName())};
    QString expected = places.isEmpty() ? twinOf(json, {}) : places.last();
    if (places.isEmpty() || isOnlyPage)
        places << twinOf(json, named.suffix()) << twinOf(json, "png") << twinOf(json, "PNG");
    places.removeDuplicates();
    for (const QString& place : std::as_const(places)) {
        notice(place);
        if (QFileInfo::exists(place))
            return place;
    }
    return expected;
}

QImage paintFrame(const AtlasFrame& frame, const std::map<std::size_t, QImage>& pages) {
    QImage image(frame.front().size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const AtlasRegion& region : frame) {
        const QImage part = pages.at(region.page).copy(region.inSheet);
        painter.setCompositionMode(region.blend);
        painter.drawImage(region.offset, region.rotated ? part.transformed(QTransform().rotate(-90)) : part);
    }
    return image;
}

} // namespace

std::vector<QString> findPages(const Atlas& atlas, const QString& json, const FileNotice& notice) {
    std::vector<QString> paths;
    paths.reserve(atlas.pages.size());
    for (const AtlasPage& page : atlas.pages)
        paths.push_back(findPage(page, atlas.pages.size() == 1, json, notice));
    return paths;
}

Frames paintFrames(const Atlas& atlas, const std::vector<std::size_t>& indices, const std::vector<QString>& pagePaths,
                   const QString& json, Warnings& warnings) {
    std::map<std::size_t, QImage> pages;
    FrameBudget ofFrames(json), ofRegions(json), ofPages(json);
    for (const std::size_t index : indices) {
        ofFrames.add(atlas.frames[index].front().size);
        for (const AtlasRegion& region : atlas.frames[index]) {
            ofRegions.add(region.inSheet.size());
            pages.try_emplace(region.page);
        }
    }
    for (const auto& [page, image] : pages)
        ofPages.add(ImageFile(pagePaths[page]).size());
    for (auto& [page, image] : pages) {
        image = readImage(pagePaths[page]);
        warnOfWrongImage(atlas, page, pagePaths[page], image.size(), json, warnings);
    }
    Frames frames;
    for (const std::size_t index : indices) {
        for (const AtlasRegion& region : atlas.frames[index])
            requireInside(pages[region.page], region.inSheet, index, pagePaths[region.page]);
        frames.emplace_back(paintFrame(atlas.frames[index], pages), atlas.frames[index].front().time);
    }
    return frames;
}

} // namespace arcsketch
