#pragma once

#include "app/document/document_file.h"

#include <QLockFile>
#include <QThreadPool>

namespace arcsketch {

/// One editor's copy of its unsaved work. Whoever holds its lock owns it, so a running editor's is never taken.
class RecoverySlot {
public:
    /// A new slot of our own.
    RecoverySlot();
    /// The slots that dead editors left work in, newest first. They stay on disk unless they are cleared.
    static std::vector<RecoverySlot> abandoned();

    /// Both throw Error.
    void write(const Project& project, const Origin& origin) const;
    Project project() const;

    Origin origin() const;
    QDateTime date() const;
    void clear() const;
    /// Keeps a copy that cannot be read from being offered again, and returns where it now is.
    QString setAside() const;

private:
    explicit RecoverySlot(QString stem);

    QString stem_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps the document's unsaved work in a slot, at most a few seconds behind. It writes on a thread of its own, as a
/// large project would hold up a drag.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document& document, DocumentFile& file);
    /// An orderly end leaves nothing behind.
    ~Recovery() override;

    /// Opens a dead editor's work, and makes it ours. Throws Error.
    void takeOver(const RecoverySlot& abandoned);

signals:
    void failed(const QString& why);

private:
    void store();
    void reportFailure(const Error& error);
    void clear();

    Document& document_;
    DocumentFile& file_;
    RecoverySlot slot_;
    QTimer delay_;
    std::optional<Project> stored_;
    QThreadPool writer_;
};

} // namespace arcsketch
