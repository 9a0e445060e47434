#pragma once

#include "core/model/project.h"

// A path is absolute in memory, and relative to the project's folder in its file. An empty path, built-in art, and
// any path with an empty `folder` stay as they are.
namespace arcsketch {

/// Of the spellings that symbolic links allow, takes the one that climbs least out of `folder`.
QString toStoredPath(const QString& path, const QString& folder);

/// `linkFolder` is the project's folder as it was spelled, where a symbolic link led to `folder`. It counts for what
/// is found only from there.
QString fromStoredPath(const QString& stored, const QString& folder, const QString& linkFolder = {});

/// The project with each path that leads nowhere now, but does from `newFolder`, pointing there.
Project withFolderMoved(Project project, const QString& oldFolder, const QString& newFolder);

} // namespace arcsketch
