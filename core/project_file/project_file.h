#pragma once

#include "core/base/error.h"
#include "core/model/project.h"

#include <QByteArray>

// The .arcsketch file, which docs/project-file.md describes. Reading what was written gives an equal project, also
// for a draft that cannot be baked. Failures throw Error.
//
// `folder` is what the paths of images and exports are relative to in the text. With an empty one they are left as
// they are in memory, which suits the clipboard and recovery files.
namespace arcsketch {

class JsonValue;

constexpr auto projectExtension = "arcsketch";
constexpr auto projectFormat = "arcsketch-project";
/// The newest that is read. A file says the oldest version that has all its fields, so older programs open it if they
/// can.
constexpr int projectVersion = 2;
constexpr auto exportFormat = "arcsketch"; ///< the `format` by which an export is told from a project

Project readProject(const QByteArray& bytes, const QString& folder, Warnings& warnings);
QByteArray writeProject(const Project& project, const QString& folder);

/// `root` is the contents of the file at `path`. Its paths start from where that file really is, past any symbolic
/// link.
Project readProjectFile(const JsonValue& root, const QString& path, Warnings& warnings);
/// Errors and warnings name the file.
Project loadProject(const QString& path, Warnings& warnings);
/// What saveProject writes. Refuses a project that is past a limit, and so would not open again.
QByteArray savedBytes(const Project& project, const QString& path);
/// Atomic. Refuses to replace the project's own art.
void saveProject(const Project& project, const QString& path);

/// What the project at `path` holds that no save can keep, in words: each unknown field, and comments.
/// Empty where there is no readable project.
QString droppedOnSaving(const QString& path);

bool hasProjectExtension(const QString& path);

/// For an export that is given where a project is needed.
Error notAProject();

/// The absolute path of the folder that holds this file.
QString folderOf(const QString& path);

} // namespace arcsketch
