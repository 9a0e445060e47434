#pragma once

#include "core/base/error.h"
#include "core/model/project.h"

namespace arcsketch {

/// As saveProject, for a command that cannot ask. Where the old file holds something that `project` lacks, it is kept
/// as PATH.bak, and `warnings` says so. An earlier backup moves on to PATH.bak.1, or the next free number.
///
/// `project` has the clips of all the `inputs`, and the settings of the first. Of those, only a project may be
/// replaced.
void saveProjectWithBackup(const Project& project, const QString& path, const QStringList& inputs, Warnings& warnings);

} // namespace arcsketch
