#pragma once

#include "core/base/error.h"
#include "core/model/clip.h"

#include <QByteArray>

namespace arcsketch {

struct Importer {
    QString label;
    QStringList extensions; ///< lower case, without the dot
    /// Each has the fields of `settings` but for its own path and stroke. Call it through importClips.
    std::vector<Trajectory> (*read)(const QByteArray& bytes, const Trajectory& settings, Warnings& warnings) = nullptr;
};

const std::vector<Importer>& importers();

/// By the file's extension, in any case. Null where none has it.
const Importer* importerFor(const QString& path);

/// The trajectories in a point list or an SVG file, at least one. They are named after the file: "arc", or "arc-1",
/// "arc-2" and so on where there are several. A file with an unknown extension is told by its contents.
///
/// `settings` gives the motion, `smooth` and other fields, and its `path.closed` closes a point list.
/// Errors and warnings name `path`, which is never opened. Needs no display, and no QGuiApplication.
std::vector<Clip> importClips(const QString& path, const QByteArray& bytes, const Trajectory& settings,
                              Warnings& warnings);

} // namespace arcsketch
