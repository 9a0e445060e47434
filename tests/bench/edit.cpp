// Drags in the real main window, a move each 60 Hz frame, and times the window's thread by its processor time. That
// covers the edit, the panels and all painting there. Baking and the scenery are on other threads, so the delay until
// the stage has caught up with a move is given too.
#include "app/document/path_commands.h"
#include "app/style/theme.h"
#include "app/window/examples.h"
#include "app/window/main_window.h"
#include "core/edits/clip_edits.h"
#include "core/sketch/fit.h"
#include "tests/bench/stopwatch.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStandardPaths>

#include <ctime>
#include <malloc.h>

using namespace arcsketch;

namespace {

constexpr int movesPerDrag = 30;
constexpr int drags = 7;
constexpr QSize usualWindow{1280, 720};

double threadTime() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// A hand that goes round in loops across the stage.
Vec2 scribble(double point, double points) {
    return {200 + 850 * point / points + 90 * std::cos(point / 22), 360 + 200 * std::sin(point / 31)};
}

Project wavesOf(int clips) {
    Project project;
    for (int index = 0; index < clips; ++index) {
        Trajectory drawn;
        for (int point = 0; point < 300; ++point)
            drawn.stroke.edit().push_back(
                {{100.0 + 3.5 * point, 150.0 + index + 90 * std::sin(point / 22.0 + index)}, 8.0 * point});
        refit(drawn);
        project.clips.emplace_back(Clip{.name = QString("shot-%1").arg(index), .content = drawn});
    }
    return project;
}

/// The first clip is a step of a storyboard with 20 events, which each move retimes.
Project storyboardWithEvents() {
    Project project = wavesOf(10);
    Clip boss = storyboardOf("boss", project.clipNames());
    for (int index = 0; index < 20; ++index)
        boss.events.push_back({(index + 0.5) / 20, "fire"});
    project.clips.emplace_back(boss);
    return project;
}

Project asDrawn(int points) {
    Trajectory drawn{.motion = Motion::Drawn};
    for (int point = 0; point < points; ++point)
        drawn.stroke.edit().push_back({scribble(point, points), 8.0 * point});
    refit(drawn);
    return {{Clip{.name = "hand", .content = drawn}}};
}

/// It goes round its path 4,000 times.
Project slowToBake() {
    Project project = wavesOf(1);
    Trajectory& laps = *project.clips.front().edit().as<Trajectory>();
    laps.path.closed = true;
    laps.motion = Motion::Keyed;
    laps.progress = {{0, 0}, {1, 4000}};
    laps.duration = 3e6;
    return project;
}

struct Figures {
    double move = 0;    ///< ms of the window's thread, with a share of the press and the release
    double worst = 0;   ///< ms of it, for the slowest move
    double release = 0; ///< ms of it
    double delay = 0;   ///< ms by the clock; over a frame, it is only known to be so
};

class Editor {
public:
    explicit Editor(const Project& project, QSize size = usualWindow) {
        window_.resize(size);
        window_.show();
        workspace_.file.startNew(project);
        workspace_.preview.transport().setPlaying(false);
        QElapsedTimer baking;
        baking.start();
        while (workspace_.document.baker().isBusy() || !stage().isUpToDate())
            passFrame();
        firstBake = static_cast<double>(baking.elapsed());
    }

    double firstBake = 0; ///< ms

    Figures dragNode() {
        stage().tools().choose(stage().tools().nodes);
        return dragAbout([this] { return nodeOnScreen(); }, Qt::LeftButton);
    }

    Figures dragPath() {
        stage().tools().choose(stage().tools().transform);
        return dragAbout([this] { return stage().view().toScreen(selectedBounds(workspace_.document)->centre()); },
                         Qt::LeftButton);
    }

    Figures pan() {
        return dragAbout([this] { return QRectF(stage().rect()).center(); }, Qt::MiddleButton);
    }

    /// By its label in the inspector, far enough for each move to change it.
    Figures dragSpeedInside(const QString& pinned, double time, const QString& bullet) {
        workspace_.preview.pin({pinned});
        workspace_.document.selectClip(bullet);
        passFrame();
        workspace_.preview.transport().seek(time);
        const QList<QWidget*> labels = window_.findChildren<QWidget*>("speedLabel");
        const auto shown = std::ranges::find_if(labels, &QWidget::isVisible);
        if (shown == labels.end() || workspace_.preview.playhead() != time)
            qFatal("there is no speed to drag at that time");
        dragged_ = *shown;
        return dragAbout([] { return QPointF(10, 10); }, Qt::LeftButton, {8 * movesPerDrag, 0});
    }

    /// The moves that follow the first `points` of a stroke.
    Figures drawOn(int points) {
        const auto pointAt = [&](int index) { return stage().view().toScreen(scribble(index, points)); };
        send(QEvent::MouseButtonPress, pointAt(0), Qt::LeftButton);
        for (int index = 1; index < points; ++index)
            send(QEvent::MouseMove, pointAt(index), Qt::LeftButton);
        passFrame();
        const double start = threadTime();
        std::vector<double> delays;
        delays.reserve(movesPerDrag * drags);
        for (int index = 0; index < movesPerDrag * drags; ++index)
            delays.push_back(moveTo(pointAt(points + index), Qt::LeftButton));
        const double moved = threadTime();
        send(QEvent::MouseButtonRelease, pointAt(points), Qt::LeftButton);
        passFrame();
        return {(moved - start) / (movesPerDrag * drags), worstMove_, threadTime() - moved, median(delays)};
    }

    /// The MB of heap that this many more steps of undo take.
    double memoryOfUndo(int steps) {
        const auto inUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6; };
        const double before = inUse();
        for (int step = 0; step < steps; ++step) {
            const QPointF start = nodeOnScreen(), end = start + QPointF(0, step % 2 == 0 ? 60 : -60);
            send(QEvent::MouseButtonPress, start, Qt::LeftButton);
            send(QEvent::MouseMove, end, Qt::LeftButton);
            send(QEvent::MouseButtonRelease, end, Qt::LeftButton);
        }
        passFrame();
        return inUse() - before;
    }

private:
    StageView& stage() { return window_.stage(); }

    QPointF nodeOnScreen() {
        return stage().view().toScreen(workspace_.document.content<Trajectory>()->path.nodes[1].position);
    }

    /// There and back in turn. The figures are the medians of the drags.
    Figures dragAbout(const std::function<QPointF()>& findStart, Qt::MouseButton button, QPointF there = {0, 150}) {
        std::vector<double> moves, releases, delays;
        passFrame();
        for (int drag = 0; drag < drags; ++drag) {
            const QPointF start = findStart(), way = drag % 2 == 0 ? there : -there;
            const double began = threadTime();
            send(QEvent::MouseButtonPress, start, button);
            for (int move = 1; move <= movesPerDrag; ++move)
                delays.push_back(moveTo(start + way * move / movesPerDrag, button));
            const double moved = threadTime();
            send(QEvent::MouseButtonRelease, start + way, button);
            passFrame();
            passFrame();
            releases.push_back(threadTime() - moved);
            moves.push_back((threadTime() - began) / movesPerDrag);
        }
        if (button == Qt::LeftButton && workspace_.document.history().count() != drags)
            qFatal("a drag edited nothing");
        return {median(moves), worstMove_, median(releases), median(delays)};
    }

    double moveTo(QPointF point, Qt::MouseButton button) {
        const double start = threadTime();
        QElapsedTimer clock;
        clock.start();
        send(QEvent::MouseMove, point, button);
        const double sent = static_cast<double>(clock.nsecsElapsed()) / 1e6, delay = sent + passFrame();
        worstMove_ = std::max(worstMove_, threadTime() - start);
        return delay;
    }

    void send(QEvent::Type type, QPointF point, Qt::MouseButton button) {
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QCoreApplication::sendEvent(dragged_, &event);
    }

    /// Returns when, within the frame, the stage had caught up and was painted.
    double passFrame() {
        QElapsedTimer clock;
        clock.start();
        QTimer frame;
        frame.setTimerType(Qt::PreciseTimer);
        frame.setSingleShot(true);
        frame.start(static_cast<int>(Transport::frame));
        double delay = INFINITY;
        for (QCoreApplication::processEvents(); frame.isActive();
             QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
            const Document& document = workspace_.document;
            if (std::isinf(delay) && stage().isUpToDate() &&
                (!document.clip() || document.baker().isCurrent(document.clip()->name))) {
                QCoreApplication::sendPostedEvents(); // the repaint
                delay = static_cast<double>(clock.nsecsElapsed()) / 1e6;
            }
        }
        return delay;
    }

    double worstMove_ = 0;
    Workspace workspace_;
    MainWindow window_{workspace_};
    QWidget* dragged_ = &window_.stage();
};

double print(const char* name, const Figures& figures) {
    std::printf("%-58s %6.2f %8.2f %8.2f ", name, figures.move, figures.worst, figures.release);
    std::isinf(figures.delay) ? std::printf("%8s\n", "later") : std::printf("%8.1f\n", figures.delay);
    return figures.move;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    theme::apply();
    std::printf("%-58s %6s %8s %8s %8s\n", "ms, in a window of 1280 x 720", "a move", "slowest", "release", "shown in");
    const double one = print("a node of the only clip", Editor(wavesOf(1)).dragNode());
    std::vector<double> others{
        print("a node of a step, in a storyboard with 20 events", Editor(storyboardWithEvents()).dragNode()),
        print("an \"As drawn\" path of 2,000 points", Editor(asDrawn(2000)).dragPath()),
        print("a node of that path", Editor(asDrawn(2000)).dragNode()),
        print("panning among 500 clips", Editor(wavesOf(500)).pan()),
        print("drawing on from the 6,000th point", Editor(Project()).drawOn(6000)),
        print("a bullet's speed, in a 60 s stage pinned at 45 s",
              Editor(Example{.file = "17-stage.arcsketch"}.load()).dragSpeedInside("stage", 45'000, "pellet"))};
    double undoMemory = 0;
    {
        Editor many(wavesOf(500));
        others.push_back(print("a node among 500 clips", many.dragNode()));
        undoMemory = many.memoryOfUndo(1000);
    }
    {
        Editor slow(slowToBake());
        const QString name = QString("a node of a clip whose bake takes %1 s").arg(slow.firstBake / 1000, 0, 'f', 1);
        others.push_back(print(qPrintable(name), slow.dragNode()));
    }
    std::printf("larger, and not in the ratio\n");
    print("an \"As drawn\" path of 20,000 points", Editor(asDrawn(20'000)).dragPath());
    print("panning among 500 clips, in a window of 3840 x 2160", Editor(wavesOf(500), {3840, 2160}).pan());
    std::printf("1,000 steps of undo among 500 clips add %.1f MB of heap\n", undoMemory);
    bench::printRatio(std::ranges::max(others) / one);
}
