#include "core/edits/draw_over.h"
#include "core/geometry/path_measure.h"
#include "core/sketch/stroke_edits.h"
#include "tests/core/sketch/strokes.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

#include <numbers>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Trajectory line() {
    return drawn(through({{0, 0}, {600, 0}}));
}

/// From `from` to `to`, bulging to the left of its way by `height`.
Stroke bump(Vec2 from, Vec2 to, double height) {
    const Vec2 side = rotated(normalized(to - from), -90);
    return sampled(80, [&](double u) { return lerp(from, to, u) + side * (height * std::sin(std::numbers::pi * u)); });
}

} // namespace

/// Each test runs with its stroke drawn both ways.
class DrawOverTest : public QObject {
    Q_OBJECT

    static Trajectory drawnOver(Trajectory trajectory, const Stroke& stroke) {
        QFETCH_GLOBAL(bool, backwards);
        drawOver(trajectory, backwards ? reversed(stroke) : stroke, 2, 12);
        return trajectory;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("backwards");
        QTest::newRow("forwards") << false;
        QTest::newRow("backwards") << true;
    }

    void replacesThePartThatItCovers() {
        Trajectory result = drawnOver(line(), bump({200, 5}, {400, -4}, 80));
        QVERIFY(result.nodesEdited);
        QCOMPARE(kinksIn(result.path), 0);
        QVERIFY(std::ranges::is_sorted(*result.stroke, {}, &StrokePoint::time));
        for (int pass = 0; pass < 2; ++pass, refit(result)) {
            COMPARE_POINT(result.path.nodes.front().position, 0, 0, 0);
            COMPARE_POINT(result.path.nodes.back().position, 600, 0, 0);
            QVERIFY(distanceTo(result.path, {300, -80}) < 3 && distanceTo(result.path, {300, 0}) > 50);
            QVERIFY(distanceTo(result.path, {100, 0}) < 2 && distanceTo(result.path, {500, 0}) < 2);
        }
    }

    void extendsEitherEnd() {
        const Path longer = drawnOver(line(), through({{604, 3}, {750, 100}})).path;
        COMPARE_POINT(longer.nodes.front().position, 0, 0, 0);
        QVERIFY(distanceTo(longer, {600, 0}) > 1); // the join is rounded
        COMPARE_POINT(longer.nodes.back().position, 750, 100, 0);
        QCOMPARE(kinksIn(longer), 0);

        const Path earlier = drawnOver(line(), through({{-3, 3}, {-150, 100}})).path;
        COMPARE_POINT(earlier.nodes.front().position, -150, 100, 0);
        COMPARE_POINT(earlier.nodes.back().position, 600, 0, 0);
        QCOMPARE(kinksIn(earlier), 0);
    }

    void aBranchReplacesTheRestOfItsWay() {
        const Path onward = drawnOver(line(), through({{300, 0}, {500, 150}})).path;
        COMPARE_POINT(onward.nodes.front().position, 0, 0, 0);
        COMPARE_POINT(onward.nodes.back().position, 500, 150, 0);

        const Path back = drawnOver(line(), through({{300, 0}, {100, 150}})).path;
        COMPARE_POINT(back.nodes.front().position, 100, 150, 0);
        COMPARE_POINT(back.nodes.back().position, 600, 0, 0);
    }

    void insertsALoopTheLoop() {
        const Stroke loop = sampled(90, [](double u) { return Vec2{300, -60} + unitAt(90 - 370 * u) * 60; });
        const Path path = drawnOver(line(), loop).path;
        QCOMPARE(kinksIn(path), 0);
        COMPARE_NEAR(PathMeasure(path).length(), 600 + 120 * std::numbers::pi, 12);
    }

    void aLoopStaysClosedAndKeepsItsWayRound() {
        for (const double middle : {0.0, 180.0}) { // over its first node, and clear of it
            const Stroke stroke = bump(unitAt(middle - 40) * 100, unitAt(middle + 40) * 100, 70);
            const Path path = drawnOver(drawn(arc(100, 360), true), stroke).path;
            QVERIFY(path.closed);
            QCOMPARE(kinksIn(path), 0);
            QVERIFY(distanceTo(path, stroke[40].position) < 3 && distanceTo(path, unitAt(middle + 180) * 100) < 3);
            QVERIFY(cross(path.nodes.front().position, path.nodes.front().out) > 0);
        }
    }

    void fromEndToEndOutwardsItClosesThePath() {
        const Path path =
            drawnOver(drawn(arc(100, 180)), sampled(60, [](double u) { return unitAt(180 + 180 * u) * 100; })).path;
        QVERIFY(path.closed);
        QCOMPARE(kinksIn(path), 0);
        COMPARE_NEAR(PathMeasure(path).length(), 200 * std::numbers::pi, 8);
    }

    void aMissChangesNothing() { QCOMPARE(drawnOver(line(), through({{0, 50}, {600, 50}})), line()); }

    void anyStrokeLeavesASoundPath() {
        QRandomGenerator random(3);
        for (int round = 0; round < 40; ++round) {
            Trajectory trajectory = drawn(arc(100, 270), round % 2 == 0);
            for (int edit = 0; edit < 4; ++edit) {
                const PathMeasure measure(trajectory.path);
                const auto near = [&] {
                    return measure.pointAt((random.bounded(1.4) - 0.2) * measure.length()) +
                           unitAt(random.bounded(360)) * random.bounded(16.0);
                };
                const Vec2 from = near(), to = near();
                trajectory = drawnOver(trajectory, bump(from, to, random.bounded(90)));
                QVERIFY(trajectory.path.segmentCount() > 0 && std::isfinite(PathMeasure(trajectory.path).length()));
                QVERIFY(std::ranges::is_sorted(*trajectory.stroke, {}, &StrokePoint::time));
            }
        }
    }
};

ARCSKETCH_TEST(DrawOverTest)
#include "draw_over_test.moc"
