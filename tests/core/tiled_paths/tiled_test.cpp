#include "core/geometry/path_measure.h"
#include "tests/core/importers/import_bench.h"

#include <numbers>

using namespace arcsketch;

namespace {

QByteArray tmx(const QByteArray& layers, const QByteArray& orientation = "orthogonal") {
    return "<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='" + orientation +
           "' width='8' height='10' tilewidth='64' tileheight='16'>\n" + layers + "\n</map>\n";
}

QByteArray layer(const QByteArray& objects) {
    return "<objectgroup>" + objects + "</objectgroup>";
}

const QByteArray caveXml =
    tmx(R"(<tileset><tile><objectgroup><object><polygon points="0,0 9,0 9,9"/></object></objectgroup></tile></tileset>
<group offsetx="100" offsety="10"><objectgroup offsety="5">
 <object name="bat" x="20" y="30" rotation="90"><polyline points="0,0 40,0
   40,10"/></object>
 <object x="1" y="2" width="5" height="5"/>
 <object name="bat"><polygon points="0,0 30,0 30,40"/></object>
 <object x="10" width="80" height="80"><ellipse/></object>
</objectgroup></group>)");

const QByteArray caveJson = R"({"orientation": "orthogonal", "height": 10, "tilewidth": 64, "tileheight": 16,
"tilesets": [{"tiles": [{"objectgroup": {"objects": [{"ellipse": true, "width": 9, "height": 9}]}}]}],
"layers": [{"offsetx": 100, "offsety": 10, "layers": [{"offsety": 5, "objects": [
 {"name": "bat", "x": 20, "y": 30, "rotation": 90, "polyline": [{"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": 40, "y": 10}]},
 {"x": 1, "y": 2, "width": 5, "height": 5, "ellipse": false},
 {"name": "bat", "polygon": [{"x": 0, "y": 0}, {"x": 30, "y": 0}, {"x": 30, "y": 40}]},
 {"name": "", "x": 10, "width": 80, "height": 80, "ellipse": true}]}]}]})";

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    test::ImportBench bench_{"cave.tmx"};

private slots:
    void shapesHaveTheirNamesRotationAndOffsets() {
        QCOMPARE(bench_.project(caveXml).clipNames(), (QStringList{"bat", "bat-2", "cave-3"}));
        const std::vector<Trajectory> all = bench_.trajectories(caveXml);
        QVERIFY(!all[0].path.closed && all[1].path.closed && all[2].path.closed);
        COMPARE_POINT(all[0].path.nodes[2].position, 110, 85, 1e-9);
        QCOMPARE(all[1].path.nodes.size(), 3U);
        COMPARE_POINT(all[2].path.nodes[0].position, 190, 55, 1e-9);
        COMPARE_POINT(all[2].path.nodes[1].position, 150, 95, 1e-9);
        COMPARE_NEAR(PathMeasure(all[2].path).length(), 80 * std::numbers::pi, 0.05);
        QCOMPARE(bench_.warnings, Warnings());
    }

    void jsonGivesTheSameAsXml() {
        QVERIFY(test::ImportBench{"cave.json"}.project(caveJson) == bench_.project(caveXml));
        QVERIFY(bench_.readsAlikeWhenSavedAgain(caveXml) && bench_.readsAlikeWhenSavedAgain(caveJson));
    }

    void anIsometricShapeIsProjectedAndThenTurned() {
        const QByteArray object = layer("<object x='32' y='16' rotation='90'><polyline points='0,0 16,0'/></object>");
        const Path path = bench_.path(tmx(object, "isometric"));
        COMPARE_POINT(path.nodes[0].position, 352, 24, 1e-9);
        COMPARE_POINT(path.nodes[1].position, 352 - 8, 24 + 32, 1e-9);
        COMPARE_POINT(bench_.path(tmx(object, "hexagonal")).nodes[1].position, 32, 32, 1e-9);
        bench_.project(tmx(object, "oblique"));
        VERIFY_CONTAINS(bench_.warned(), "\"oblique\" was read as orthogonal");
    }

    void aTemplateIsNotFollowedAndSaysSo() {
        const QByteArray object = "<object template='route.tx'/>";
        VERIFY_CONTAINS(bench_.error(tmx(layer(object))), "no paths", "template");
        bench_.project(tmx(layer(object + "<object><polyline points='0,0 9,9'/></object>")));
        VERIFY_CONTAINS(bench_.warned(), "template");
    }

    void tilesDoNotCountTowardsTheLimit() {
        const QByteArray tiles = "<layer><data>" + QByteArray("<tile/>").repeated(200'001) + "</data></layer>";
        QCOMPARE(bench_.path(tmx(tiles + layer("<object><polyline points='0,0 9,9'/></object>"))).nodes.size(), 2U);
    }

    void refusesWithThePlaceAndTheCause() {
        const auto polyline = [](const QByteArray& points) {
            return tmx(layer("<object><polyline points='" + points + "'/></object>"));
        };
        VERIFY_CONTAINS(bench_.error(tmx(layer("<object><ellipse/></object>"))), "there are no paths");
        VERIFY_CONTAINS(bench_.error("<tileset/>"), "not a Tiled map");
        VERIFY_CONTAINS(bench_.error(polyline("0,0 1,5,2,5")), "line 3: a point needs an x and a y");
        VERIFY_CONTAINS(bench_.error(QByteArray(caveXml).replace("\"20\"", "\"2,5\"")), "line 5: expected a number");
        VERIFY_CONTAINS(bench_.error(QByteArray(caveJson).replace("90", "\"left\"")), "line 4: expected a number");
        VERIFY_CONTAINS(bench_.error(polyline("0,0 2e6,0")), "limit on coordinates");
        VERIFY_CONTAINS(bench_.error(polyline(QByteArray("1,2 ").repeated(200'001))), "limit of 200,000 nodes");
        VERIFY_CONTAINS(bench_.error(tmx(QByteArray("<group>").repeated(300))), "nested past");
        VERIFY_CONTAINS(bench_.error(tmx(QByteArray("<data>").repeated(300))), "nested past");
    }
};

ARCSKETCH_TEST(TiledTest)
#include "tiled_test.moc"
