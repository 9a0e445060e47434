#include "core/point_lists/point_list_importer.h"

#include "core/base/text.h"
#include "core/files/json.h"
#include "core/importing/imported_clips.h"
#include "core/point_lists/point_json.h"
#include "core/point_lists/point_table.h"
#include "core/sketch/fit.h"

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

Project readPointList(const ImportFile& file, Warnings& warnings) {
    ImportedClips clips(file);
    bool hasStillTrack = false;
    for (ListedTrack& track : readPointTracks(file.text, warnings)) {
        Trajectory trajectory = file.settings;
        trajectory.stroke = std::move(track.stroke);
        refit(trajectory);
        hasStillTrack = hasStillTrack || trajectory.path.segmentCount() == 0;
        clips.add(std::move(trajectory), track.id.isEmpty() ? QString() : clips.fileName() + '-' + track.id);
    }
    if (hasStillTrack)
        warnings << Text::tr("the points never move, so the clip stays in place");
    return clips.finish(warnings);
}

} // namespace

std::vector<ListedTrack> readPointTracks(const QByteArray& utf8, Warnings& warnings) {
    const QByteArray text = withoutFence(utf8);
    return looksLikeJson(text) ? readPointJson(text, warnings) : readPointTable(text, warnings);
}

Importer pointListImporter() {
    return {.extensions = {"csv", "tsv", "txt", "json"}, .read = readPointList};
}

} // namespace arcsketch
