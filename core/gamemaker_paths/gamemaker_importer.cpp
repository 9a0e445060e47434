#include "core/gamemaker_paths/gamemaker_importer.h"

#include "core/base/text.h"
#include "core/files/json.h"
#include "core/gamemaker_paths/speeds.h"
#include "core/importing/imported_clips.h"
#include "core/importing/xml_tree.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arcsketch {

namespace {

using namespace gamemaker;

/// At a speed of 0 the engine stalls, and the clip would never end.
void limitSpeeds(PathAsset& asset, Warnings& warnings) {
    constexpr double slowest = 1, fastest = 1e6; // per cent
    bool limited = false;
    for (Waypoint& point : asset.points) {
        limited = limited || point.speed < slowest || point.speed > fastest;
        point.speed = std::clamp(point.speed, slowest, fastest);
    }
    if (limited)
        warnings << Text::tr("speeds were kept between 1% and 1,000,000%, so that the clip reaches its end");
}

/// "swoop" for swoop.path.gmx, which holds no name.
QString nameOfFile(const QString& path) {
    const QString stem = QFileInfo(path).completeBaseName();
    return stem.endsWith(".path", Qt::CaseInsensitive) ? QFileInfo(stem).completeBaseName() : stem;
}

Project readGameMaker(const ImportFile& file, Warnings& warnings) {
    PathAsset asset = readPathAsset(file.text);
    limitSpeeds(asset, warnings);
    const std::vector<Leg> route = routeOf(asset);
    ImportedClips clips(file);
    Trajectory* trajectory = clips.addPath(pathAlong(route), asset.name.isEmpty() ? nameOfFile(file.path) : asset.name);
    if (!trajectory)
        throw Error(Text::tr("the path is empty; it needs two points"));
    if (trajectory->motion == Motion::Uniform || trajectory->motion == Motion::Keyed)
        applySpeeds(*trajectory, route);
    return clips.finish(warnings);
}

bool isGameMaker(const QByteArray& text) {
    static const QRegularExpression type(R"re("(resourceType|modelName)"\s*:\s*"GMPath")re");
    if (looksLikeJson(text))
        return text.contains("\"GMPath\"") && type.match(QString::fromUtf8(text)).hasMatch();
    return xmlRootName(text) == "path" && text.contains("<points");
}

} // namespace

Importer gameMakerImporter() {
    return {{"yy", "gmx"}, isGameMaker, readGameMaker};
}

} // namespace arcsketch
