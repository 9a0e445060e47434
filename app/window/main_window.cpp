#include "app/window/main_window.h"

#include "app/document/remarks.h"
#include "app/panels/inspector.h"
#include "app/panels/sprite_list.h"
#include "app/timeline/timeline.h"
#include "app/window/breadcrumb.h"
#include "app/window/dodge_bar.h"
#include "app/window/example_shelf.h"
#include "app/window/export_commands.h"
#include "app/window/menus.h"
#include "app/window/status_bar.h"
#include "app/window/steering_keys.h"
#include "app/window/tool_bar.h"
#include "app/window/variant_frame.h"
#include "app/window/variant_menu.h"
#include "app/window/welcome.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace arcsketch {

namespace {

QWidget* makeTitleBar(const QString& title, const QString& addHelp, QMenu* addMenu, QWidget* extra = nullptr) {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 4, 5, 2);
    layout->setSpacing(2);
    layout->addWidget(makeLabel(title, "title"), 1);
    if (extra)
        layout->addWidget(extra);
    layout->addWidget(makeMenuButton("add", {}, addHelp, addMenu));
    return bar;
}

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << QDir::cleanPath(url.toLocalFile());
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace),
      stage_(new StageView(workspace.document, workspace.preview, workspace.dodge, workspace.artwork)),
      toast_(new Notice("toast")), banner_(new Notice("banner")),
      files_(new FileCommands(workspace, this, *toast_, *banner_)), link_(new LinkControl(workspace, this)),
      clips_(new ClipPanel(workspace.document, workspace.artwork)),
      variants_(new VariantMenu(workspace.document, this)),
      sprites_(new SpriteList(workspace.document, workspace.artwork)),
      timeline_(new Timeline(workspace.document, workspace.preview, workspace.dodge)) {
    auto* newClipMenu = new QMenu(tr("&New"), this);
    fillNewClipMenu(newClipMenu, workspace, stage_->tools(), actions_);
    auto* addToClipMenu = new QMenu(tr("&Add"), this);
    fillAddToClipMenu(addToClipMenu, timeline_->addMenu(), workspace, stage_->tools());
    addActorActions(this, workspace, stage_->tools(), actions_);
    layOutStage();
    addDocks(newClipMenu, addToClipMenu);
    addMenus(newClipMenu, addToClipMenu);
    addContextMenus(newClipMenu);
    timeline_->addBar(new DodgeBar(workspace.document, workspace.dodge));
    new SteeringKeys(workspace.preview, this);
    new Breadcrumb(workspace, actions_, stage_);
    setStatusBar(new StatusBar(workspace, *stage_, link_->status()));
    setAcceptDrops(true);

    connect(&workspace.file, &DocumentFile::stateChanged, this, &MainWindow::showTitle);
    connect(files_, &FileCommands::imported, stage_, &StageView::revealSelection);
    connect(&workspace.document, &Document::refused, toast_, &Notice::tell);
    connect(&Remarks::of(workspace.document), &Remarks::made, toast_, &Notice::tell);
    connect(&workspace.document, &Document::wasReset, this, [this] {
        workspace_.preview.transport().seek(0);
        workspace_.preview.transport().setPlaying(workspace_.document.clip());
    });
    connect(
        qApp, &QApplication::focusChanged, this,
        [this](QWidget* /*old*/, QWidget* now) {
            if (!now && isActiveWindow())
                stage_->setFocus(); // so that the arrows nudge again after a number is entered
        },
        Qt::QueuedConnection);
    qApp->installEventFilter(this);

    constexpr QSize frameRoom{8, 40}; // for the title bar and borders, or the status bar would be off a small screen
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() - frameRoom));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/docks").toByteArray());
    showTitle();
    stage_->setFocus();
}

MainWindow::~MainWindow() {
    // A field that loses the focus as it is destroyed would edit the document, and refresh what is gone.
    const QSignalBlocker quiet(workspace_.document);
    delete link_;
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::layOutStage() {
    auto* welcome = new Welcome(new ExampleShelf(files_->welcomeActions(), files_->exampleActions()));
    auto* layout = new QVBoxLayout(stage_);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(banner_, 0, Qt::AlignHCenter);
    layout->addLayout(welcome, 1);
    layout->addWidget(toast_, 0, Qt::AlignHCenter);
    const auto showWelcome = [=, this](bool drawing) {
        welcome->setShown(!drawing && stage_->tools().draw.strokeUse() == StrokeUse::NewShot &&
                          workspace_.document.project().clips.empty());
    };
    connect(stage_, &StageView::toolHeld, this, showWelcome);
    new VariantFrame(workspace_.document, stage_);
    setCentralWidget(stage_);
}

void MainWindow::addDocks(QMenu* newClipMenu, QMenu* addToClipMenu) {
    const auto addDock = [this](const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area,
                                QWidget* titleBar) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        dock->setWidget(content);
        dock->setTitleBarWidget(titleBar);
        addDockWidget(area, dock);
        return dock;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDock("clipsDock", tr("Clips"), clips_, Qt::LeftDockWidgetArea,
            makeTitleBar(tr("Clips"), tr("New volley, storyboard, blend, effect or encounter"), newClipMenu,
                         variants_->makeButton()));
    addDock("spritesDock", tr("Sprites"), sprites_, Qt::LeftDockWidgetArea,
            makeTitleBar(tr("Sprites"), tr("Add a sprite"), sprites_->addMenu()));
    auto* inspector = new Inspector(workspace_.document, workspace_.artwork, addToClipMenu,
                                    {actions_[ActionId::OpenActor], actions_[ActionId::DrawNext]});
    inspectorDock_ = addDock("inspectorDock", tr("Inspector"), inspector, Qt::RightDockWidgetArea, new QWidget);
    connect(timeline_, &Timeline::eventAdded, inspectorDock_, &QWidget::show);
    connect(timeline_, &Timeline::eventAdded, inspector, [inspector] { inspector->startTyping("name"); });

    QDockWidget* timelineDock =
        addDock("timelineDock", tr("Timeline"), timeline_, Qt::BottomDockWidgetArea, new QWidget);
    const auto fitTimeline = [this, timelineDock](int height) {
        resizeDocks({timelineDock}, {std::max(height, timeline_->minimumSizeHint().height())}, Qt::Vertical);
    };
    connect(timeline_, &Timeline::heightWanted, this, fitTimeline, Qt::QueuedConnection);
    fitTimeline(timeline_->sizeHint().height());
}

void MainWindow::addMenus(QMenu* newClipMenu, QMenu* addToClipMenu) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_->fillMenu(file);
    auto* exports = new ExportCommands(workspace_, this, *toast_);
    exports->fillMenu(file, actions_);
    connect(files_, &FileCommands::saved, exports, &ExportCommands::writeAfterSave);
    file->addSeparator();
    link_->fillMenu(file);
    file->addSeparator();
    file->addAction(makeAction(this, {"quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));

    fillEditMenu(menuBar()->addMenu(tr("&Edit")), workspace_.document, stage_->tools(), actions_);

    connect(actions_[ActionId::ProjectSettings], &QAction::triggered, inspectorDock_, &QWidget::show);

    QMenu* clip = menuBar()->addMenu(tr("&Clip"));
    clip->addMenu(newClipMenu);
    clip->addMenu(addToClipMenu);
    clip->addMenu(sprites_->addMenu());
    clip->addMenu(timeline_->addMenu());
    clip->addSeparator();
    fillClipMenu(clip, workspace_, *clips_, actions_);
    clip->addSeparator();
    clip->addMenu(variants_);

    fillPathMenu(menuBar()->addMenu(tr("P&ath")), workspace_.document, stage_->tools(), actions_);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(view, *stage_, actions_);
    view->addSeparator();
    QMenu* staging = view->addMenu(tr("S&taging"));
    fillStagingMenu(staging, workspace_);
    timeline_->addStagingButton(staging);
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        view->addAction(dock->toggleViewAction());

    auto* toolBar = new ToolBar(workspace_, *stage_, actions_, this);
    addToolBar(toolBar);
    menuBar()->insertMenu(view->menuAction(), toolBar->toolsMenu());
    addContextActions(timeline_->playMenu(), workspace_, actions_);
    menuBar()->insertMenu(view->menuAction(), timeline_->playMenu());
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), this);
}

void MainWindow::addContextMenus(QMenu* newClipMenu) {
    using Group = std::vector<ActionId>;
    // Only what can act now.
    const auto popUp = [this](QPoint globalPosition, QMenu* submenu, const std::vector<Group>& groups) {
        QMenu menu(this);
        if (submenu)
            menu.addMenu(submenu);
        for (const Group& group : groups) {
            menu.addSeparator();
            for (const ActionId id : group)
                if (actions_[id]->isEnabled())
                    menu.addAction(actions_[id]);
        }
        menu.exec(globalPosition);
    };
    const Group clipboard{ActionId::Copy, ActionId::Paste, ActionId::Duplicate, ActionId::Delete};
    connect(stage_, &StageView::menuRequested, this, [=](QPoint position) {
        popUp(position, newClipMenu,
              {{ActionId::OpenActor, ActionId::MirrorActor, ActionId::DrawNext},
               {ActionId::Pin, ActionId::Compare},
               {ActionId::SmoothNodes, ActionId::CornerNodes, ActionId::InsertNode},
               {ActionId::Redraw, ActionId::Closed, ActionId::Reverse, ActionId::FlipAcross, ActionId::FlipDown},
               clipboard});
    });
    connect(timeline_, &Timeline::actorMenuRequested, this, [=](QPoint position) {
        popUp(position, nullptr,
              {{ActionId::OpenActor, ActionId::MirrorActor, ActionId::DrawNext},
               {ActionId::Duplicate, ActionId::Delete}});
    });
    connect(&clips_->list(), &QWidget::customContextMenuRequested, this, [=, this](QPoint position) {
        popUp(clips_->list().mapToGlobal(position), newClipMenu,
              {{ActionId::Pin, ActionId::Compare},
               {ActionId::Rename, ActionId::Hide, ActionId::MoveUp, ActionId::MoveDown},
               {ActionId::NewFolder, ActionId::LeaveFolder, ActionId::SelectUsed},
               clipboard});
    });
    connect(sprites_, &QWidget::customContextMenuRequested, this, [=, this](QPoint position) {
        popUp(sprites_->mapToGlobal(position), sprites_->addMenu(),
              {sprites_->itemAt(position) ? Group{ActionId::Delete} : Group()});
    });
}

void MainWindow::showTitle() {
    setWindowTitle(QString(workspace_.file.origin().title).replace("[*]", "[*][*]") + "[*] – ArcSketch");
    setWindowModified(workspace_.file.isModified());
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange)
        workspace_.preview.transport().setSuspended(isMinimized());
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave());
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/docks", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a dialog does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] { files_->takeDropped(paths); });
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        auto* opener = qobject_cast<QToolButton*>(button);
        return opener && opener->menu() ? opener->showMenu() : button->click();
    }
    if (event->key() != Qt::Key_Escape)
        return QMainWindow::keyPressEvent(event);
    Document& document = workspace_.document;
    const Selection clipOnly{.clip = document.selection().clip};
    if (stage_->tools().draw.strokeUse() != StrokeUse::NewShot)
        stage_->tools().draw.setStrokeUse(StrokeUse::NewShot);
    else if (workspace_.preview.mode() != Mode::Edit)
        workspace_.preview.setMode(Mode::Edit);
    else if (document.selection() == Selection())
        workspace_.preview.pin({});
    else
        document.select(document.selection() == clipOnly ? Selection() : clipOnly);
}

// Qt also calls this when the focused control vanishes, and would hand the keys to whichever one is next.
bool MainWindow::focusNextPrevChild(bool next) {
    if (!isVisible() || !focusWidget() || (focusWidget()->isVisible() && focusWidget()->isEnabled()))
        return QMainWindow::focusNextPrevChild(next);
    stage_->setFocus();
    return true;
}

// Space plays when it is tapped and pans when it is held, wherever the focus is, which no shortcut can do.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FileOpen) { // macOS sends a file that was double-clicked, in place of an argument
        QTimer::singleShot(0, this, [this, path = static_cast<QFileOpenEvent*>(event)->file()] { files_->open(path); });
        return true;
    }
    if (event->type() == QEvent::WindowDeactivate && watched == this)
        stage_->releaseSpace();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (key.key() != Qt::Key_Space || !widget || widget->window() != this || isTyping())
        return false;
    Transport& transport = workspace_.preview.transport();
    if (!key.isAutoRepeat() && event->type() == QEvent::KeyPress)
        stage_->holdSpace();
    else if (!key.isAutoRepeat() && stage_->releaseSpace())
        transport.setPlaying(!transport.isPlaying());
    return true;
}

} // namespace arcsketch
