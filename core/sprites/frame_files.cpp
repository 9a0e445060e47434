#include "core/sprites/frame_files.h"

#include "core/base/text.h"
#include "core/sprites/image_formats.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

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

/// A frame that was also saved as PNG counts once.
void removeOtherFormats(QStringList& names) {
    const auto isPng = [](const QString& name) { return name.endsWith(".png", Qt::CaseInsensitive); };
    std::set<QString> pngs;
    for (const QString& name : std::as_const(names)) {
        if (isPng(name))
            pngs.insert(QFileInfo(name).completeBaseName());
    }
    names.removeIf(
        [&](const QString& name) { return !isPng(name) && pngs.contains(QFileInfo(name).completeBaseName()); });
}

QRegularExpressionMatch lastNumberIn(const QString& path) {
    static const QRegularExpression lastNumber(R"([0-9]+(?=[^0-9/]*\.[^./]+$))");
    return lastNumber.match(path);
}

quint64 numberOf(const QString& path) {
    return lastNumberIn(path).captured().toULongLong();
}

/// The file name of a series, taken apart.
class Series {
public:
    explicit Series(const QString& source) : pattern_(QFileInfo(source).fileName()) {
        // The # stands for a name's last number, so a digit after it can only start a list.
        static const QRegularExpression list(R"(#([0-9](?:[0-9,-]*[0-9])?)[^0-9#]*\.[^.]+$)");
        const QRegularExpressionMatch listed = list.match(pattern_);
        if (!listed.hasMatch())
            return;
        for (const QString& range : listed.captured(1).split(',', Qt::SkipEmptyParts))
            ranges_.emplace_back(range.section('-', 0, 0).toULongLong(), range.section('-', -1).toULongLong());
        pattern_.remove(listed.capturedStart(1), listed.capturedLength(1));
    }

    bool takes(const QString& name) const {
        const auto covers = [number = numberOf(name)](auto range) {
            return range.first <= number && number <= range.second;
        };
        return seriesOf(name) == pattern_ && (ranges_.empty() || std::ranges::any_of(ranges_, covers));
    }

private:
    QString pattern_;
    std::vector<std::pair<quint64, quint64>> ranges_; ///< none takes every number
};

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
        names.removeIf([series = Series(source)](const QString& name) { return !series.takes(name); });
    removeOtherFormats(names);
    std::multimap<QString, QString> sorted;
    for (const QString& name : framesAmong(names))
        sorted.emplace(sortKey(QFileInfo(name).completeBaseName()), folder.filePath(name));
    QStringList paths;
    for (const auto& [key, path] : sorted)
        paths << path;
    return paths;
}

QString whyNoFrameFiles(const QString& source) {
    if (isSeries(source))
        return Text::tr("no image has this name, with a number for the #");
    for (const QFileInfo& file : QDir(source).entryInfoList(QDir::Files, QDir::Name)) {
        if (hasArtSuffix(file.fileName()))
            return whyUnreadable(file.filePath());
    }
    return Text::tr("the folder holds no images");
}

bool isInSeries(const QString& fileName, const QString& source) {
    return Series(source).takes(fileName);
}

QString seriesOf(const QString& path) {
    const QRegularExpressionMatch number = lastNumberIn(path);
    if (!number.hasMatch() || !hasImageSuffix(path))
        return {};
    return QString(path).replace(number.capturedStart(), number.capturedLength(), '#');
}

QString seriesOfOnly(const QStringList& paths) {
    std::set<quint64> chosen, others;
    for (const QString& path : paths)
        chosen.insert(numberOf(path));
    for (const QString& path : frameFiles(seriesOf(paths.first()))) {
        if (!chosen.contains(numberOf(path)))
            others.insert(numberOf(path));
    }
    // A range runs on over numbers that no file has, so that 0, 10, 20 is written 0-20.
    QStringList ranges;
    for (auto first = chosen.begin(); !others.empty() && first != chosen.end();) {
        const auto gap = others.upper_bound(*first);
        const auto end = gap == others.end() ? chosen.end() : chosen.upper_bound(*gap);
        const quint64 last = *std::prev(end);
        ranges << (last == *first ? QString::number(last) : QString("%1-%2").arg(*first).arg(last));
        first = end;
    }
    const QRegularExpressionMatch number = lastNumberIn(paths.first());
    return QString(paths.first()).replace(number.capturedStart(), number.capturedLength(), '#' + ranges.join(','));
}

} // namespace arcsketch
