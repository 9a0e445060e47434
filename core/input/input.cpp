#include "core/input/input.h"

#include "core/base/limit_checks.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/files/encoding.h"
#include "core/files/files.h"
#include "core/files/json.h"
#include "core/importers/importers.h"
#include "core/playback_json/read_export.h"
#include "core/project_file/project_file.h"

namespace arcsketch {

namespace {

/// Coordinates are not checked: `scale` and chained repeats rightly take an export's beyond a project's.
void checkLimits(const BakedClip& clip) {
    try {
        checkDuration(clip.duration);
        checkKeys(static_cast<double>(std::max(clip.keys.size(), clip.looks.size())));
        checkEvents(static_cast<double>(clip.events.size()));
        checkSpawns(static_cast<double>(clip.spawns.size()));
    } catch (const Error& error) {
        throw error.at(placeOfClip(QString::fromStdString(clip.name)));
    }
}

Export readExport(const QByteArray& text) {
    try {
        Export baked = parseExport({text.constData(), static_cast<std::size_t>(text.size())});
        for (const auto& clip : baked.clips)
            checkLimits(*clip);
        return Library(std::move(baked)).content();
    } catch (const BadExport& bad) {
        refuseMergeConflict(text);
        throw Error(QString::fromStdString(bad.cause()), QString::fromStdString(bad.place()));
    }
}

/// As every export that ArcSketch writes does. Its reader has a parser of its own, so this spares a second parse.
bool opensLikeAnExport(const QByteArray& text) {
    return text.left(100).simplified().replace(" ", "").startsWith(R"({"format":"arcsketch",)");
}

/// Nothing where it is not one of our own two kinds of file.
std::optional<Input> readOwnFile(const QString& path, const QByteArray& bytes, Warnings& warnings) {
    const QByteArray text = toUtf8(bytes);
    const bool namedProject = hasProjectExtension(path);
    const bool mayBeOurs = looksLikeJson(text) && (text.contains(exportFormat) || text.contains("\"clips\""));
    if (!namedProject && (!mayBeOurs || recognisingImporter(text)))
        return std::nullopt;
    if (!opensLikeAnExport(text)) {
        const JsonDocument document(bytes);
        const JsonValue root = document.root();
        const QString format = root.find("format") ? root.find("format")->text() : QString();
        if (!namedProject && !format.startsWith(exportFormat) && !root.find("clips"))
            return std::nullopt;
        if (format != exportFormat)
            return Input{Input::Source::ProjectFile, readProjectFile(root, path, warnings)};
    }
    return Input{Input::Source::Export, {}, readExport(toUtf8(bytes, BadBytes::Refuse))};
}

} // namespace

const Project& Input::requireProject(const QString& path) const {
    if (source == Source::Export)
        throw notAProject().inFile(path);
    return project;
}

Input openInput(const QString& path, Warnings& warnings, const Trajectory& settings) {
    const QByteArray bytes = readFile(path);
    std::optional<Input> own;
    Warnings ownWarnings;
    namingFile(path, ownWarnings, [&](Warnings& found) { own = readOwnFile(path, bytes, found); });
    if (own) {
        warnings << ownWarnings;
        return *std::move(own);
    }
    return {Input::Source::Import, importProject(path, bytes, settings, warnings)};
}

} // namespace arcsketch
