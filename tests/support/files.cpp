#include "tests/support/test.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace arcsketch::test {

QString sourcePath(const QString& relative) {
    return QDir(QDir(ARCSKETCH_SOURCE_DIR).canonicalPath()).filePath(relative);
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeContents(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace arcsketch::test
