#pragma once

#include "app/document/document.h"
#include "core/base/error.h"

#include <QDateTime>
#include <QTimer>

namespace arcsketch {

/// Where a project came from.
struct Origin {
    QString path;           ///< empty until it is first saved
    QString title;          ///< what to call it
    QByteArray fingerprint; ///< of the file as it was last read or written
    QString importedFrom;   ///< the point list or drawing that was opened, until there is a `path`
};

/// A file that has been read, but is not yet the document.
struct OpenedFile {
    Project project;
    Origin origin;
    Warnings warnings;

    /// A file to import gives a new project. Safe on any thread. Throws Error.
    static OpenedFile read(const QString& path);
};

/// Ties the document to its file. It asks the user nothing, and throws Error with the document as it was.
class DocumentFile : public QObject {
    Q_OBJECT
public:
    explicit DocumentFile(Document& document);

    const Origin& origin() const { return origin_; }
    /// Whether closing could lose something: there are edits, or the file has changed or gone.
    bool isModified() const { return hasEdits() || fileIsLost_; }
    bool hasEdits() const { return !document_.history().isClean(); }

    void startNew(const Project& project = {}, const QString& title = {});
    void open(const OpenedFile& file);
    /// Takes up work that was never saved.
    void resume(const Project& project, const Origin& origin);
    /// Takes the file's contents, as a step that can be undone.
    void reload(Warnings& warnings);
    enum class Exports { Keep, Forget };
    void saveTo(const QString& path, Exports exports = Exports::Keep);

    /// Whether something else has changed the file since it was read or written here.
    bool differsOnDisk() const;
    /// Brings isModified up to date at once; otherwise that takes up to a second.
    void checkDisk();
    /// Where the project's folder is gone, and turns out to be the one around `path` under another name, takes up the
    /// file, the art and the exports there.
    void followMovedFolder(const QString& path);

signals:
    void stateChanged();
    /// Once for each such change.
    void changedOnDisk();

private:
    void setOrigin(const Origin& origin);
    void pollDisk();
    void applyFolderMoves();

    Document& document_;
    Origin origin_;
    bool fileIsLost_ = false;
    std::vector<std::pair<QString, QString>> folderMoves_; ///< from and to, since the project was opened
    std::optional<QDateTime> polledDate_;
    QTimer poll_;
};

} // namespace arcsketch
