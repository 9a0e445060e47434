#pragma once

#include "core/model/project.h"

#include <QHash>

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

/// From old names to new ones.
using Renames = QHash<QString, QString>;
/// Renames many at once, and checks nothing.
void applyRenames(Project& project, const Renames& clips, const Renames& sprites);

} // namespace arcsketch
