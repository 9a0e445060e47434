#include "app/language/translation.h"
#include "app/manual/manual_window.h"
#include "app/window/menus.h"
#include "core/base/text.h"

#include <QDialog>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>

namespace arcsketch {

namespace {

using Rows = QList<std::pair<QString, QString>>;

void collectShortcuts(const QList<QAction*>& actions, Rows& rows) {
    for (const QAction* action : actions) {
        if (action->menu())
            collectShortcuts(action->menu()->actions(), rows);
        else if (!action->shortcut().isEmpty())
            rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText().remove("…"));
    }
}

void showShortcuts(QWidget* window) {
    Rows rows{{Text::tr("Space"), Text::tr("Play or Pause")},
              {Text::tr("Space + drag"), Text::tr("Pan")},
              {Text::tr("Wheel"), Text::tr("Zoom at the Pointer")},
              {Text::tr("Arrows"), Text::tr("Nudge (Shift: by 10)")},
              {Text::tr("Escape"), Text::tr("Cancel or Deselect")},
              {"1 – 9", Text::tr("Switch Clips in Preview")},
              {Text::tr("Arrows, WASD"), Text::tr("Steer in Playtest (Shift: slowly)")},
              {"R", Text::tr("Try Again in Playtest")}};
    collectShortcuts(window->findChild<QMenuBar*>()->actions(), rows);

    auto* sheet = new QDialog(window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(Text::tr("Shortcuts"));
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(20, 16, 20, 16);
    grid->setHorizontalSpacing(14);
    constexpr int columns = 3;
    const auto perColumn = static_cast<int>((rows.size() + columns - 1) / columns);
    for (int index = 0; index < rows.size(); ++index) {
        grid->addWidget(makeLabel(rows[index].first, "title"), index % perColumn, 2 * (index / perColumn),
                        Qt::AlignRight);
        grid->addWidget(makeLabel(rows[index].second, "dim"), index % perColumn, 2 * (index / perColumn) + 1);
    }
    sheet->show();
}

void showAbout(QWidget* window) {
    const QString about = Text::tr("<h3>ArcSketch %1</h3><p>Draw how things fly in 2D games.</p><p>Free under the MIT "
                                   "licence. Made with Qt %2.</p>")
                              .arg(ARCSKETCH_VERSION, qVersion());
    QMessageBox::about(window, Text::tr("About ArcSketch"), about + translationCredits().toHtmlEscaped());
}

} // namespace

void fillHelpMenu(QMenu* menu, QWidget* window) {
    ManualWindow::addEntries(menu, window);
    menu->addAction(
        makeAction(menu, {"shortcuts", Text::tr("&Shortcuts"), {}, {Qt::Key_F1}}, [window] { showShortcuts(window); }));
    menu->addAction(makeAction(menu, {"about", Text::tr("&About ArcSketch")}, [window] { showAbout(window); }));
}

} // namespace arcsketch
