#include "app/manual/manual_window.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QScreen>

namespace arcsketch {

namespace {

constexpr auto firstPage = "guide.md";

} // namespace

ManualWindow::ManualWindow(QWidget* editor) : QWidget(editor, Qt::Window) {
    setObjectName("manualWindow");
    QAction* back =
        makeAction(this, {"manualBack", tr("Back"), {}, {QKeySequence::Back}}, [this] { view_->backward(); });
    QAction* contents = makeAction(this, {"manualContents", tr("Contents")}, [this] { view_->showPage(firstPage); });
    addAction(back);
    addAction(
        makeAction(this, {"manualClose", tr("Close"), {}, {QKeySequence::Close, Qt::Key_Escape}}, [this] { close(); }));
    back->setEnabled(false);
    connect(view_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(view_, &QTextBrowser::sourceChanged, this, [this] { setWindowTitle(view_->title() + " – ArcSketch"); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->addWidget(makeButton(back, Qt::ToolButtonTextOnly));
    bar->addWidget(makeButton(contents, Qt::ToolButtonTextOnly));
    bar->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(view_);
    view_->setFocus();
    resize(QSize(790, 820).boundedTo(screen()->availableSize() * 0.9));
}

void ManualWindow::open(QWidget* editor, const QString& page) {
    auto* window = editor->findChild<ManualWindow*>();
    if (!window)
        window = new ManualWindow(editor);
    window->showNormal();
    window->view_->showPage(page);
    window->raise();
    window->activateWindow();
}

void ManualWindow::addEntries(QMenu* helpMenu, QWidget* editor) {
    const auto add = [=](const QString& page, const QString& text) {
        helpMenu->addAction(makeAction(helpMenu, {"help-" + page, text}, [=] { open(editor, page); }));
    };
    add("tutorials/grenade.md", tr("Tutorial 1: A &Grenade"));
    add("tutorials/spell.md", tr("Tutorial 2: A S&pell with Trails"));
    add("tutorials/boss.md", tr("Tutorial 3: A &Boss Fight"));
    helpMenu->addSeparator();
    add(firstPage, tr("&Manual"));
}

} // namespace arcsketch
