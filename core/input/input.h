#pragma once

#include "core/base/error.h"
#include "core/model/project.h"

namespace arcsketch {

struct Input {
    enum class Source {
        ProjectFile,
        Import, ///< what an importer reads, made into a new project
        Export, ///< keyframes only
    };

    Source source = Source::ProjectFile;
    Project project; ///< without clips for an export
    Export baked;    ///< of an export only; its sheets are in folderOf(path)

    /// The project. Throws an Error that names `path` for an export, which cannot be edited or baked again.
    const Project& requireProject(const QString& path) const;
};

/// Opens a project, a JSON export, or a file to import. Imported trajectories take their fields from
/// `settings`. Throws Error; errors and warnings name the file.
Input openInput(const QString& path, Warnings& warnings, const Trajectory& settings = {});

} // namespace arcsketch
