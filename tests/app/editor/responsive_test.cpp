#include "app/timeline/marker_lane.h"
#include "app/timeline/speed_lane.h"
#include "app/timeline/steps_lane.h"
#include "tests/app/editor/editor.h"
#include "tests/support/errors.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QTcpSocket>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr int patience = 120'000; // ms, for a sanitizer on a busy machine

/// With a speed of 1 for "shot", "wobbly" takes seconds to bake.
constexpr auto wobble = R"(
    {"name": "shot", "kind": "trajectory", "nodes": [{"x": 100, "y": 300, "out": [150, -300]}, {"x": 1100, "y": 300}]},
    {"name": "wobbly", "kind": "storyboard", "steps": [{"clips": ["shot", "wobble"]}]},
    {"name": "wobble", "kind": "trajectory", "after": "pingpong", "motion": "eased", "easing": "inOutSine",
     "duration": 50, "nodes": [{"x": 0, "y": 0}, {"x": 0, "y": 40}]})";

} // namespace

class ResponsiveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    void startSlowBake() {
        editor_->waitsForBakes = false;
        editor_->type("speed", "1");
        QTRY_VERIFY_WITH_TIMEOUT(editor_->find("bakeIndicator")->isVisible(), patience);
    }

    /// Holds the item at `point`, presses Delete, and drags on.
    void deleteWhileHolding(QWidget* lane, QPointF point) {
        const Project before = editor_->document.project();
        editor_->mouse(QTest::MousePress, lane, point);
        QVERIFY(editor_->document.selection().item);
        editor_->key(Qt::Key_Delete);
        QVERIFY(editor_->document.project() == before);
        editor_->mouse(QTest::MouseMove, lane, point - QPointF(200, 0));
        editor_->key(Qt::Key_Z, Qt::ControlModifier);
        editor_->mouse(QTest::MouseRelease, lane, point - QPointF(200, 0));
        QVERIFY(editor_->document.project() != before);
        QCOMPARE(editor_->document.history().count(), 1);
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->load(wobble);
    }
    void cleanup() { editor_.reset(); }

    void aSlowBakeShowsProgressWhileTheLastResultPlays() {
        const double quick = editor_->document.baked("wobbly").clip->duration;
        startSlowBake();
        QVERIFY(editor_->baked().duration > 1e6);
        VERIFY_CONTAINS(editor_->find("bakeIndicator")->findChild<QLabel*>()->text(), "wobbly");
        editor_->document.selectClip("wobbly");
        QTRY_VERIFY(!editor_->preview.isBehind());
        QCOMPARE(editor_->baked().duration, quick);
        QCOMPARE(editor_->bodiesAt(100).size(), 1U);

        editor_->waitsForBakes = true;
        editor_->trigger("undo");
        QCOMPARE(editor_->document.baked("wobbly").clip->duration, quick);
        QVERIFY(!editor_->find("bakeIndicator")->isVisible());
    }

    void keysQueuedBehindAClickReplaceTheNumber() {
        startSlowBake();
        QWidget* text = editor_->find("speed")->findChild<QLineEdit*>();
        const QPoint point = text->mapTo(&editor_->window, QPoint(text->width() - 4, 8));
        // With no turn of the event loop in between, as when they have waited.
        text->parentWidget()->setFocus(Qt::MouseFocusReason);
        for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent click(type, text->mapFrom(&editor_->window, point), point, Qt::LeftButton,
                              type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
            QCoreApplication::sendEvent(text, &click);
        }
        for (const QChar digit : QString("600")) {
            QKeyEvent key(QEvent::KeyPress, digit.unicode(), {}, digit);
            QCoreApplication::sendEvent(text->parentWidget(), &key);
        }
        editor_->key(Qt::Key_Return);
        QCOMPARE(editor_->trajectory().speed, 600);
    }

    void gamesNeverGetAStaleBake() {
        editor_->window.link().listen(0);
        QTcpSocket game;
        game.connectToHost(QHostAddress::LocalHost, editor_->window.link().port());
        QTRY_VERIFY_WITH_TIMEOUT(game.canReadLine(), patience);
        game.readLine();
        startSlowBake();
        QVERIFY(!game.canReadLine());
        editor_->waitsForBakes = true;
        editor_->type("speed", "600");
        QTRY_VERIFY_WITH_TIMEOUT(game.canReadLine(), patience);
        const QByteArray duration = "\"duration\":" + QByteArray::number(editor_->baked().duration, 'g', 12);
        QCOMPARE(game.readLine().replace(" ", "").count(duration), 2); // of "shot" and of "wobbly"
    }

    void aRenameKeepsThePlayhead() {
        editor_->preview.transport().seek(700);
        editor_->type("ownName", "arc");
        QCOMPARE(editor_->preview.playhead(), 700);
        QCOMPARE(editor_->baked().name, "arc");
    }

    void aMinimisedWindowStopsPlayingUntilItIsBack() {
        Transport& transport = editor_->preview.transport();
        transport.setPlaying(true);
        editor_->window.showMinimized();
        const QSignalSpy ticks(&transport, &Transport::moved);
        QTest::qWait(100);
        QCOMPARE(ticks.size(), 0);
        QVERIFY(transport.isPlaying());
        editor_->window.showNormal();
        QTRY_VERIFY(!ticks.isEmpty());
    }

    void aPanShowsTheOtherClipsAtOnce() {
        StageView& stage = editor_->window.stage();
        const QImage before = stage.grab().toImage();
        stage.view().panBy({30, 10});
        const QImage standIn = stage.grab().toImage();
        QCOMPARE(standIn.copy(30, 10, 500, 300), before.copy(0, 0, 500, 300));
        editor_->settle();
        QCOMPARE(stage.grab().toImage().copy(500, 0, 100, 10), standIn.copy(500, 0, 100, 10)); // the bare ground
    }

    void noKeyTakesAnEventFromUnderThePointer() {
        editor_->loadPath(R"({"x": 0, "y": 0}, {"x": 400, "y": 0})", R"("events": [{"at": 0.9, "name": "hit"}])");
        auto* lane = editor_->find<MarkerLane>(QString("lane%1").arg(static_cast<int>(Lane::Events)));
        deleteWhileHolding(lane, {lane->xOfMoment(0.9), 10});
    }

    void noKeyTakesAStageFromUnderThePointer() {
        editor_->loadPath(R"({"x": 0, "y": 0}, {"x": 400, "y": 0})",
                          R"("motion": "keyed", "progress": [{"at": 0, "value": 0}, {"at": 1, "value": 1}])");
        auto* lane = editor_->find<SpeedLane>("speedLane");
        deleteWhileHolding(lane, lane->positionOf({1, 1}));
    }

    void noKeyTakesAStepFromUnderThePointer() {
        editor_->load(
            R"({"name": "both", "kind": "storyboard", "steps": [{"clips": ["a"]}, {"clips": ["a"], "rate": 9}]},
                         {"name": "a", "kind": "trajectory"})");
        auto* lane = editor_->find<StepsLane>("stepsLane");
        deleteWhileHolding(lane, lane->blocks()[1].center() - QPointF(0, -8));
    }

    void aChangeFromOutsideCancelsAGesture() {
        editor_->trigger("nodeTool");
        editor_->mouse(QTest::MousePress, {100, 300});
        editor_->mouse(QTest::MouseMove, {150, 300});
        editor_->workspace.file.startNew();
        editor_->mouse(QTest::MouseMove, {170, 300});
        editor_->mouse(QTest::MouseRelease, {170, 300});
        QVERIFY(editor_->clipNames().isEmpty() && !editor_->document.isDragging());
    }

    void brokenVolleysAreMendedOneByOne() {
        editor_->load(R"({"name": "one", "kind": "volley", "clip": "gone"}, {"name": "shot", "kind": "trajectory"},
                         {"name": "two", "kind": "volley", "clip": "gone"})");
        editor_->choose("clip", "shot");
        QCOMPARE(editor_->notice(), "");
        QCOMPARE(editor_->baked().spawns.size(), 5U);
    }

    void aNameThatCannotBeSavedIsRefusedWhenTyped() {
        auto* field = editor_->find<QLineEdit>("ownName");
        field->setFocus();
        field->insert(QString(4096, 'x'));
        editor_->key(Qt::Key_Return);
        VERIFY_CONTAINS(editor_->notice(), "4,096 characters");
        QCOMPARE(editor_->clip().name, "shot");
    }
};

ARCSKETCH_TEST(ResponsiveTest)
#include "responsive_test.moc"
