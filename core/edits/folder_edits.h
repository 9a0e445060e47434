#pragma once

#include "core/model/project.h"

// The order of the clip list, and its folders. A folder is only a name that its clips share, so none is ever empty.
namespace arcsketch {

/// The project's order, but with each folder's clips together where its first one is.
std::vector<const Clip*> listedClips(const Project& project);
QStringList clipsInFolder(const Project& project, const QString& folder);
/// The folders that have no clips but these.
QStringList foldersFilledBy(const Project& project, const QStringList& names);

struct ListPlace {
    QString before;                ///< a clip, or empty for the end
    std::optional<QString> folder; ///< empty for none; unset, each clip keeps its own
};

/// They keep their order among themselves.
void moveClips(Project& project, const QStringList& names, const ListPlace& place);
/// Up the list for -1 and down for 1, past one clip or folder. Clips stay in their folder.
void shiftClips(Project& project, const QStringList& names, int direction);

/// A new folder takes the place of the first of them. An empty name takes them out of their folders.
void setFolder(Project& project, const QStringList& names, const QString& folder);
/// Throws Error where `to` is empty or taken.
void renameFolder(Project& project, const QString& from, const QString& to);

} // namespace arcsketch
