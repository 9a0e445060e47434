#pragma once

#include "core/model/project.h"

namespace arcsketch {

// Keeps names unique among clips and among sprites. Whatever names a renamed one follows it, and a clip that is not
// changed stays shared.

/// `wish` if it is free, else "wish-2", "wish-3"... A wish that ends in such a number counts on from it.
QString freeClipName(const Project& project, const QString& wish);
QString freeSpriteName(const Project& project, const QString& wish);
QString freeFolderName(const Project& project, const QString& wish);

/// Throws Error for a name that is empty or `taken`.
void requireFreeName(const QString& name, bool taken);

/// Both throw Error where `from` is missing, or `to` is empty or taken.
void renameClip(Project& project, const QString& from, const QString& to);
void renameSprite(Project& project, const QString& from, const QString& to);

/// Appends the clips and sprites of `other`, and returns the names that its clips got, in order. A name that is taken
/// is changed, and references follow. A sprite that the project already has, the same in every way, is not added again.
/// Variants of one name are joined.
QStringList addProject(Project& project, const Project& other);
/// Appends a copy of each of these clips, and returns their names. The copies use each other where the originals do.
/// Those of a whole folder get a folder of their own.
QStringList duplicateClips(Project& project, const QStringList& names);

} // namespace arcsketch
