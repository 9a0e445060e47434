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
Project readProject(const JsonValue& root, const QString& folder, Warnings& warnings);
QByteArray writeProject(const Project& project, const QString& folder);

/// Errors and warnings name the file.
Project loadProject(const QString& path, Warnings& warnings);
/// Atomic. Refuses a project that is past a limit, and so would not open again.
void saveProject(const Project& project, const QString& path);

/// For an export that is given where a project is needed.
Error notAProject();

/// The absolute path of the folder that holds this file.
QString folderOf(const QString& path);

} // namespace arcsketch
