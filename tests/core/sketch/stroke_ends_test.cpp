#include "core/sketch/stroke_ends.h"
#include "tests/core/sketch/strokes.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

class StrokeEndsTest : public QObject {
    Q_OBJECT
private slots:
    void hooksAtBothEndsAreTrimmed() {
        Stroke stroke = through({{4, 8}, {0, 0}, {300, 0}, {298, -9}}, 2);
        trimHooks(stroke, 12);
        COMPARE_POINT(stroke.front().position, 0, 0, 2.1);
        COMPARE_POINT(stroke.back().position, 300, 0, 2.1);
        QCOMPARE(stroke.front().time, 0.0);
        const Path path = fitStroke(stroke, {.smooth = 4}).path;
        COMPARE_NEAR(angleOf(path.nodes.front().out), 0, 1);
    }

    void whatWasMeantIsKept() {
        for (const Stroke& meant : {through({{0, 40}, {0, 0}, {300, 0}}), arc(15, 720), arc(200, 90),
                                    through({{0, 8}, {0, 0}, {20, 0}}), Stroke{{{1, 1}}}}) {
            Stroke stroke = meant;
            trimHooks(stroke, 12);
            QCOMPARE(stroke, meant);
        }
    }

    void aLoopThatFallsShortOrRunsOverIsClosed() {
        for (const double degrees : {354.0, 360.0, 384.0}) {
            Stroke stroke = arc(100, degrees);
            QVERIFY(closeIfLoop(stroke, 16));
            QCOMPARE(stroke.back().position, stroke.front().position);
            const Path path = fitStroke(stroke, {.smooth = 4, .closed = true}).path;
            QCOMPARE(kinksIn(path), 0);
            for (int angle = 0; angle < 360; angle += 10)
                QVERIFY(distanceTo(path, unitAt(angle) * 100) < 7);
        }
    }

    void otherStrokesStayOpen() {
        for (const Stroke& meant : {arc(100, 330), arc(100, 450), arc(8, 360), through({{0, 0}, {14, 0}})}) {
            Stroke stroke = meant;
            QVERIFY(!closeIfLoop(stroke, 16));
            QCOMPARE(stroke, meant);
        }
    }
};

ARCSKETCH_TEST(StrokeEndsTest)
#include "stroke_ends_test.moc"
