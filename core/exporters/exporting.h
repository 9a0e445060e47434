#pragma once

#include "core/base/job_progress.h"
#include "core/project_file/output_guard.h"

namespace arcsketch {

class Baker;
class SpriteCache;

struct ExportRequest {
    QString path;            ///< empty for standard output, where there are no sheets
    QString format = "json"; ///< an Exporter's key
    QString clip;            ///< keeps only this clip and what it spawns; empty keeps all
    QString variant;         ///< empty for none, whichever the project shows
};

/// Exports a project, through the caller's caches. It only refers to its arguments: make one where it is needed.
/// Every function throws Error, and then the files of that export are as they were.
class Exporting {
public:
    Exporting(const Project& project, Baker& baker, SpriteCache& sprites, Warnings& warnings);

    /// Writes the export and its sheets. A sprite whose art is missing gets a placeholder, but never over another
    /// sheet.
    void write(const ExportRequest& request, const OutputGuard& guard, const JobProgress& progress = ignoreProgress);
    /// What `write` would write: the sheets, then the export itself.
    std::vector<OutputFile> files(const ExportRequest& request, const JobProgress& progress = ignoreProgress);
    /// The paths among `files` that are not fresh. Refuses missing art, with which no sheet can be right.
    QStringList stale(const ExportRequest& request);

    enum class Targets { All, OnSave };
    /// Writes exports that the project remembers, and returns their paths. One that fails does not stop the others;
    /// the first error is thrown at the end.
    QStringList writeTargets(Targets which, const OutputGuard& guard, const JobProgress& progress = ignoreProgress);

    /// Refuses a target whose file does not have its format's extension.
    static ExportRequest requestFor(const ExportTarget& target);

private:
    enum class MissingArt { Refuse, RefuseOverSheet };
    std::vector<OutputFile> files(const ExportRequest& request, MissingArt missingArt, const JobProgress& progress);
    OutputFile page(const ExportRequest& request, MissingArt missingArt, const JobProgress& progress);
    /// Unscaled.
    Export bake(const QString& clip);
    Export bakeOne(const QString& clip);

    const Project& project_;
    Baker& baker_;
    SpriteCache& sprites_;
    Warnings& warnings_;
};

/// The JSON export on one line, with no line end, for the live link. `baked` is the whole project, unscaled. Its
/// sprites name the sheets of the first remembered export that has any. Throws Error.
QByteArray linkLine(const Project& project, Export baked, SpriteCache& sprites);

/// `name`, or where that is empty the first clip's. Throws Error if there are no clips.
QString chosenClip(const Project& project, const QString& name);

} // namespace arcsketch
