#include "app/document/recovery.h"

#include "core/files/file_batch.h"
#include "core/project_file/project_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace arcsketch {

namespace {

constexpr auto workSuffix = ".arcsketch";
constexpr auto originSuffix = ".origin";

QDir folder() {
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    data.mkpath("recovery");
    return data.filePath("recovery");
}

} // namespace

RecoverySlot::RecoverySlot() : RecoverySlot(folder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoverySlot::RecoverySlot(QString stem) : stem_(std::move(stem)), lock_(std::make_unique<QLockFile>(stem_ + ".lock")) {
    lock_->setStaleLockTime(0); // stale only once its process is gone, however old it is
    lock_->tryLock();
}

std::vector<RecoverySlot> RecoverySlot::abandoned() {
    std::vector<RecoverySlot> found;
    QSet<QString> seen;
    // Taking the lock of a slot without work clears that lock away.
    for (const QFileInfo& file :
         folder().entryInfoList({QString("*") + workSuffix, "*.lock"}, QDir::Files, QDir::Time)) {
        if (seen.contains(file.baseName()))
            continue;
        seen << file.baseName();
        RecoverySlot slot(file.dir().filePath(file.baseName()));
        if (slot.lock_->isLocked() && slot.date().isValid())
            found.push_back(std::move(slot));
    }
    return found;
}

void RecoverySlot::write(const Project& project, const Origin& origin) const {
    QByteArray about;
    QDataStream stream(&about, QIODevice::WriteOnly);
    stream << origin.path << origin.title << origin.fingerprint;
    writeFiles({{stem_ + originSuffix, about}, {stem_ + workSuffix, writeProject(project, {})}});
}

Project RecoverySlot::project() const {
    Warnings unknownFields;
    return loadProject(stem_ + workSuffix, unknownFields);
}

Origin RecoverySlot::origin() const {
    Origin origin;
    QFile file(stem_ + originSuffix);
    QDataStream stream(&file);
    if (file.open(QIODevice::ReadOnly))
        stream >> origin.path >> origin.title >> origin.fingerprint;
    return origin;
}

QDateTime RecoverySlot::date() const {
    return QFileInfo(stem_ + workSuffix).lastModified();
}

void RecoverySlot::clear() const {
    QFile::remove(stem_ + workSuffix);
    QFile::remove(stem_ + originSuffix);
}

QString RecoverySlot::setAside() const {
    const QString kept = stem_ + ".damaged";
    QFile::remove(stem_ + originSuffix);
    return QFile::rename(stem_ + workSuffix, kept) ? kept : stem_ + workSuffix;
}

Recovery::Recovery(Document& document, DocumentFile& file) : document_(document), file_(file) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(2000);
    connect(&delay_, &QTimer::timeout, this, &Recovery::store);
    connect(&document, &Document::changed, this, [this] {
        if (!delay_.isActive()) // not restarted, or steady editing would put it off for ever
            delay_.start();
    });
    connect(&file, &DocumentFile::stateChanged, this, [this] {
        stored_.reset();
        if (file_.isModified())
            delay_.start();
        else
            clear();
    });
}

Recovery::~Recovery() {
    clear();
}

void Recovery::takeOver(const RecoverySlot& abandoned) {
    file_.resume(abandoned.project(), abandoned.origin());
    writer_.waitForDone();
    try {
        slot_.write(document_.project(), file_.origin()); // at once, as the old copy may go only after that
        abandoned.clear();
    } catch (const Error& error) {
        reportFailure(error);
    }
}

void Recovery::store() {
    if (!file_.isModified() || stored_ == document_.project())
        return;
    stored_ = document_.project();
    writer_.clear();
    writer_.start([this, project = document_.project(), origin = file_.origin()] {
        try {
            slot_.write(project, origin);
        } catch (const Error& error) {
            QMetaObject::invokeMethod(this, [this, error] { reportFailure(error); });
        }
    });
}

void Recovery::reportFailure(const Error& error) {
    stored_.reset();
    emit failed(tr("Unsaved work cannot be backed up: %1").arg(error.message()));
}

void Recovery::clear() {
    writer_.clear();
    writer_.waitForDone();
    slot_.clear();
}

} // namespace arcsketch
