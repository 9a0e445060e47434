#pragma once

#include "app/window/action_registry.h"
#include "app/window/notice.h"
#include "app/window/workspace.h"

#include <QMenu>

namespace arcsketch {

/// Writes keyframes, pictures and players.
class ExportCommands : public QObject {
    Q_OBJECT
public:
    ExportCommands(Workspace& workspace, QWidget* window, Notice& toast);

    void fillMenu(QMenu* menu, ActionRegistry& actions);
    /// The remembered exports that are to follow each save.
    void writeAfterSave() { writeRemembered(true); }

private:
    void exportKeys();
    void writeRemembered(bool onSaveOnly);
    void exportPicture();
    void exportPlayer(const QString& language);
    void report(const QStringList& paths, const Warnings& warnings);

    Workspace& workspace_;
    QWidget* window_;
    Notice& toast_;
};

} // namespace arcsketch
