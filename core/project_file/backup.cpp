#include "core/project_file/backup.h"

#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/files/file_batch.h"
#include "core/files/paths.h"
#include "core/project_file/output_guard.h"
#include "core/project_file/project_file.h"

#include <QFileInfo>

namespace arcsketch {

namespace {

QString lostClips(const Project& old, const Project& project) {
    constexpr qsizetype mostNamed = 8;
    QHash<QString, const Clip*> byName;
    for (const Shared<Clip>& clip : project.clips)
        byName.insert(clip->name, &*clip);
    QStringList lost;
    for (const Shared<Clip>& clip : old.clips)
        if (const Clip* namesake = byName.value(clip->name); !namesake || *namesake != *clip)
            lost << placeOfClip(clip->name);
    if (lost.size() > mostNamed)
        lost = lost.first(mostNamed) << Text::tr("%1 more clips").arg(lost.size() - mostNamed);
    return lost.join(", ");
}

bool losesSettings(Project old, Project project) {
    const auto isKept = [&](const Sprite& sprite) {
        return std::ranges::find(project.sprites, sprite) != project.sprites.end();
    };
    if (!std::ranges::all_of(old.sprites, isKept))
        return true;
    old.clips = project.clips = {};
    old.sprites = project.sprites = {};
    return old != Project() && old != project;
}

/// What the file at `path` holds and `project` does not, in words.
QString lossesOver(const QString& path, const Project& project, const QStringList& inputs) {
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() == 0)
        return {};
    const auto isOld = [&](const QString& input) { return isSameFile(input, path); };
    try {
        Warnings ignored;
        const Project old = loadProject(path, ignored);
        QStringList losses{std::ranges::any_of(inputs, isOld) ? QString() : lostClips(old, project),
                           droppedOnSaving(path)};
        if (!isOld(inputs.value(0)) && losesSettings(old, project))
            losses << Text::tr("its sprites or settings");
        losses.removeAll(QString());
        return losses.join(", ");
    } catch (const Error&) {
        return Text::tr("all that it holds");
    }
}

QString freeNumbered(const QString& path) {
    int number = 1;
    while (QFileInfo::exists(path + '.' + QString::number(number)))
        ++number;
    return path + '.' + QString::number(number);
}

} // namespace

void saveProjectWithBackup(const Project& project, const QString& path, const QStringList& inputs, Warnings& warnings) {
    QStringList imported = inputs;
    imported.removeIf(isProjectFile);
    OutputGuard(project, imported).checkForProject(path);
    const QByteArray bytes = savedBytes(project, path);
    const QString losses = lossesOver(path, project, inputs);
    if (losses.isEmpty())
        return writeFile(path, bytes);

    const OutputFile backup{path + ".bak", readFile(path)};
    std::vector<OutputFile> files{backup, {path, bytes}};
    if (QFileInfo(backup.path).isFile() && !isUpToDate(backup))
        files.insert(files.begin(), {freeNumbered(backup.path), readFile(backup.path)});
    writeFiles(files);
    warnings << Text::tr("%1: replacing it loses %2, so the old file is kept as %3").arg(path, losses, backup.path);
}

} // namespace arcsketch
