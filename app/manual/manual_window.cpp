#include "app/manual/manual_window.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QScreen>

#include <memory>
#include <optional>

namespace arcsketch {

namespace {

constexpr auto firstPage = "guide.md";

} // namespace

// It has no parent, or it would always cover the editor that it tells of.
ManualWindow::ManualWindow() {
    setAttribute(Qt::WA_QuitOnClose, false);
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

void ManualWindow::open(const QString& page) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    view_->showPage(page);
    raise();
    activateWindow();
}

void ManualWindow::addEntries(QMenu* helpMenu) {
    const auto window = std::make_shared<std::optional<ManualWindow>>(); // made when it is first wanted
    const auto add = [=](const QString& page, const QString& text) {
        helpMenu->addAction(makeAction(helpMenu, {"help-" + page, text}, [=] {
            (window->has_value() ? window->value() : window->emplace()).open(page);
        }));
    };
    add("tutorials/grenade.md", tr("Tutorial 1: A &Grenade"));
    add("tutorials/spell.md", tr("Tutorial 2: A S&pell with Trails"));
    add("tutorials/boss.md", tr("Tutorial 3: A &Boss Fight"));
    helpMenu->addSeparator();
    add(firstPage, tr("&Manual"));
}

} // namespace arcsketch
