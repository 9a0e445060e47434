#include "app/document/document_file.h"

#include "core/files/files.h"
#include "core/files/paths.h"
#include "core/input/input.h"
#include "core/model/variants.h"
#include "core/project_file/project_file.h"
#include "core/project_file/stored_path.h"

#include <QCryptographicHash>
#include <QDir>

namespace arcsketch {

namespace {

/// Empty where the file cannot be read.
QByteArray fingerprintOf(const QString& path) {
    try {
        return QFileInfo(path).isFile() ? QCryptographicHash::hash(readFile(path), QCryptographicHash::Sha256)
                                        : QByteArray();
    } catch (const Error&) {
        return {};
    }
}

Origin originAt(const QString& path) {
    // Not cleaned, as "link/.." is not the folder that holds the link.
    return {QDir::current().absoluteFilePath(path), QFileInfo(path).fileName(), fingerprintOf(path)};
}

} // namespace

OpenedFile OpenedFile::read(const QString& path) {
    OpenedFile file{.origin = originAt(path)}; // before reading, so that a change in between is noticed
    const Input input = openInput(path, file.warnings);
    file.project = input.requireProject(path);
    if (input.source != Input::Source::ProjectFile)
        file.origin = {.title = file.origin.title, .importedFrom = file.origin.path};
    return file;
}

DocumentFile::DocumentFile(Document& document) : document_(document) {
    setOrigin({});
    connect(&document.history(), &QUndoStack::cleanChanged, this, &DocumentFile::stateChanged);
    connect(&document, &Document::wasReset, this, [this] { folderMoves_.clear(); });
    // Polled, as a watcher loses a file that git replaces.
    connect(&poll_, &QTimer::timeout, this, &DocumentFile::pollDisk);
    poll_.start(1000);
}

void DocumentFile::setOrigin(const Origin& origin) {
    origin_ = origin;
    if (origin_.title.isEmpty())
        origin_.title = tr("Untitled");
    fileIsLost_ = false;
    polledDate_.reset();
    emit stateChanged();
}

void DocumentFile::startNew(const Project& project, const QString& title) {
    document_.reset(project);
    setOrigin({.title = title});
}

void DocumentFile::open(const OpenedFile& file) {
    document_.reset(file.project);
    setOrigin(file.origin);
}

void DocumentFile::resume(const Project& project, const Origin& origin) {
    document_.reset(project);
    document_.history().resetClean();
    setOrigin(origin);
}

void DocumentFile::reload(Warnings& warnings) {
    const OpenedFile onDisk = OpenedFile::read(origin_.path);
    warnings << onDisk.warnings;
    document_.cancelDrag();
    const QString shown = document_.project().shownVariant;
    const Project reloaded = withVariant(onDisk.project, onDisk.project.findVariant(shown) ? shown : QString());
    document_.replace(tr("Reload"), reloaded);
    if (document_.project() != reloaded)
        return; // the edit was refused, and has said why
    document_.history().setClean();
    setOrigin(onDisk.origin);
}

void DocumentFile::saveTo(const QString& path, Exports exports) {
    applyFolderMoves(); // again, since an undo may have brought the old paths back
    Project saved = document_.project();
    if (exports == Exports::Forget)
        saved.exports.clear();
    saveProject(saved, path);
    if (exports == Exports::Forget)
        document_.forgetExports();
    document_.history().setClean();
    setOrigin(originAt(path));
}

bool DocumentFile::differsOnDisk() const {
    return QFileInfo::exists(origin_.path) && fingerprintOf(origin_.path) != origin_.fingerprint;
}

void DocumentFile::pollDisk() {
    const QDateTime date = QFileInfo(origin_.path).lastModified();
    if (std::exchange(polledDate_, date) == date)
        return;
    checkDisk();
    if (fileIsLost_ && date.isValid())
        emit changedOnDisk();
}

void DocumentFile::checkDisk() {
    const bool lost = !origin_.path.isEmpty() && fingerprintOf(origin_.path) != origin_.fingerprint;
    if (std::exchange(fileIsLost_, lost) != lost)
        emit stateChanged();
}

void DocumentFile::followMovedFolder(const QString& path) {
    const QFileInfo old(realPath(origin_.path));
    if (origin_.path.isEmpty() || old.exists())
        return;
    for (QDir folder(folderOf(realPath(path))); !folder.isRoot() && folder.exists(); folder.cdUp()) {
        const Project &project = document_.project(), moved = withFolderMoved(project, old.path(), folder.path());
        const bool holdsFile = fingerprintOf(folder.filePath(old.fileName())) == origin_.fingerprint;
        if (!holdsFile && moved.sprites == project.sprites && moved.stage == project.stage)
            continue;
        folderMoves_.emplace_back(old.path(), folder.path());
        applyFolderMoves();
        if (holdsFile)
            setOrigin(originAt(folder.filePath(old.fileName())));
        return;
    }
}

void DocumentFile::applyFolderMoves() {
    for (const auto& [from, to] : folderMoves_)
        document_.replace(tr("Follow the moved folder"), withFolderMoved(document_.project(), from, to));
}

} // namespace arcsketch
