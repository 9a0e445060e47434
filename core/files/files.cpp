#include "core/files/files.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace arcsketch {

namespace {

constexpr qint64 blockBytes = 1 << 20;

Error readError(const QString& reason, const QString& path) {
    return Error(Text::tr("cannot be read: %1").arg(reason), {}, path);
}

/// Unbuffered, so that every failure shows before the commit. A write that stops short gives no reason, but the next
/// one does.
void writeAll(QFileDevice& file, const OutputFile& output) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw writeError(file.errorString(), output.path);
    for (QByteArrayView rest = output.bytes; !rest.isEmpty();) {
        const qint64 written = file.write(rest.data(), rest.size());
        if (written <= 0)
            throw writeError(file.errorString(), output.path);
        rest = rest.sliced(written);
    }
}

} // namespace

Error writeError(const QString& reason, const QString& path) {
    return Error(Text::tr("cannot be written: %1").arg(reason), {}, path);
}

void requireFileSize(qint64 size, const QString& path) {
    if (size > static_cast<qint64>(limits::fileBytes))
        throw Error(Text::tr("the file's size is over the limit of %1 MiB").arg(limits::fileBytes >> 20), {}, path);
}

QByteArray readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        throw readError(Text::tr("it is a folder"), path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw readError(file.errorString(), path);
    requireFileSize(file.size(), path);

    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray block; !(block = file.read(blockBytes)).isEmpty();) {
        requireFileSize(bytes.size() + block.size(), path);
        bytes += block;
    }
    if (file.error() != QFileDevice::NoError)
        throw readError(file.errorString(), path);
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    const QFileInfo target(path);
    if (target.isDir())
        throw writeError(Text::tr("it is a folder"), path);
    if (!target.dir().exists())
        throw writeError(Text::tr("there is no folder \"%1\"").arg(target.path()), path);
    if (target.exists() && !target.isFile()) { // a pipe or a device must not be replaced
        QFile device(path);
        return writeAll(device, {path, bytes});
    }
    QSaveFile file(path);
    writeAll(file, {path, bytes});
    if (!file.commit())
        throw writeError(file.errorString(), path);
}

bool isUpToDate(const OutputFile& file) {
    QFile existing(file.path);
    return QFileInfo(file.path).isFile() && existing.size() == file.bytes.size() &&
           existing.open(QIODevice::ReadOnly) && existing.readAll() == file.bytes;
}

void namingFile(const QString& path, Warnings& warnings, const std::function<void(Warnings&)>& work) {
    Warnings unnamed;
    try {
        work(unnamed);
    } catch (const Error& error) {
        throw error.inFile(path);
    }
    for (const QString& warning : std::as_const(unnamed))
        warnings << path + ": " + warning;
}

} // namespace arcsketch
