#include "core/files/paths.h"

#include <QFileInfo>

#include <filesystem>

namespace arcsketch {

namespace fs = std::filesystem;

QString realPath(const QString& path) {
    constexpr int mostLinks = 40; // as Linux allows, which also ends a loop
    const QFileInfo file(path);
    if (!file.isNativePath())
        return path;
    std::error_code failure;
    // Not by QFileInfo, which takes "link/.." for the folder that holds the link.
    fs::path followed = fs::absolute(file.filesystemFilePath(), failure);
    // weakly_canonical stops at a link whose target is missing, but writing would go through it.
    for (int links = 0; links < mostLinks && fs::is_symlink(followed, failure); ++links)
        followed = followed.parent_path() / fs::read_symlink(followed, failure);
    const fs::path real = fs::weakly_canonical(followed, failure);
    return (failure ? file : QFileInfo(real)).absoluteFilePath();
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code failure;
    const QFileInfo first(a);
    return first.isFile() && fs::equivalent(first.filesystemFilePath(), QFileInfo(b).filesystemFilePath(), failure);
}

} // namespace arcsketch
