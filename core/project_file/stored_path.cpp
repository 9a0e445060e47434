#include "core/project_file/stored_path.h"

#include "core/files/paths.h"
#include "core/sprites/builtins.h"
#include "core/sprites/frame_files.h"

#include <QDir>

namespace arcsketch {

namespace {

bool staysAsItIs(const QString& path, const QString& folder) {
    const bool isResource = path.startsWith(":/");
    return path.isEmpty() || folder.isEmpty() || isBuiltin(path) || isResource;
}

/// An export that is yet to be written has only its folder.
enum class Found { Nothing, Folder, File };

Found whatIsAt(const QString& path) {
    if (isSeries(path) ? !frameFiles(path).isEmpty() : QFileInfo::exists(path))
        return Found::File;
    return QFileInfo(path).dir().exists() ? Found::Folder : Found::Nothing;
}

QString betterFound(const QString& preferred, const QString& other) {
    return whatIsAt(other) > whatIsAt(preferred) ? other : preferred;
}

} // namespace

QString toStoredPath(const QString& path, const QString& folder) {
    if (staysAsItIs(path, folder))
        return path;
    QString relative = QDir(folder).relativeFilePath(path);
    for (qsizetype slash = 0; relative.startsWith("../") && (slash = path.indexOf('/', slash + 1)) > 0;) {
        const QString other = QDir(folder).relativeFilePath(realPath(path.first(slash)) + path.sliced(slash));
        if (other.count("../") < relative.count("../"))
            relative = other;
    }
    return staysAsItIs(relative, folder) ? "./" + relative : relative;
}

QString fromStoredPath(const QString& stored, const QString& folder, const QString& linkFolder) {
    if (staysAsItIs(stored, folder))
        return stored;
    if (!linkFolder.isEmpty() && linkFolder != folder)
        return betterFound(fromStoredPath(stored, folder), fromStoredPath(stored, linkFolder));
    const auto resolved = [&](const QString& path) { return QDir::cleanPath(QDir(folder).absoluteFilePath(path)); };
    // A backslash was typed on Windows, unless a file really has one in its name.
    const bool typedOnWindows = stored.contains('\\') && !QFileInfo::exists(resolved(stored));
    return resolved(typedOnWindows ? QString(stored).replace('\\', '/') : stored);
}

Project withFolderMoved(Project project, const QString& oldFolder, const QString& newFolder) {
    const auto follow = [&](QString& path, Found atLeast) {
        const QString moved = fromStoredPath(toStoredPath(path, oldFolder), newFolder);
        if (whatIsAt(moved) >= atLeast)
            path = betterFound(path, moved);
    };
    follow(project.stage.backdrop, Found::File);
    for (Sprite& sprite : project.sprites)
        follow(sprite.source, Found::File);
    for (ExportTarget& target : project.exports)
        follow(target.path, Found::Folder);
    return project;
}

} // namespace arcsketch
