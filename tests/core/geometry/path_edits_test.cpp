#include "core/geometry/path_edits.h"
#include "core/geometry/path_query.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace arcsketch;

namespace {

/// M0,0 C0,100 100,100 100,0
Path arch() {
    return {{{.out = {0, 100}}, {.position = {100, 0}, .in = {0, 100}}}};
}

Path polyline(std::initializer_list<Vec2> points) {
    Path path;
    for (const Vec2 point : points)
        path.nodes.push_back({point});
    return path;
}

Path randomPath(QRandomGenerator& random, bool closed) {
    const auto point = [&] { return Vec2{random.bounded(400.0) - 200, random.bounded(400.0) - 200}; };
    Path path{.closed = closed};
    for (int count = random.bounded(2, 6); count > 0; --count)
        path.nodes.push_back({point(), point(), point()});
    return path;
}

} // namespace

class PathEditsTest : public QObject {
    Q_OBJECT
private slots:
    void aClickPicksTheSegmentUnderIt() {
        const auto nearest = nearestPoint(polyline({{0, 0}, {0, 200}, {100, 100}, {0, 100}, {-100, 0}}), {50, 150});
        QCOMPARE(nearest->place.segment, 1U);
        COMPARE_NEAR(nearest->place.u, 0.5, 1e-6);
        COMPARE_NEAR(nearest->distance, 0, 1e-6);
        QVERIFY(!nearestPoint(polyline({{1, 1}}), {}));
    }

    void noSampleIsNearerThanTheNearestOrOutsideTheBounds() {
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            const Path path = randomPath(random, round % 2 == 0);
            const Vec2 point{random.bounded(300.0), random.bounded(300.0)};
            const double least = nearestPoint(path, point)->distance;
            const Bounds bounds = boundsOf(path);
            for (std::size_t i = 0; i < 100 * path.segmentCount(); ++i) {
                const Vec2 sample = path.at({i / 100, (i % 100) / 99.0});
                QVERIFY(distance(sample, point) >= least - 1e-6);
                const Vec2 offset = sample - bounds.centre();
                QVERIFY(std::abs(offset.x) <= bounds.size().x / 2 + 1e-9 &&
                        std::abs(offset.y) <= bounds.size().y / 2 + 1e-9);
            }
        }
    }

    void boundsFollowTheCurveNotItsHandles() { COMPARE_POINT(boundsOf(arch()).max, 100, 75, 1e-9); }

    void insertingKeepsTheCurve() {
        Path path = arch();
        QCOMPARE(insertNode(path, {0, 0.5}), 1U);
        COMPARE_POINT(path.nodes[1].position, 50, 75, 1e-9);
        QVERIFY(isSmooth(path.nodes[1]));
        for (int i = 0; i < 20; ++i)
            COMPARE_NEAR(distance(path.at({i / 10U, i % 10 / 10.0}), arch().at({0, i / 20.0})), 0, 1e-9);
        QCOMPARE(insertNode(path, {1, 1}), 2U);
        QCOMPARE(path.nodes.size(), 3U);
    }

    void insertingKeepsAPolylineStraight() {
        Path path = polyline({{0, 0}, {100, 0}});
        insertNode(path, {0, 0.5});
        QCOMPARE(path, polyline({{0, 0}, {50, 0}, {100, 0}}));
    }

    void smoothAndCorner() {
        Path path = polyline({{0, 0}, {90, 0}, {90, 30}});
        makeSmooth(path, 1);
        Node& node = path.nodes[1];
        QVERIFY(isSmooth(node));
        COMPARE_NEAR(angleOf(node.out), 45, 1e-9);
        moveHandle(node, Handle::Out, {0, 5});
        COMPARE_POINT(node.in, 0, -30, 1e-9);

        makeCorner(path, 1);
        moveHandle(node, Handle::Out, {5, 0});
        COMPARE_POINT(node.in, 0, -30, 1e-9);
        makeCorner(path, 1);
        QVERIFY(node.in == Vec2{} && node.out == Vec2{});
    }

    void aHairpinCanBeMadeSmooth() {
        Path path = polyline({{0, 0}, {90, 0}, {0, 0}});
        makeSmooth(path, 1);
        QVERIFY(isSmooth(path.nodes[1]));
    }

    void closingJoinsOrMergesTheEnds() {
        Path path = arch();
        closePath(path);
        QCOMPARE(path.segmentCount(), 2U);
        QVERIFY(isSmooth(path.nodes[0]) && isSmooth(path.nodes[1]));

        const Path closed = path;
        closePath(path);
        QCOMPARE(path, closed);
        path.nodes[0].in = {-7, 9};
        const Path edited = path;
        path.closed = false;
        closePath(path);
        QCOMPARE(path, edited);
    }

    void reversingRetracesTheCurve() {
        QRandomGenerator random(2);
        for (const bool closed : {false, true}) {
            const Path path = randomPath(random, closed);
            Path back = path;
            reverse(back);
            for (std::size_t i = 0; i < path.segmentCount(); ++i)
                COMPARE_NEAR(distance(path.at({i, 0.3}), back.at({path.segmentCount() - 1 - i, 0.7})), 0, 1e-9);
        }
    }

    void aMirrorTurnsTheHeading() {
        Path path{{{.out = {10, 10}}, {{100, 100}}}};
        transform(path, Affine::scaling({-1, 1}, {}));
        COMPARE_POINT(path.nodes[1].position, -100, 100, 0);
        COMPARE_NEAR(angleOf(path.nodes[0].out), 135, 1e-9);
    }

    void aSliceIsPartOfTheCurve() {
        const Path part = slice(arch(), {0, 0.2}, {0, 0.6});
        for (const double u : {0.0, 0.5, 1.0})
            COMPARE_NEAR(distance(part.at({0, u}), arch().at({0, 0.2 + 0.4 * u})), 0, 1e-9);
    }
};

ARCSKETCH_TEST(PathEditsTest)
#include "path_edits_test.moc"
