#include "core/geometry/path_measure.h"
#include "tests/core/bake/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

class PathMeasureTest : public QObject {
    Q_OBJECT
private slots:
    void measuresAParabola() {
        // y = x² / 300 from x = 0 to 300.
        const PathMeasure measure({{{{0, 0}, {}, {100, 0}}, {{300, 300}, {-100, -200}}}});
        for (const double x : {0.0, 1.0, 77.0, 150.0, 300.0}) {
            const double slope = x / 150, along = 75 * (slope * std::hypot(1, slope) + std::asinh(slope));
            COMPARE_NEAR(measure.distanceAt(0, x / 300), along, 1e-6);
            COMPARE_POINT(measure.pointAt(along), x, x * x / 300, 1e-6);
            COMPARE_NEAR(angleOf(measure.tangentAt(along)), toDegrees(std::atan(slope)), 1e-6);
        }
    }

    void measuresThroughACusp() {
        const PathMeasure measure({{{{0, 0}, {}, {100, 100}}, {{100, 0}, {-100, 100}}}});
        COMPARE_NEAR(measure.length(), 100 * (2 * std::sqrt(2) - 1), 1e-6);
        COMPARE_POINT(measure.pointAt(measure.length() / 2), 50, 75, 1e-6);
    }

    void skipsSegmentsWithoutLength() {
        const PathMeasure measure(polyline({{0, 0}, {0, 0}, {0, 50}, {0, 50}, {50, 50}, {50, 50}}));
        COMPARE_NEAR(measure.length(), 100, 1e-9);
        COMPARE_NEAR(measure.distanceAt(2, 0.5), 50, 1e-9);
        COMPARE_POINT(measure.tangentAt(-5), 0, 1, 0);
        COMPARE_POINT(measure.tangentAt(500), 1, 0, 0);
    }

    void aPathWithoutLengthIsItsFirstNode() {
        COMPARE_POINT(PathMeasure({}).pointAt(3), 0, 0, 0);
        COMPARE_POINT(PathMeasure(polyline({{4, 5}, {4, 5}})).pointAt(3), 4, 5, 0);
    }
};

ARCSKETCH_TEST(PathMeasureTest)
#include "path_measure_test.moc"
