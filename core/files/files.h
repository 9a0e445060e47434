#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <functional>
#include <vector>

// Each function throws an Error that names the file and the cause.
namespace arcsketch {

/// Refuses a file over limits::fileBytes, without reading it where its size is known. Pipes work too.
QByteArray readFile(const QString& path);

/// Throws where `size` bytes are more than a file may have.
void requireFileSize(qint64 size, const QString& path);

/// Replaces the file in one step: a full disk, a read-only folder or a kill leaves the old one whole.
/// The folder must exist.
void writeFile(const QString& path, const QByteArray& bytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

Error writeError(const QString& reason, const QString& path);

/// Whether the file exists and has just these bytes. Never throws.
bool isUpToDate(const OutputFile& file);

/// Does `work`, and makes its errors and warnings name the file.
void namingFile(const QString& path, Warnings& warnings, const std::function<void(Warnings&)>& work);

} // namespace arcsketch
