#include "app/timeline/bullets_lane.h"
#include "app/timeline/timeline.h"
#include "tests/app/editor/editor.h"

#include <QScrollBar>

using namespace arcsketch;
using namespace arcsketch::test;

class TimeViewTest : public QObject {
    Q_OBJECT

    /// "shot" takes 2000 ms, and "rings" fires 10 of it every 510 ms, 8 times.
    static constexpr auto clips = R"(
        {"name": "shot", "kind": "trajectory", "speed": 200, "nodes": [{"x": 100, "y": 200}, {"x": 500, "y": 200}],
         "events": [{"at": 0.5, "name": "half"}]},
        {"name": "rings", "kind": "volley", "clip": "shot", "count": 10, "waves": 8, "waveInterval": 510})";
    std::unique_ptr<Editor> editor_;

    Transport& transport() { return editor_->preview.transport(); }
    TimeView& view() { return editor_->window.findChild<Timeline*>()->view(); }
    LaneView* ruler() { return editor_->find<LaneView>("ruler"); }
    LaneView* events() { return editor_->find<LaneView>(QString("lane%1").arg(static_cast<int>(Lane::Events))); }

    void turnWheel(double time, QPoint angle, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent wheel({ruler()->xOfTime(time), 10}, {}, {}, angle, {}, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(ruler(), &wheel);
        editor_->settle();
    }
    void dragEvent(double to, Qt::KeyboardModifiers modifiers = {}) {
        const QPointF from(events()->xOfMoment(editor_->clip().events[0].at), 10), end(events()->xOfTime(to), 10);
        editor_->mouse(QTest::MousePress, events(), from, modifiers);
        editor_->mouse(QTest::MouseMove, events(), end, modifiers);
        editor_->mouse(QTest::MouseRelease, events(), end, modifiers);
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->load(clips);
    }
    void cleanup() { editor_.reset(); }

    void ctrlAndTheWheelZoomAtThePointer() {
        const double x = ruler()->xOfTime(1500);
        turnWheel(1500, {0, 240}, Qt::ControlModifier);
        COMPARE_NEAR(view().length(), 2000 / 1.25 / 1.25, 1e-6);
        COMPARE_NEAR(ruler()->xOfTime(1500), x, 1e-6);
        COMPARE_NEAR(events()->xOfTime(1500), x, 1e-6);
        turnWheel(1500, {0, -2400}, Qt::ControlModifier);
        QVERIFY(!view().isZoomed());
    }

    void keysAndButtonsZoomAboutThePlayhead() {
        transport().seek(1000);
        editor_->key(Qt::Key_Equal);
        editor_->clickOn("timeZoomInButton");
        QCOMPARE(view().start(), 750.0);
        QCOMPARE(view().length(), 500.0);
        editor_->key(Qt::Key_Minus);
        QCOMPARE(view().start(), 500.0);
        editor_->key(Qt::Key_0);
        QCOMPARE(view().length(), 2000.0);
        QVERIFY(!editor_->find("timeScrollBar")->isVisible());
        QCOMPARE(editor_->document.history().count(), 0);
    }

    void theWheelAndTheBarScrollWithinTheClip() {
        editor_->key(Qt::Key_Equal);
        turnWheel(0, {0, -120});
        COMPARE_NEAR(ruler()->xOfTime(view().start()) - ruler()->xOfTime(0), 60, 1e-6);
        turnWheel(0, {-12'000, 0});
        QCOMPARE(view().end(), 2000.0);
        auto* bar = editor_->find<QScrollBar>("timeScrollBar");
        editor_->dragIn(bar, {bar->width() * 0.75, 4}, {0, 4});
        QCOMPARE(view().start(), 0.0);
    }

    void thePageTurnsWithThePlayheadUnlessScrolledAway() {
        view().zoomBy(4, 0);
        transport().seek(600);
        QCOMPARE(view().start(), 575.0);
        view().scrollTo(1400);
        transport().seek(700);
        QCOMPARE(view().start(), 1400.0);
    }

    void eachClipKeepsItsZoom() {
        view().zoomBy(4, 1000);
        editor_->key(Qt::Key_PageDown);
        QVERIFY(!view().isZoomed());
        editor_->key(Qt::Key_PageUp);
        QCOMPARE(view().start(), 750.0);
        QCOMPARE(view().length(), 500.0);
    }

    void dragsSnapToFramesUnlessCtrlIsHeld() {
        view().zoomBy(4, 1000);
        dragEvent(1122);
        COMPARE_NEAR(editor_->baked().events[0].t, 67 * Transport::frame, 0.001);
        QVERIFY(editor_->baked().events[0].t <= 67 * Transport::frame); // or a game would fire it a frame late
        dragEvent(908, Qt::ControlModifier);
        COMPARE_NEAR(editor_->baked().events[0].t, 908, 1);
        editor_->mouse(QTest::MouseClick, ruler(), {ruler()->xOfTime(1022), 10});
        COMPARE_NEAR(transport().time(), 61 * Transport::frame, 0.001);
        editor_->mouse(QTest::MouseClick, ruler(), {ruler()->xOfTime(1125), 10}, Qt::ControlModifier);
        COMPARE_NEAR(transport().time(), 1125, 1);
    }

    void theEndIsReachedBetweenFrames() {
        editor_->type("duration", "1007");
        dragEvent(1007);
        QCOMPARE(editor_->clip().events[0].at, 1.0);
    }

    void bulletsAreCountedForAClipThatFires() {
        auto* graph = editor_->find<BulletsLane>("bulletsLane");
        QVERIFY(!graph->isVisible());
        editor_->key(Qt::Key_PageDown);
        QVERIFY(graph->isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(graph->peak(), 40U, 60'000); // four waves overlap
        editor_->type("count", "3");
        QTRY_COMPARE_WITH_TIMEOUT(graph->peak(), 12U, 60'000);
        view().zoomBy(view().length() / 400, 0);
        QTRY_COMPARE_WITH_TIMEOUT(graph->peak(), 3U, 60'000);
    }

    void aLoopIsCountedOnceTheStageHasFilledUp() {
        editor_->load(R"({"name": "stream", "kind": "volley", "clip": "shot", "count": 1, "waves": 2,
                          "waveInterval": 210, "after": "loop"},
            {"name": "shot", "kind": "trajectory", "duration": 2000, "nodes": [{"x": 0, "y": 0}, {"x": 500, "y": 0}]})");
        QTRY_COMPARE_WITH_TIMEOUT(editor_->find<BulletsLane>("bulletsLane")->peak(), 10U,
                                  60'000); // 2000 / 210, rounded up
    }
};

ARCSKETCH_TEST(TimeViewTest)
#include "time_view_test.moc"
