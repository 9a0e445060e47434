#include "app/window/file_places.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace arcsketch {

std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                         const std::vector<FileKind>& kinds) {
    const auto kindWithSuffix = [&](const QString& path) {
        return static_cast<std::size_t>(
            std::ranges::find(kinds, QFileInfo(path).suffix().toLower(), &FileKind::extension) - kinds.begin());
    };
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << QString("%1 (*.%2)").arg(kind.label, kind.extension);
    QFileDialog dialog(parent, title, QFileInfo(suggestion).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto chosenKind = [&] {
        return static_cast<std::size_t>(std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0));
    };
    const auto followFilter = [&] { dialog.setDefaultSuffix(kinds[chosenKind()].extension); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    const bool hasKnownSuffix = kindWithSuffix(suggestion) < kinds.size();
    dialog.selectNameFilter(filters[hasKnownSuffix ? kindWithSuffix(suggestion) : 0]);
    dialog.selectFile(QFileInfo(suggestion).fileName() + (hasKnownSuffix ? "" : '.' + kinds.front().extension));
    followFilter();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    // An extension that was typed outranks the filter.
    const QString path = dialog.selectedFiles().first();
    const std::size_t typed = kindWithSuffix(path);
    return SaveChoice{path, typed < kinds.size() ? typed : chosenKind()};
}

QString workingFolder(const Origin& origin) {
    const QString file = origin.path.isEmpty() ? recentFiles().value(0) : origin.path;
    if (!file.isEmpty())
        return QFileInfo(file).absolutePath();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

QString suggestedPath(const Origin& origin) {
    return QDir(workingFolder(origin)).filePath(QFileInfo(origin.title).completeBaseName());
}

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void noteRecentFile(const QString& path) {
    constexpr int mostKept = 10;
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, mostKept));
}

QString lastSelectedClip(const QString& path) {
    return QSettings().value("selectedClips").toMap().value(QFileInfo(path).absoluteFilePath()).toString();
}

void noteSelectedClip(const QString& path, const QString& clipName) {
    const QVariantMap known = QSettings().value("selectedClips").toMap();
    QVariantMap kept;
    for (const QString& file : recentFiles())
        kept[file] = file == QFileInfo(path).absoluteFilePath() ? clipName : known.value(file);
    QSettings().setValue("selectedClips", kept);
}

} // namespace arcsketch
