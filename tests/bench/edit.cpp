// Drags a node in the real main window (edit, bake, repaint) in projects of 1 and of 200 clips.
#include "app/style/theme.h"
#include "app/window/main_window.h"
#include "core/sketch/fit.h"
#include "tests/bench/stopwatch.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStandardPaths>

#include <malloc.h>

using namespace arcsketch;

namespace {

constexpr int movesPerDrag = 30;

Project projectOf(int clips) {
    Project project;
    for (int index = 0; index < clips; ++index) {
        Trajectory drawn;
        for (int point = 0; point < 300; ++point)
            drawn.stroke.edit().push_back(
                {{100.0 + 3.5 * point, 150 + 2.0 * index + 90 * std::sin(point / 22.0 + index)}, 8.0 * point});
        refit(drawn);
        project.clips.emplace_back(Clip{.name = QString("shot-%1").arg(index), .content = drawn});
    }
    return project;
}

class Editor {
public:
    explicit Editor(int clips) {
        window_.resize(1280, 720);
        window_.show();
        workspace_.file.startNew(projectOf(clips));
        workspace_.preview.transport().setPlaying(false);
        window_.stage().tools().choose(window_.stage().tools().nodes);
        QCoreApplication::processEvents();
    }

    /// From press to release, with all repainting after each event.
    void dragNode(int moves) {
        const Vec2 node = workspace_.document.content<Trajectory>()->path.nodes[1].position;
        const QPointF start = window_.stage().view().toScreen(node);
        const QPointF way(0, (downwards_ = !downwards_) ? 60 : -60);
        send(QEvent::MouseButtonPress, start, Qt::LeftButton);
        for (int move = 1; move <= moves; ++move)
            send(QEvent::MouseMove, start + way * move / moves, Qt::LeftButton);
        send(QEvent::MouseButtonRelease, start + way, Qt::NoButton);
    }

    int undoSteps() { return workspace_.document.history().count(); }

private:
    void send(QEvent::Type type, QPointF point, Qt::MouseButtons held) {
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
        QCoreApplication::sendEvent(&window_.stage(), &event);
        QCoreApplication::processEvents();
    }

    Workspace workspace_;
    MainWindow window_{workspace_};
    bool downwards_ = false;
};

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    theme::apply();
    Editor one(1), many(200);
    const std::vector<double> times =
        bench::medianTimes({[&] { one.dragNode(movesPerDrag); }, [&] { many.dragNode(movesPerDrag); }}, 21);
    std::printf("a move of a dragged node, press and release included\n  1 clip: %.2f ms\n  200 clips: %.2f ms\n",
                times[0] / movesPerDrag, times[1] / movesPerDrag);

    const double before = megabytesInUse();
    const int stepsBefore = many.undoSteps();
    for (int step = 0; step < 1000; ++step)
        many.dragNode(1);
    std::printf("%d undo steps among 200 clips add %.1f MB of heap\n", many.undoSteps() - stepsBefore,
                megabytesInUse() - before);
    bench::printRatio(times[1] / times[0]);
}
