#pragma once

#include "core/base/error.h"
#include "core/model/project.h"

#include <QByteArray>

namespace arcsketch {

/// A file on its way in.
struct ImportFile {
    QString path;        ///< names the clips that have no name of their own
    QByteArray text;     ///< UTF-8, with U+FFFD for each byte that could not be decoded
    Trajectory settings; ///< each new trajectory starts as a copy; `path.closed` closes a point list
};

/// One kind of file that can be imported.
struct Importer {
    QStringList extensions; ///< lower case, without the dot
    /// A quick look for the format's own marks. Null for a format that has none.
    bool (*recognises)(const QByteArray& text) = nullptr;
    /// Gives at least one clip, or throws Error. Neither errors nor warnings need name the file.
    Project (*read)(const ImportFile& file, Warnings& warnings) = nullptr;
};

} // namespace arcsketch
