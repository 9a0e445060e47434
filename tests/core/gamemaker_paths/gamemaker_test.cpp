#include "core/geometry/path_measure.h"
#include "core/geometry/path_query.h"
#include "tests/core/importers/import_bench.h"

using namespace arcsketch;

namespace {

/// `points` are like "0,0,100 50,0,100".
QByteArray gmx(const QByteArray& points, int kind = 0, int closed = 0, int precision = 4) {
    return QString("<!-- generated -->\n<path>\n<kind>%1</kind>\n<closed>%2</closed>\n<precision>%3</precision>\n"
                   "<points>\n<point>%4</point>\n</points>\n</path>")
        .arg(kind)
        .arg(closed)
        .arg(precision)
        .arg(QString(points).replace(' ', "</point>\n<point>"))
        .toUtf8();
}

const QByteArray yy = R"({
  "closed": true, "kind": 0, "name": "swoop,]", "precision": 4,
  "parent": {"name": "clips",},
  "points": [
    {"speed":100.0,"x":0.0,"y":0.0,},
    {"speed":100.0,"x":30.0,"y":0.0,},
    {"speed":100.0,"x":30.0,"y":40.0,},
  ],
  "resourceType": "GMPath",
})";

double secondsOf(const Trajectory& trajectory) {
    return PathMeasure(trajectory.path).length() / trajectory.speed;
}

double distanceAt(const Trajectory& trajectory, double seconds) {
    return PathMeasure(trajectory.path).length() * valueAt(trajectory.progress, seconds / secondsOf(trajectory), 0.0);
}

} // namespace

class GameMakerTest : public QObject {
    Q_OBJECT

    test::ImportBench bench_{"dive.path.gmx"};

private slots:
    void everyFormatGivesTheSamePath() {
        const QByteArray xml = gmx("0,0,100 30,0,100 30,40,100", 0, -1);
        const QByteArray old = QByteArray(yy).replace("resourceType", "modelName").replace(",}", "}");
        QCOMPARE(bench_.project(yy).clipNames(), QStringList{"swoop,]"});
        QCOMPARE(bench_.project(xml).clipNames(), QStringList{"dive"});
        const Trajectory triangle = bench_.trajectories(xml).front();
        QVERIFY(triangle.path.closed && triangle.motion == Motion::Uniform && triangle.speed == 400);
        COMPARE_NEAR(PathMeasure(triangle.path).length(), 120, 1e-6);
        QVERIFY(bench_.trajectories(yy).front() == triangle && bench_.trajectories(old).front() == triangle);
        QVERIFY(bench_.readsAlikeWhenSavedAgain(yy) && bench_.readsAlikeWhenSavedAgain(xml));
    }

    void aSmoothPathIsASplineWithStraightLeads() {
        const Path path = bench_.path(gmx("0,0,100 200,0,100 200,200,100", 1));
        QCOMPARE(path.nodes.size(), 4U);
        COMPARE_POINT(path.at({0, 0.5}), 50, 0, 1e-9);
        COMPARE_POINT(path.at({1, 0.5}), 175, 25, 1e-9);
        COMPARE_POINT(path.nodes.back().position, 200, 200, 0);
        QVERIFY(isSmooth(path.nodes[1]) && isSmooth(path.nodes[2]));
        QCOMPARE(bench_.path(gmx("0,0,100 200,0,100", 1)).nodes.size(), 2U);
    }

    void aLoopStartsAtItsFirstHalvingPoint() {
        const QByteArray square = "0,0,100 512,0,100 512,512,100 0,512,100";
        const Path loop = bench_.path(gmx(square, 1, -1));
        QVERIFY(loop.closed && std::ranges::all_of(loop.nodes, isSmooth));
        COMPARE_POINT(loop.nodes[0].position, 256 + 31, 1, 1e-9); // 1/16 of the way round the first corner
    }

    void aLowPrecisionGivesTheEnginesPolyline() {
        const Path path = bench_.path(gmx("0,0,100 320,0,100 320,320,100", 1, 0, 2));
        const std::vector<Vec2> corners{{0, 0}, {230, 10}, {280, 40}, {310, 90}, {320, 320}};
        QVERIFY(std::ranges::equal(path.nodes, corners, {}, &Node::position));
        QCOMPARE(bench_.path(gmx("0,0,100 8,0,100 8,8,100", 1, 0, 3)).nodes.size(), 3U); // legs of 4 px stay whole
    }

    void speedIsLinearInDistance() {
        // After 200 px at 400 px/s, dv/ds = -0.8 per second: the speed decays exponentially to 80 px/s.
        const Trajectory dive = bench_.trajectories(gmx("0,0,100 100,0,100 200,0,100 600,0,20")).front();
        QCOMPARE(dive.motion, Motion::Keyed);
        QVERIFY(dive.progress.size() <= 8);
        COMPARE_NEAR(secondsOf(dive), 0.5 + std::log(5) / 0.8, 1e-6);
        for (int step = 0; step <= 50; ++step) {
            const double t = step * 0.05;
            COMPARE_NEAR(distanceAt(dive, t), t < 0.5 ? 400 * t : 200 + 500 * (1 - std::exp(-0.8 * (t - 0.5))), 0.15);
        }
    }

    void aRepeatedPointChangesSpeedAtOnce() {
        const Trajectory dash = bench_.trajectories(gmx("0,0,50 200,0,50 200,0,200 1000,0,200")).front();
        COMPARE_NEAR(secondsOf(dash), 2, 1e-6);
        COMPARE_NEAR(distanceAt(dash, 1.5), 600, 1e-3);
    }

    void theSettingsGiveFullSpeedOrAnotherMotion() {
        test::ImportBench bench{"a.yy", {.speed = 100}};
        const Trajectory even = bench.trajectories(gmx("0,0,50 200,0,50 200,90,50", 1)).front();
        QVERIFY(even.motion == Motion::Uniform && even.speed == 50 && even.progress.empty());
        bench.settings.motion = Motion::Eased;
        const Trajectory eased = bench.trajectories(gmx("0,0,50 200,0,10")).front();
        QVERIFY(eased.motion == Motion::Eased && eased.speed == 100);
    }

    void aStandstillIsACrawlWithAWarning() {
        COMPARE_NEAR(secondsOf(bench_.trajectories(gmx("0,0,0 396,0,100")).front()), std::log(100), 1e-6);
        VERIFY_CONTAINS(bench_.warned(), "between 1%");
    }

    void refusesWithThePlaceAndTheCause() {
        VERIFY_CONTAINS(bench_.error("<path><points/></path>"), "the path is empty");
        VERIFY_CONTAINS(bench_.error(gmx("5,5,100 5,5,100", 1, -1)), "the path is empty");
        VERIFY_CONTAINS(bench_.error("<room/>"), "not a GameMaker path");
        VERIFY_CONTAINS(bench_.error(R"({"resourceType": "GMObject",})"), "not a GameMaker path");
        VERIFY_CONTAINS(bench_.error(gmx("0,0,100 1,5,2,5,100")), "line 8: a point needs three numbers");
        VERIFY_CONTAINS(bench_.error(QByteArray(yy).replace("40.0", "null")), "line 7: expected a number, not null");
        VERIFY_CONTAINS(bench_.error(gmx("0,0,100 2e6,0,100")), "limit on coordinates");
        VERIFY_CONTAINS(bench_.error(QByteArray(100, '[')), "nested deeper");
        const QByteArray many = "[" + QByteArray("0,").repeated(200'000);
        VERIFY_CONTAINS(bench_.error(QByteArray(yy).replace("[", many)), "limit of 200,000 nodes");
    }
};

ARCSKETCH_TEST(GameMakerTest)
#include "gamemaker_test.moc"
