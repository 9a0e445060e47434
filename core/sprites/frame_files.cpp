#include "core/sprites/frame_files.h"

#include "core/sprites/decode.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace arcsketch {

namespace {

/// Sorts 2 before 10. QCollator would too, but not in every locale.
QString sortKey(const QString& name) {
    static const QRegularExpression pieces("([0-9]+)|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch& piece : pieces.globalMatch(name))
        key += piece.hasCaptured(1) ? piece.captured().rightJustified(20, '0') : piece.captured().toLower();
    return key;
}

/// Where some images have a number, those with none (a preview, a whole sheet) are not frames.
QStringList framesAmong(QStringList names) {
    static const QRegularExpression digit("[0-9]");
    names.removeIf([](const QString& name) { return !hasImageSuffix(name); });
    const QStringList numbered = names.filter(digit);
    return numbered.isEmpty() ? names : numbered;
}

} // namespace

bool isSeries(const QString& source) {
    return QFileInfo(source).fileName().contains('#') && !QFileInfo::exists(source);
}

bool hasFrameFiles(const QString& source) {
    return isSeries(source) || QFileInfo(source).isDir();
}

QString frameFolder(const QString& source) {
    return isSeries(source) ? QFileInfo(source).path() : source;
}

QStringList frameFiles(const QString& source) {
    const QDir folder(frameFolder(source));
    QStringList names = folder.entryList(QDir::Files, QDir::Name);
    if (isSeries(source))
        names.removeIf(
            [wanted = QFileInfo(source).fileName()](const QString& name) { return seriesOf(name) != wanted; });
    std::multimap<QString, QString> sorted;
    for (const QString& name : framesAmong(names))
        sorted.emplace(sortKey(QFileInfo(name).completeBaseName()), folder.filePath(name));
    QStringList paths;
    for (const auto& [key, path] : sorted)
        paths << path;
    return paths;
}

QString seriesOf(const QString& path) {
    static const QRegularExpression lastNumber(R"([0-9]+(?=[^0-9/]*\.[^./]+$))");
    const QRegularExpressionMatch number = lastNumber.match(path);
    if (!number.hasMatch() || !hasImageSuffix(path))
        return {};
    return QString(path).replace(number.capturedStart(), number.capturedLength(), '#');
}

} // namespace arcsketch
