#include "app/manual/manual_window.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>

#include <algorithm>
#include <memory>
#include <optional>

namespace arcsketch {

namespace {

constexpr auto firstPage = "guide.md";

} // namespace

// It has no parent, or it would always cover the editor that it tells of.
ManualWindow::ManualWindow(QWidget* editor) {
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

    auto* finder = new QLineEdit;
    finder->setObjectName("manualFinder");
    finder->setPlaceholderText(tr("Find on this page"));
    connect(finder, &QLineEdit::textEdited, this, [this](const QString& text) { view_->search(text, false); });
    connect(finder, &QLineEdit::returnPressed, this, [=, this] { view_->search(finder->text(), true); });
    addAction(makeAction(this, {"manualFind", finder->placeholderText(), {}, {QKeySequence::Find}}, [finder] {
        finder->setFocus();
        finder->selectAll();
    }));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->addWidget(makeButton(back, Qt::ToolButtonTextOnly));
    bar->addWidget(makeButton(contents, Qt::ToolButtonTextOnly));
    bar->addStretch();
    bar->addWidget(finder);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(view_);
    view_->setFocus();
    placeBeside(editor);
}

void ManualWindow::placeBeside(QWidget* editor) {
    constexpr int narrowest = 400, widest = 790, roomyEditor = 1180; // px
    const QRect screen = editor->screen()->availableGeometry(), outer = editor->frameGeometry();
    const QSize frame = outer.size() - editor->size();
    const int width = std::clamp(screen.width() - roomyEditor, narrowest, widest);
    const int left = screen.width() - width;
    resize(QSize(width, outer.height()) - frame);
    move(screen.left() + left, outer.top());
    const int editorWidth = std::min(outer.width(), left) - frame.width();
    if (outer.right() >= screen.left() + left && editorWidth >= editor->minimumSizeHint().width() &&
        !editor->isMaximized() && !editor->isFullScreen()) {
        editor->resize(editorWidth, editor->height());
        editor->move(screen.left(), outer.top());
    }
}

void ManualWindow::open(const QString& page) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    view_->showPage(page);
    raise();
    activateWindow();
}

void ManualWindow::addEntries(QMenu* helpMenu, QWidget* editor) {
    const auto window = std::make_shared<std::optional<ManualWindow>>(); // made when it is first wanted
    const auto add = [=](const QString& page, const QString& text) {
        helpMenu->addAction(makeAction(helpMenu, {"help-" + page, text}, [=] {
            (window->has_value() ? window->value() : window->emplace(editor)).open(page);
        }));
    };
    add("tutorials/grenade.md", tr("Tutorial 1: A &Grenade"));
    add("tutorials/spell.md", tr("Tutorial 2: A S&pell with Trails"));
    add("tutorials/boss.md", tr("Tutorial 3: A &Boss Fight"));
    helpMenu->addSeparator();
    add(firstPage, tr("&Manual"));
}

} // namespace arcsketch
