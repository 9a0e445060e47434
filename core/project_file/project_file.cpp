#include "core/project_file/project_file.h"

#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"
#include "core/project_file/clip_reader.h"

#include <QFileInfo>

namespace arcsketch {

namespace {

constexpr std::size_t mostNamedThings = 200'000; // clips, sprites or exports: a file of tiny ones must fit in memory

void checkHeader(Record& record) {
    const JsonValue format = record.require("format");
    if (format.text() == exportFormat)
        throw notAProject();
    record.expect(format.text() == projectFormat, format, "format", "\"arcsketch-project\"");

    const JsonValue version = record.require("version");
    const double number = record.convert(version, {.key = "version", .min = 1, .max = 1e9}).toDouble();
    if (number > projectVersion)
        record.refuse(version, "version",
                      Text::tr("a newer ArcSketch saved this as version %1, and this one reads up to version %2")
                          .arg(number)
                          .arg(projectVersion));
    record.take("$schema");
}

Sprite readSprite(Record& record) {
    Sprite sprite{.name = readName(record)};
    record.setLabel(placeOfSprite(sprite.name));
    record.readFields(sprite);
    record.readFields(sprite.style);
    return sprite;
}

} // namespace

Project readProject(const JsonValue& root, const QString& folder, Warnings& warnings) {
    Reading reading{folder};
    Record record(root, reading);
    checkHeader(record);

    Project project;
    record.readFields(project);
    record.object("stage", [&](Record& stage) { stage.readFields(project.stage); });
    project.exports = record.list<ExportTarget>("exports", mostNamedThings);
    project.sprites = record.list("sprites", mostNamedThings, readSprite);
    project.clips = record.list("clips", mostNamedThings, [](Record& clip) { return Shared(readClip(clip)); });
    record.warnOfUnread();
    checkNames(project);
    warnings << reading.warnings;
    return project;
}

Project readProject(const QByteArray& bytes, const QString& folder, Warnings& warnings) {
    return readProject(JsonDocument(bytes, &warnings).root(), folder, warnings);
}

Project loadProject(const QString& path, Warnings& warnings) {
    Project project;
    namingFile(path, warnings, [&](Warnings& own) { project = readProject(readFile(path), folderOf(path), own); });
    return project;
}

void saveProject(const Project& project, const QString& path) {
    const QByteArray bytes = writeProject(project, folderOf(path));
    try {
        Warnings none;
        requireFileSize(bytes.size(), path);
        readProject(bytes, {}, none);
    } catch (const Error& error) {
        throw Error(Text::tr("%1; it is not saved, as it would not open again").arg(error.cause()), error.place(),
                    path);
    }
    writeFile(path, bytes);
}

Error notAProject() {
    return Error(Text::tr("this is an export, which holds only keyframes; use the project that it was made from"));
}

QString folderOf(const QString& path) {
    return QFileInfo(path).absolutePath();
}

} // namespace arcsketch
