#include "core/geometry/path_measure.h"
#include "core/sketch/shapes.h"
#include "tests/core/sketch/strokes.h"
#include "tests/support/test.h"

#include <numbers>

using namespace arcsketch;
using namespace arcsketch::test;
using std::numbers::pi;

namespace {

Trajectory make(const QString& key, Vec2 to, const std::vector<double>& values = {}) {
    return makeShape(*std::ranges::find(shapes(), key, &Shape::key), {}, to, values);
}

void checkFreeFlight(Vec2 to, double percent, double gravity) {
    const Trajectory lob = make("lob", to, {percent, gravity});
    QVERIFY(lob.motion == Motion::Keyed && lob.path.nodes.size() == 2);
    const PathMeasure measure(lob.path);
    const double seconds = measure.length() / lob.speed;
    COMPARE_NEAR(gravity * seconds * seconds / 8, length(to) * percent / 100, 1e-6);
    const Vec2 launch = to / seconds - Vec2{0, gravity * seconds / 2};
    for (int i = 0; i <= 200; ++i) {
        const double t = seconds * i / 200;
        const Vec2 body = measure.pointAt(measure.length() * valueAt(lob.progress, i / 200.0, 0.0));
        COMPARE_NEAR(distance(body, launch * t + Vec2{0, gravity * t * t / 2}), 0, 0.1);
    }
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT
private slots:
    void everyShapeMeetsBothEndsOfTheDrag() {
        const Vec2 from{40, 300}, to{-200, 100};
        for (const Shape& shape : shapes()) {
            const Path path = makeShape(shape, from, to).path;
            QVERIFY2(path.nodes.size() <= 13 && (shape.key == "zigzag" || kinksIn(path) == 0), qPrintable(shape.key));
            COMPARE_NEAR(distance(path.nodes.front().position, from), 0, 1e-9);
            COMPARE_NEAR(distanceTo(path, to), 0, 1e-6);
            QCOMPARE(makeShape(shape, from, from).path.nodes.size(), 1U);
        }
    }

    void everyParameterMattersOverItsWholeRange() {
        for (const Shape& shape : shapes()) {
            const Trajectory usual = makeShape(shape, {}, {300, 0});
            std::vector<double> values;
            for (const ShapeParameter& parameter : shape.parameters) {
                for (const double extreme : {-1e9, parameter.max}) {
                    values.push_back(extreme);
                    const Trajectory changed = makeShape(shape, {}, {300, 0}, values);
                    QVERIFY(std::isfinite(PathMeasure(changed.path).length()));
                    QVERIFY(changed != usual || parameter.initial == parameter.min);
                    values.pop_back();
                }
                values.push_back(parameter.initial);
            }
        }
    }

    void aLobFliesAsGravityHasIt() {
        for (const Vec2 to : {Vec2{600, 0}, {-900, 250}, {300, -500}, {0, 200}, {8, 100}, {5000, 0}}) {
            for (const double percent : {1.0, 35.0, 400.0}) {
                checkFreeFlight(to, percent, 900);
            }
        }
        QVERIFY(make("lob", {600, 0}).progress.size() <= 7);
    }

    void aWaveIsASine() {
        for (const double waves : {0.5, 3.0}) {
            const Path path = make("wave", {600, 0}, {waves, 100}).path;
            for (int x = 0; x <= 600; x += 5)
                COMPARE_NEAR(distanceTo(path, {1.0 * x, -100 * std::sin(2 * pi * waves * x / 600)}), 0, 0.1);
        }
    }

    void aZigzagHasStraightSides() {
        COMPARE_NEAR(PathMeasure(make("zigzag", {240, 0}, {2, 40}).path).length(), 8 * 50, 1e-6);
    }

    void aSpiralWidensEvenly() {
        const Path path = make("spiral", {300, 0}, {3, 0}).path;
        for (int degrees = 0; degrees <= 1080; degrees += 10)
            COMPARE_NEAR(distanceTo(path, unitAt(degrees) * (300.0 * degrees / 1080)), 0, 0.6);
    }

    void aCircleIsRound() {
        const Path path = make("circle", {200, 0}).path;
        QVERIFY(path.closed);
        for (int degrees = 0; degrees < 360; degrees += 10)
            COMPARE_NEAR(distanceTo(path, Vec2{100, 0} + unitAt(degrees) * 100), 0, 0.03);
    }

    void loopsAreAsWideAsAsked() {
        for (const char* key : {"circle", "eight", "boomerang"})
            COMPARE_POINT(boundsOf(make(key, {400, 0}, {50}).path).size(), 400, 200, 2);
        COMPARE_NEAR(distanceTo(make("eight", {400, 0}).path, {200, 0}), 0, 1e-6);
    }
};

ARCSKETCH_TEST(ShapesTest)
#include "shapes_test.moc"
