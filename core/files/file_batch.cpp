#include "core/files/file_batch.h"

#include "core/base/text.h"
#include "core/files/paths.h"

#include <filesystem>

namespace arcsketch {

void FileBatch::add(const OutputFile& file) {
    const QFileInfo given(file.path);
    if (!given.dir().exists() || (given.exists() && !given.isFile()))
        return writeFile(file.path, file.bytes); // a device, or an error that it words
    if (given.exists() && !given.isWritable())
        throw writeError(Text::tr("it is read-only"), file.path);

    const QFileInfo target(realPath(file.path));
    const QTemporaryDir& folder =
        waitingFolders_.try_emplace(target.path(), target.dir().filePath(".arcsketch-XXXXXX")).first->second;
    if (!folder.isValid())
        throw writeError(folder.errorString(), file.path);
    const QString waiting = folder.filePath(target.fileName()); // a name that the disk refuses then fails early
    const bool isNew = !QFileInfo::exists(waiting);             // two links may lead to one file
    try {
        writeFile(waiting, file.bytes);
    } catch (const Error& error) {
        throw Error(error.cause(), {}, file.path);
    }
    if (target.exists())
        QFile::setPermissions(waiting, target.permissions());
    if (isNew)
        moves_.push_back({waiting, target.filePath()});
}

void FileBatch::commit() {
    for (const auto& [from, to] : std::exchange(moves_, {})) {
        std::error_code failure;
        std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), failure);
        if (failure)
            throw writeError(QString::fromStdString(failure.message()), to);
    }
}

void writeFiles(const std::vector<OutputFile>& files) {
    if (files.size() == 1) // needs no folder, which a kill would leave behind
        return writeFile(files[0].path, files[0].bytes);
    FileBatch batch;
    for (const OutputFile& file : files)
        batch.add(file);
    batch.commit();
}

} // namespace arcsketch
