#include "core/playback/world.h"
#include "tests/core/patterns/played.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr auto settings = R"("stage": {"width": 800, "height": 600}, "target": {"x": 10, "y": 20, "radius": 5},)";
constexpr auto spark = R"(, {"name": "spark", "kind": "trajectory"})";

Project fixtureProject() {
    Warnings warnings;
    return loadProject(fixture("version2.arcsketch"), warnings);
}

QStringList settingsIn(const QByteArray& clips) {
    QJsonObject root = objectIn(exported(clips, settings));
    for (const char* always : {"format", "version", "sprites", "clips"})
        root.remove(QLatin1String(always));
    return root.keys();
}

} // namespace

class Version2ExportTest : public QObject {
    Q_OBJECT
private slots:
    void theVersionIs2OnlyWhereAReleasedPlayerWouldGoWrong() {
        const auto versionWith = [](const QByteArray& fields) {
            return objectIn(exported(bullet(", " + fields) + spark))["version"].toInt();
        };
        const auto spawn = [](const QByteArray& fields) { return R"("spawns": [{"clip": "spark", )" + fields + "}]"; };
        QCOMPARE(versionWith(R"("hitRadius": 2, "hitFrom": 5, "onHit": "spark", "data": {"damage": 1})"), 1);
        QCOMPARE(versionWith(spawn(R"("inherit": false, "turnWith": true)")), 1);
        QCOMPARE(versionWith(R"("seek": {})"), 2);
        QCOMPARE(versionWith(R"("life": "stage")"), 2);
        for (const char* fields :
             {R"("aim": "root")", R"("rate": 2)", R"("reach": 2)", R"("size": 2)", R"("tint": "#00ffff")",
              R"("origin": "target")", R"("attach": true, "turnWith": true)"})
            QCOMPARE(versionWith(spawn(fields)), 2);
        QCOMPARE(objectIn(exported(bullet() + pattern(R"("gap": 2, "layers": 2)")))["version"], 1);
        for (const char* fields : {R"("aim": "drawn")", R"("aim": "once")", R"("out": 5)"})
            QCOMPARE(objectIn(exported(bullet() + pattern(fields)))["version"], 2);
    }

    void theStageAndTargetAreWrittenOnlyWhereNeeded() {
        QCOMPARE(settingsIn(bullet()), QStringList());
        QCOMPARE(settingsIn(bullet(R"(, "life": "stage")")), QStringList({"stageHeight", "stageWidth"}));
        QCOMPARE(settingsIn(bullet() + pattern(R"("aim": "root")")), QStringList({"targetX", "targetY"}));
        QCOMPARE(settingsIn(bullet(R"(, "seek": {})")), QStringList({"targetRadius", "targetX", "targetY"}));
    }

    void theFixtureExportsLoadsAndPlaysTheSameAtAnyScale() {
        Workbench bench{fixtureProject()}, small{fixtureProject()};
        small.project.scale = 1.0 / 64;
        const Library baked(bench.baker.all(bench.project));
        const Library full = loadLibrary(bench.text("json").toStdString());
        const Library scaled = loadLibrary(small.text("json").toStdString());
        QCOMPARE(scaled.content().scale, 1.0 / 64);
        std::size_t compared = 0;
        for (const auto& clip : baked.content().clips) {
            QVERIFY2(*full.clip(clip->name) == *clip, clip->name.c_str());
            const Scene scene(baked, {{clip->name}});
            World world = scaled.world();
            world.launch(clip->name);
            for (std::vector<Body> bodies; !world.done();) {
                world.step(97);
                QVERIFY(scene.bodiesAt(world.time(), bodies));
                QCOMPARE(world.bodies().size(), bodies.size());
                for (std::size_t i = 0; i < bodies.size(); ++i, ++compared) {
                    const Body body = world.bodies()[i]->sample();
                    COMPARE_POINT(body.pose.position() * 64, bodies[i].pose.x, bodies[i].pose.y, 0.05);
                    COMPARE_NEAR(body.radius * 64, bodies[i].radius, 1e-3);
                }
            }
        }
        QVERIFY(compared > 500);
    }

    void theGamesNumbersKeepAllTheirDigits() {
        const Library library =
            libraryFrom(bullet(R"(, "data": {"chance": 0.00012345678, "gold": 1e300})"), R"("scale": 2,)");
        QCOMPARE(library.clip("bullet")->data.at(0).number, 0.00012345678);
        QCOMPARE(library.clip("bullet")->data.at(1).number, 1e300);
    }

    void oneClipBringsWhatItsHitLaunchesAndTheLinkFollowsTheSameRules() {
        Workbench bench{fixtureProject()};
        const QByteArray one = bench.exporting.files({.format = "json", .clip = "bullet"}).back().bytes;
        QVERIFY(loadLibrary(one.toStdString()).clip("spark"));
        SpriteCache sprites;
        const QByteArray line = linkLine(fixtureProject(), Baker().all(fixtureProject()), sprites);
        QCOMPARE(objectIn(line), objectIn(bench.text("json")));
    }

    void formatsNameWhatTheyCannotHold() {
        for (const char* format : {"csv", "c", "godot"}) {
            Workbench bench{projectFrom(bullet(R"(, "seek": {}, "life": "stage", "hitRadius": 2, "data": {"a": 1})"))};
            bench.text(format);
            VERIFY_CONTAINS(bench.warnings.join('\n'), "steering, used by \"bullet\"", "ending off the stage", "hits",
                            "the game's data");
        }
    }

    void badValuesAreRefusedWithTheirClipAndField() {
        const QByteArray good = Workbench{fixtureProject()}.text("json");
        for (const auto& [before, after, message] : {
                 std::array{R"("rate": 2)", R"("rate": 0)", R"(clip "missile", spawns[1]: rate must lie between)"},
                 {R"("reach": 1.5)", R"("reach": -1)", "spawns[1]: reach must"},
                 {R"("size": 0.5)", R"("size": -1)", "spawns[0]: size must"},
                 {R"("aimLag": 200)", R"("aimLag": 1e9)", "aimLag must"},
                 {R"("origin": "target")", R"("origin": "hero")", "\"origin\" must be one of: parent, target"},
                 {R"("turnRate": 90)", R"("turnRate": -90)", R"(clip "missile": turnRate must)"},
                 {R"("seekEnd": 2500)", R"("seekEnd": "soon")", "\"seekEnd\" must be a number"},
                 {R"("hitRadius": 4.5)", R"("hitRadius": -4)", R"(clip "bullet": hitRadius must)"},
                 {R"("life": 60500)", R"("life": -1)", "life cannot be endless"},
                 {R"("onHit": "spark")", R"("onHit": "gone")", R"(the missing clip "gone")"},
                 {R"("onHit": "spark")", R"("onHit": "bullet")", "spawns itself"},
                 {R"("type": "flag")", R"("type": "list")", R"(clip "bullet", data[2]: "type")"},
                 {R"("targetRadius": 4)", R"("scale": 0)", "scale must be more than 0"},
                 {R"("targetRadius": 4)", R"("targetRadius": -4)", "targetRadius must"},
             }) {
            QString refusal = "accepted";
            try {
                loadLibrary(QByteArray(good).replace(before, after).toStdString());
            } catch (const BadExport& error) {
                refusal = error.what();
            }
            VERIFY_CONTAINS(refusal, message);
        }
    }
};

ARCSKETCH_TEST(Version2ExportTest)
#include "version2_export_test.moc"
