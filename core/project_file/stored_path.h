#pragma once

#include <QString>

// A path is absolute in memory, and relative to the project's folder in its file. An empty path, built-in art, and
// any path with an empty `folder` stay as they are.
namespace arcsketch {

QString toStoredPath(const QString& path, const QString& folder);
QString fromStoredPath(const QString& stored, const QString& folder);

} // namespace arcsketch
