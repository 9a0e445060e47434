#include "core/project_file/stored_path.h"

#include "core/sprites/builtins.h"

#include <QDir>

namespace arcsketch {

namespace {

bool staysAsItIs(const QString& path, const QString& folder) {
    const bool isResource = path.startsWith(":/");
    return path.isEmpty() || folder.isEmpty() || isBuiltin(path) || isResource;
}

} // namespace

QString toStoredPath(const QString& path, const QString& folder) {
    if (staysAsItIs(path, folder))
        return path;
    const QString relative = QDir(folder).relativeFilePath(path);
    return staysAsItIs(relative, folder) ? "./" + relative : relative;
}

QString fromStoredPath(const QString& stored, const QString& folder) {
    if (staysAsItIs(stored, folder))
        return stored;
    const auto resolved = [&](const QString& path) { return QDir::cleanPath(QDir(folder).absoluteFilePath(path)); };
    // A backslash was typed on Windows, unless a file really has one in its name.
    const bool typedOnWindows = stored.contains('\\') && !QFileInfo::exists(resolved(stored));
    return resolved(typedOnWindows ? QString(stored).replace('\\', '/') : stored);
}

} // namespace arcsketch
