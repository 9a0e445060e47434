#pragma once

#include "app/stage/stage_view.h"
#include "app/window/action_registry.h"
#include "app/window/file_commands.h"
#include "app/window/link_control.h"
#include "app/window/workspace.h"

#include <QMainWindow>

namespace arcsketch {

class ClipPanel;
class SpriteList;
class Timeline;
class VariantMenu;

/// Assembles the stage, the panels and the menus around one workspace, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    StageView& stage() { return *stage_; }
    FileCommands& files() { return *files_; }
    LinkControl& link() { return *link_; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void layOutStage();
    void addDocks(QMenu* newClipMenu, QMenu* addToClipMenu);
    void addMenus(QMenu* newClipMenu, QMenu* addToClipMenu);
    void addContextMenus(QMenu* newClipMenu);
    void showTitle();

    Workspace& workspace_;
    ActionRegistry actions_;
    StageView* stage_;
    Notice* toast_;
    Notice* banner_;
    FileCommands* files_;
    LinkControl* link_;
    ClipPanel* clips_;
    VariantMenu* variants_;
    SpriteList* sprites_;
    Timeline* timeline_;
    QWidget* inspectorDock_ = nullptr;
};

} // namespace arcsketch
