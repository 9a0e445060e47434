#pragma once

#include "app/document/recovery.h"
#include "app/window/notice.h"
#include "app/window/workspace.h"

#include <QMap>
#include <QMenu>

namespace arcsketch {

/// New, open, save and import, with every question that keeps work from being lost.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, QWidget* window, Notice& toast, Notice& banner);

    void fillMenu(QMenu* menu);
    QList<QAction*> exampleActions() const { return examples_; }
    QList<QAction*> welcomeActions() const { return welcomeExamples_.values(); }

    /// Asks about unsaved changes first.
    void open(const QString& path);
    /// Projects open, files with paths are imported, and pictures become sprites.
    void takeDropped(const QStringList& paths);
    /// Offers what a killed editor left unsaved.
    void offerRecovery();
    /// Asks about unsaved changes. False if the user would rather stay.
    bool mayLeave();

signals:
    void saved();
    void imported();

private:
    void chooseAndOpen();
    void chooseAndImport();
    /// With `asks`, a file of several clips leads to the question which.
    void import(const QStringList& paths, bool asks);
    bool save();
    bool saveAs();
    /// Asks whether a copy saved at `path` should go on writing the exports of the original. Nothing cancels.
    std::optional<DocumentFile::Exports> askAboutExports(const QString& path);
    /// Every save comes through here. It asks first where the old file holds something that would be dropped.
    bool saveTo(const QString& path, DocumentFile::Exports exports = DocumentFile::Exports::Keep);
    void offerReload();
    void fillRecentMenu(QMenu* menu);

    Workspace& workspace_;
    QWidget* window_;
    Notice& toast_;
    Notice& banner_;
    Recovery recovery_;
    QList<QAction*> examples_;
    QMap<int, QAction*> welcomeExamples_; ///< by rank
};

} // namespace arcsketch
