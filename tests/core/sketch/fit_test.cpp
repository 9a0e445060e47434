#include "core/base/limits.h"
#include "core/geometry/path_measure.h"
#include "tests/core/sketch/strokes.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// A wander with all that hands and devices do: rests, repeats, jitter, leaps, corners and reversals.
Stroke messyStroke(QRandomGenerator& random) {
    Stroke stroke;
    Vec2 position;
    double heading = 0, curl = 0, step = 3;
    const double jitter = random.bounded(3) * 1.5;
    for (int count = random.bounded(1, 120); count > 0; --count) {
        if (random.bounded(10) == 0)
            step = std::array{0.0, 0.2, 1.0, 4.0, 15.0, 90.0}[random.bounded(6)];
        if (random.bounded(10) == 0)
            curl = random.bounded(40.0) - 20;
        heading += random.bounded(25) == 0 ? 90 * random.bounded(1, 4) : curl;
        position += unitAt(heading) * step;
        const Vec2 seen = position + Vec2{random.bounded(1.0), random.bounded(1.0)} * jitter;
        stroke.push_back({count % 3 == 0 ? seen : Vec2{std::round(seen.x), std::round(seen.y)}});
    }
    return stroke;
}

void checkPromises(const Stroke& stroke, const FitOptions& options) {
    const auto [path, places] = fitStroke(stroke, options);
    QCOMPARE(places.size(), stroke.size());
    QVERIFY(std::ranges::is_sorted(places));
    QCOMPARE(path.nodes.front().position, stroke.front().position);
    for (std::size_t i = options.closed ? 0 : 1; i < path.segmentCount(); ++i)
        QVERIFY(path.nodes[i].corner || isSmooth(path.nodes[i]));
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const Vec2 onPath = path.segmentCount() > 0 ? path.at(places[i]) : path.nodes.front().position;
        QVERIFY(distance(onPath, stroke[i].position) <= options.smooth + 2 * options.spacing + 1e-6);
    }
    for (std::size_t i = 1; i < stroke.size() && path.segmentCount() > 0 && options.spacing == 0; ++i) {
        const Path gap{{{stroke[i - 1].position}, {stroke[i].position}}};
        const double reach = options.smooth + distance(stroke[i - 1].position, stroke[i].position) / 4;
        const double from = places[i - 1].segment == places[i].segment ? places[i - 1].u : 0;
        for (const double share : {0.25, 0.5, 0.75})
            QVERIFY(distanceTo(gap, path.at({places[i].segment, std::lerp(from, places[i].u, share)})) <= reach + 1e-6);
    }
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT
private slots:
    void everyStrokeIsFollowedWithinItsTolerance() {
        QRandomGenerator random(7);
        for (int round = 0; round < 600 && !QTest::currentTestFailed(); ++round) {
            checkPromises(messyStroke(random), {.smooth = std::array{0.0, 0.3, 2.0, 4.0, 40.0}[round % 5],
                                                .spacing = round % 7 == 0 ? 6.0 : 0,
                                                .closed = round % 3 == 0});
        }
    }

    void strokesThatGoNowhere() {
        QVERIFY(fitStroke({}, {}).path.nodes.empty());
        for (const bool closed : {false, true}) {
            QCOMPARE(fitStroke({{{3, 4}}, {{3, 4}}}, {.closed = closed}).path.nodes.size(), 1U);
            QCOMPARE(fitStroke({{{3, 4}}, {{3.1, 4}}, {{3, 4}}}, {.closed = closed}).path.nodes.size(), 1U);
            checkPromises({{{0, 0}}, {{50, 0}}}, {.closed = closed});
        }
    }

    void aLineIsOneSegmentAtAnyDensity() {
        for (const double gap : {600.0, 50.0, 0.1}) {
            const Path path = fitStroke(through({{0, 0}, {600, 0}}, gap), {}).path;
            QCOMPARE(path.nodes.size(), 2U);
            COMPARE_NEAR(PathMeasure(path).length(), 600, 1e-6);
        }
    }

    void aLongShakyLineIsOneSegment() {
        QRandomGenerator random(5);
        const Stroke stroke = sampled(2000, [&](double u) { return Vec2{4000 * u, random.bounded(1.0)}; });
        QCOMPARE(fitStroke(stroke, {}).path.nodes.size(), 2U);
    }

    void repeatedPointsDoNoHarm() {
        COMPARE_NEAR(PathMeasure(fitStroke({{{0, 0}}, {{50, 0}}, {{50, 0}}, {{100, 0}}}, {}).path).length(), 100, 1e-6);
    }

    void aClusterThrowsNoHandleOff() {
        const Stroke stroke{{{0, 0}}, {{100, 0}}, {{100.2, 0.1}}, {{99.9, 0}}, {{100.1, -0.1}}, {{200, 0}}};
        const Bounds bounds = boundsOf(fitStroke(stroke, {}).path);
        COMPARE_POINT(bounds.min, 0, 0, 0.5);
        COMPARE_POINT(bounds.max, 200, 0, 0.5);
    }

    void cornersAreKept() {
        const std::vector<Vec2> corners{{0, 0}, {100, 0}, {100, 100}, {200, 20}, {300, 40}, {210, 22}};
        for (const double gap : {1.0, 7.0, 30.0}) {
            const Path path = fitStroke(through(corners, gap), {}).path;
            QCOMPARE(path.nodes.size(), corners.size());
            for (std::size_t i = 1; i + 1 < corners.size(); ++i)
                QVERIFY(path.nodes[i].corner && distance(path.nodes[i].position, corners[i]) < 1.5);
        }
    }

    void aPolylineOfCornersAloneStaysStraight() {
        const Path path = fitStroke({{{0, 0}}, {{100, 0}}, {{100, 100}}, {{0, 100}}}, {}).path;
        COMPARE_NEAR(PathMeasure(path).length(), 300, 1e-6);
    }

    void roundThingsHaveNoCorners() {
        for (const double radius : {12.0, 40.0, 300.0}) {
            for (const int points : {10, 40, 400}) {
                const Path path =
                    fitStroke(sampled(points, [&](double u) { return unitAt(360 * u) * radius; }), {}).path;
                QCOMPARE(kinksIn(path), 0);
                QVERIFY(path.nodes.size() <= 5);
            }
        }
    }

    void aLoopClosesWithoutAKink() {
        for (const double degrees : {345.0, 360.0}) {
            const Path path = fitStroke(arc(100, degrees), {.closed = true}).path;
            QVERIFY(path.closed && path.nodes.size() <= 4);
            QCOMPARE(kinksIn(path), 0);
            COMPARE_NEAR(angleOf(path.nodes.front().out), 90, 6);
        }
    }

    void aLoopMayCloseOnACorner() {
        const Path path = fitStroke(through({{0, 0}, {100, 0}, {100, 100}, {0, 100}}), {.closed = true}).path;
        QCOMPARE(path.nodes.size(), 4U);
        QCOMPARE(kinksIn(path), 4);
    }

    void noSmoothingKeepsThePolylineThatSpacingLeaves() {
        const auto [path, places] = fitStroke(through({{0, 0}, {25, 0}}, 1), {.smooth = 0, .spacing = 9.5});
        QCOMPARE(path.nodes.size(), 4U);
        COMPARE_POINT(path.nodes[2].position, 20, 0, 1e-9);
        for (std::size_t i = 0; i < places.size(); ++i)
            COMPARE_POINT(path.at(places[i]), i, 0, 1e-6);
    }

    void refittingUndoesNodeEdits() {
        const Trajectory original = drawn(arc(100, 360), true);
        Trajectory edited = original;
        edited.path.nodes.pop_back();
        edited.nodesEdited = true;
        refit(edited);
        QCOMPARE(edited, original);
    }

    void theLongestStrokeFits() {
        const Stroke stroke =
            sampled(limits::strokePoints - 1, [](double u) { return Vec2{9000 * u, 80 * std::sin(60 * u)}; });
        const auto [path, places] = fitStroke(stroke, {});
        QVERIFY(path.nodes.size() < 30);
        for (std::size_t i = 0; i < stroke.size(); ++i)
            QVERIFY(distance(path.at(places[i]), stroke[i].position) <= 2);
    }
};

ARCSKETCH_TEST(FitTest)
#include "fit_test.moc"
