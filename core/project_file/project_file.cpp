#include "core/project_file/project_file.h"

#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/paths.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"
#include "core/project_file/clip_reader.h"
#include "core/project_file/output_guard.h"
#include "core/project_file/variant_reader.h"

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

Project read(const JsonValue& root, Reading& reading) {
    Record record(root, reading);
    checkHeader(record);

    Project project;
    record.readFields(project);
    record.object("stage", [&](Record& stage) { stage.readFields(project.stage); });
    record.object("target", [&](Record& target) { target.readFields(project.target); });
    project.exports = record.list<ExportTarget>("exports", mostNamedThings);
    project.sprites = record.list("sprites", mostNamedThings, readSprite);
    project.clips = record.list("clips", mostNamedThings, [](Record& clip) { return Shared(readClip(clip)); });
    project.variants = readVariants(record, project);
    record.warnOfUnread();
    checkNames(project);
    return project;
}

Project read(const JsonValue& root, Reading reading, Warnings& warnings) {
    Project project = read(root, reading);
    warnings << reading.warnings;
    return project;
}

} // namespace

Project readProject(const QByteArray& bytes, const QString& folder, Warnings& warnings) {
    return read(JsonDocument(bytes).root(), {folder}, warnings);
}

Project readProjectFile(const JsonValue& root, const QString& path, Warnings& warnings) {
    return read(root, {.folder = folderOf(realPath(path)), .linkFolder = folderOf(path)}, warnings);
}

Project loadProject(const QString& path, Warnings& warnings) {
    Project project;
    namingFile(path, warnings,
               [&](Warnings& own) { project = readProjectFile(JsonDocument(readFile(path)).root(), path, own); });
    return project;
}

QByteArray savedBytes(const Project& project, const QString& path) {
    QByteArray bytes = writeProject(project, folderOf(realPath(path)));
    try {
        Warnings none;
        requireFileSize(bytes.size(), path);
        readProject(bytes, {}, none);
    } catch (const Error& error) {
        throw Error(Text::tr("%1; it is not saved, as it would not open again").arg(error.cause()), error.place(),
                    path);
    }
    return bytes;
}

void saveProject(const Project& project, const QString& path) {
    OutputGuard(project).checkForProject(path);
    writeFile(path, savedBytes(project, path));
}

QString droppedOnSaving(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {};
    try {
        const JsonDocument document(readFile(path));
        Reading reading;
        read(document.root(), reading);
        QStringList dropped;
        for (const QString& key : std::as_const(reading.unknownFields))
            dropped << Text::tr("the field \"%1\"").arg(key);
        if (reading.moreIgnored)
            dropped << Text::tr("perhaps other fields");
        if (document.root().find("$schema"))
            dropped << Text::tr("the field \"%1\"").arg("$schema");
        if (document.hasComments())
            dropped << Text::tr("its comments");
        return dropped.join(", ");
    } catch (const Error&) {
        return {};
    }
}

bool hasProjectExtension(const QString& path) {
    return QFileInfo(path).suffix().compare(projectExtension, Qt::CaseInsensitive) == 0;
}

Error notAProject() {
    return Error(Text::tr("this is an export, which holds only keyframes; use the project that it was made from"));
}

QString folderOf(const QString& path) {
    return QFileInfo(path).absolutePath();
}

} // namespace arcsketch
