#pragma once

#include "app/cli/arguments.h"
#include "core/input/input.h"

namespace arcsketch {

/// A flag for each project-wide field, and for each scalar field of an imported trajectory.
Options inputOptions();

/// Opens the files under those flags. Flags for trajectories need a file to import among them.
std::vector<Input> openInputs(const QStringList& paths, const Arguments& arguments, Warnings& warnings);
/// The same for one file, which must not be an export.
Project openProject(const QString& path, const Arguments& arguments, Warnings& warnings);

} // namespace arcsketch
