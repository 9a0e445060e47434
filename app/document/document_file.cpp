#include "app/document/document_file.h"

#include "core/files/files.h"
#include "core/input/input.h"
#include "core/project_file/project_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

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
    const QFileInfo file(path);
    return {file.absoluteFilePath(), file.fileName(), fingerprintOf(path)};
}

} // namespace

OpenedFile OpenedFile::read(const QString& path) {
    OpenedFile file{.origin = originAt(path)}; // before reading, so that a change in between is noticed
    const Input input = openInput(path, file.warnings);
    file.project = input.requireProject(path);
    if (input.source != Input::Source::ProjectFile)
        file.origin = {.title = file.origin.title};
    return file;
}

DocumentFile::DocumentFile(Document& document) : document_(document) {
    setOrigin({});
    connect(&document.history(), &QUndoStack::cleanChanged, this, &DocumentFile::stateChanged);
    // Polled, as a watcher loses a file that git replaces.
    connect(&poll_, &QTimer::timeout, this, &DocumentFile::pollDisk);
    poll_.start(1000);
}

void DocumentFile::setOrigin(const Origin& origin) {
    origin_ = origin;
    if (origin_.title.isEmpty())
        origin_.title = tr("Untitled");
    polledDate_ = {};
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
    document_.replace(tr("Reload"), onDisk.project);
    if (document_.project() != onDisk.project)
        return; // the edit was refused, and has said why
    document_.history().setClean();
    setOrigin(onDisk.origin);
}

void DocumentFile::saveTo(const QString& path, Exports exports) {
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
    if (std::exchange(polledDate_, date) != date && differsOnDisk())
        emit changedOnDisk();
}

} // namespace arcsketch
