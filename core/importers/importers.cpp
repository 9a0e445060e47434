#include "core/importers/importers.h"

#include "core/base/text.h"
#include "core/files/encoding.h"
#include "core/files/files.h"
#include "core/files/json.h"
#include "core/importers/point_json.h"
#include "core/importers/point_table.h"
#include "core/importers/svg.h"
#include "core/sketch/fit.h"

#include <QFileInfo>

namespace arcsketch {

namespace {

/// Text copied from a chat or a README comes between lines of backticks. The lines keep their numbers.
QByteArray withoutFence(QByteArray text) {
    if (!text.startsWith("```"))
        return text;
    text.erase(text.cbegin(), std::ranges::find_if(std::as_const(text), [](char c) { return c == '\n' || c == '\r'; }));
    if (const qsizetype end = text.lastIndexOf("```"); end >= 0)
        text.remove(end, 3);
    return text;
}

std::vector<Trajectory> readPointList(const QByteArray& bytes, const Trajectory& settings, Warnings& warnings) {
    const QByteArray text = withoutFence(toUtf8(bytes)); // the code page matters only to titles, which are skipped
    Trajectory trajectory = settings;
    trajectory.stroke = looksLikeJson(text) ? readPointJson(text, warnings) : readPointTable(text, warnings);
    refit(trajectory);
    if (trajectory.path.segmentCount() == 0)
        warnings << Text::tr("the points never move, so the clip stays in place");
    return {trajectory};
}

std::vector<Trajectory> readSvg(const QByteArray& bytes, const Trajectory& settings, Warnings& warnings) {
    std::vector<Trajectory> trajectories;
    for (Path& path : readSvgPaths(bytes, warnings)) {
        Trajectory& trajectory = trajectories.emplace_back(settings);
        trajectory.path = std::move(path);
        trajectory.stroke = {};
        trajectory.nodesEdited = false;
    }
    return trajectories;
}

QString stemOf(const QString& path) {
    const QString stem = QFileInfo(path).completeBaseName().trimmed();
    return stem.isEmpty() ? QStringLiteral("path") : stem;
}

} // namespace

const std::vector<Importer>& importers() {
    static const std::vector<Importer> all{
        {Text::tr("Point lists"), {"csv", "tsv", "txt", "json"}, readPointList},
        {Text::tr("SVG drawings"), {"svg"}, readSvg},
    };
    return all;
}

const Importer* importerFor(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(
        importers(), [&](const Importer& importer) { return importer.extensions.contains(extension); });
    return found == importers().end() ? nullptr : &*found;
}

std::vector<Clip> importClips(const QString& path, const QByteArray& bytes, const Trajectory& settings,
                              Warnings& warnings) {
    requireFileSize(bytes.size(), path);
    std::vector<Trajectory> trajectories;
    namingFile(path, warnings, [&](Warnings& found) {
        const Importer* importer = importerFor(path);
        const auto read = importer ? importer->read : toUtf8(bytes).trimmed().startsWith('<') ? readSvg : readPointList;
        trajectories = read(bytes, settings, found);
    });

    const QString stem = stemOf(path);
    std::vector<Clip> clips;
    for (Trajectory& trajectory : trajectories) {
        const QString name = trajectories.size() == 1 ? stem : stem + '-' + QString::number(clips.size() + 1);
        clips.push_back(Clip::make(Kind::Trajectory, name));
        clips.back().content = std::move(trajectory);
    }
    return clips;
}

} // namespace arcsketch
