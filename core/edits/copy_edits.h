#pragma once

#include "core/model/project.h"

namespace arcsketch {

// Edits that copy clips into a project, under names that are free.

/// Appends the clips and sprites of `other`, and returns the names that its clips got, in order. A name that is taken
/// is changed, and references follow. A sprite that the project already has, the same in every way, is not added again.
/// Variants of one name are joined.
QStringList addProject(Project& project, const Project& other);
/// Appends a copy of each of these clips, and returns their names. The copies use each other where the originals do.
/// Those of a whole folder get a folder of their own.
QStringList duplicateClips(Project& project, const QStringList& names);

} // namespace arcsketch
