#pragma once

#include "core/files/files.h"

#include <QTemporaryDir>

#include <map>

namespace arcsketch {

/// Any number of files that are replaced together. Their contents wait, closed, in a hidden folder beside their place,
/// and a batch that is not committed leaves nothing behind. Failures throw an Error that names the file.
class FileBatch {
public:
    /// A pipe or a device is written at once.
    void add(const OutputFile& file);
    /// Replaces the files in the order that they were added.
    void commit();

private:
    struct Move {
        QString from;
        QString to;
    };

    std::map<QString, QTemporaryDir> waitingFolders_; ///< by the folder that each is in
    std::vector<Move> moves_;
};

/// As writeFile, and no file is replaced until all are on the disk. They are replaced in order.
void writeFiles(const std::vector<OutputFile>& files);

} // namespace arcsketch
