#include "tests/core/patterns/played.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Scene sceneFrom(const QByteArray& clips, const char* name, const std::optional<Aim>& aim = {},
                TargetMotion target = {}) {
    return {libraryFrom(clips), {{name, 0, aim}}, std::move(target)};
}

constexpr auto spark = R"(, {"name": "spark", "kind": "trajectory", "duration": 5000, "nodes": [{"x": 0, "y": 0}]})";

} // namespace

class SpawnRulesTest : public QObject {
    Q_OBJECT
private slots:
    void onceAimsEachPassWhereTheTargetWasAsItBegan() {
        const QByteArray clips =
            bullet() + pattern(R"("aim": "once", "count": 1, "waves": 3, "waveInterval": 100, "after": "loop")") +
            R"(, {"name": "twice", "kind": "storyboard", "steps": [{"clips": ["pattern"], "repeat": 2}]})";
        for (const char* name : {"pattern", "twice"}) {
            const Scene scene = sceneFrom(clips, name, Aim{{0, 0}, {300, 0}}, TargetMotion::steady({0, 1000}));
            const std::vector<Body> bodies = bodiesOf(scene, "bullet", 550);
            QCOMPARE(bodies.size(), 6);
            for (int shot = 0; shot < 6; ++shot)
                COMPARE_NEAR(bodies[shot].pose.angle, shot < 3 ? 0 : 45, 1e-3);
        }
    }

    void aWallAimedAtTheRootLiesAcrossThatAimAndConverges() {
        const Scene scene = sceneFrom(bullet() + pattern(R"("aim": "root", "count": 2, "spread": 0, "width": 600)"),
                                      "pattern", Aim{{0, 0}, {-400, 0}});
        COMPARE_POINT(bodiesOf(scene, "bullet", 0).at(0).pose, 0, 300, 1e-9);
        for (const Body& body : bodiesOf(scene, "bullet", 1250))
            COMPARE_POINT(body.pose, -400, 0, 1e-6);
    }

    void aSpellThatStartsFartherOutStillLands() {
        const Scene scene =
            sceneFrom(bullet().replace("turn", "scale") + pattern(R"("aim": "root", "count": 1, "out": 50)"), "pattern",
                      Aim{{0, 0}, {300, 400}});
        COMPARE_POINT(bodiesOf(scene, "bullet", 0).at(0).pose, 30, 40, 1e-9);
        COMPARE_POINT(bodiesOf(scene, "bullet", 500).at(0).pose, 300, 400, 1e-9);
    }

    void aLayerKeepsItsRateSizeAndTintWhenItSpawns() {
        const Scene scene = sceneFrom(
            bullet(
                R"(, "spawns": [{"clip": "spark", "at": 1, "size": 3}, {"clip": "spark", "at": 1, "inherit": false}])") +
                pattern(R"("count": 1, "vary": [{"field": "rate", "from": 2}, {"field": "reach", "from": 1.5},)"
                        R"({"field": "size", "from": 2}, {"field": "tint", "from": [0, 0, 1]}])") +
                spark,
            "pattern");
        const Body shot = bodiesOf(scene, "bullet", 250).at(0);
        COMPARE_POINT(shot.pose, 600, 400, 1e-9);
        QVERIFY(shot.radius == 12 && shot.age == 500 && shot.pose.r == 0 && shot.pose.b == 1);
        const std::vector<Body> sparks = bodiesOf(scene, "spark", 2750);
        QVERIFY(sparks.at(0).pose.size == 6 && sparks[0].pose.r == 0 && sparks[0].radius == 0);
        QVERIFY(sparks.at(1).pose.size == 1 && sparks[1].pose.r == 1);
        QCOMPARE(bodiesOf(scene, "spark", 2751).size(), 1);
    }

    void aMeteorFallsFromAboveTheTarget() {
        const Scene scene =
            sceneFrom(bullet() + pattern(R"("aim": "drawn", "origin": "target", "count": 1, "waves": 2,)"
                                         R"("vary": [{"field": "x", "from": -500, "to": -500}])"),
                      "pattern", {}, TargetMotion::steady({100, 0}));
        COMPARE_POINT(bodiesOf(scene, "bullet", 200).at(1).pose, 660, 112, 1e-9);
    }

    void aFlameStaysBehindAMissileAndPointsItsWay() {
        const QByteArray clips =
            bullet(R"(, "seek": {"turnRate": 90},)"
                   R"("spawns": [{"clip": "spark", "x": -20, "attach": true, "turnWith": true},)"
                   R"({"clip": "spark", "at": 0.8, "x": -20, "attach": true, "turnWith": true}])") +
            spark;
        for (const std::optional<Aim> aim : {std::optional<Aim>(), std::optional(Aim{{0, 0}, {-300, -10}})}) {
            const Scene scene = sceneFrom(clips, "bullet", aim, TargetMotion::steady({900, -900}));
            const Pose missile = bodiesOf(scene, "bullet", 1234).at(0).pose;
            const Vec2 behind = missile.position() - unitAt(missile.angle) * 20;
            QCOMPARE(bodiesOf(scene, "spark", 1234).size(), 2);
            for (const Body& flame : bodiesOf(scene, "spark", 1234)) {
                COMPARE_POINT(flame.pose, behind.x, behind.y, 1e-6);
                COMPARE_NEAR(wrap180(flame.pose.angle - missile.angle), 0, 1e-6);
            }
        }
    }

    void aVolleyThatTurnsWithItsParentSweepsItsFire() {
        const Scene scene =
            sceneFrom(bullet() + pattern(R"("count": 1, "waves": 2, "waveInterval": 250)") +
                          R"(,)"
                          R"({"name": "turret", "kind": "trajectory", "facing": "spin", "nodes": [{"x": 0, "y": 0}],)"
                          R"("spawns": [{"clip": "pattern", "attach": true, "turnWith": true}]})",
                      "turret");
        COMPARE_POINT(bodiesOf(scene, "bullet", 500).at(0).pose, 0, 200, 1e-6);
        COMPARE_POINT(bodiesOf(scene, "bullet", 500).at(1).pose, -100, 0, 1e-6);
    }

    void aBodyLivesUntilItIsOffTheStageAndMovingOut() {
        const QByteArray plain = bullet(R"(, "life": "stage")");
        COMPARE_NEAR(sceneFrom(plain, "bullet").end(), (784 - 100) / 0.4, 1e-6);
        COMPARE_NEAR(sceneFrom(plain, "bullet", Aim{{-1000, 9}, {0, 9}}).end(), (1344 + 1000) / 0.4, 1e-6);
        COMPARE_NEAR(sceneFrom(plain, "bullet", Aim{{0, 900}, {0, 999}}).end(), 500, 1e-6);
        COMPARE_NEAR(sceneFrom(QByteArray(plain).replace("continue", "chain"), "bullet").end(), 2000, 1e-6);
        QCOMPARE(sceneFrom(bullet(R"(, "life": "stage", "speed": 2)"), "bullet").end(), 160000);
        QCOMPARE(sceneFrom(bullet(R"(, "life": "stage", "seek": {"end": 0})"), "bullet").end(), 1720);
    }

    void aMissileKeepsItsClipsSpeedAndSteersFromStartToEnd() {
        const Scene scene = sceneFrom(bullet(R"(, "hitRadius": 0, "motion": "eased", "easing": "inQuad",)"
                                             R"("seek": {"turnRate": 100, "start": 250, "end": 450})"),
                                      "bullet", Aim{{0, 0}, {100, 0}}, TargetMotion::along({{0}, {1, -1000, 0}}));
        COMPARE_POINT(bodiesOf(scene, "bullet", 250).at(0).pose, 50, 0, 0.25);
        const Pose late = bodiesOf(scene, "bullet", 1000).at(0).pose;
        COMPARE_NEAR(late.angle, 20, 1e-6); // clockwise, as the target is straight behind
        COMPARE_NEAR(distance(late.position(), bodiesOf(scene, "bullet", 2000).at(0).pose.position()), 800, 1);
    }

    void aMissileBurstsWhereItTouchesTheTarget() {
        const Scene scene =
            sceneFrom(bullet(R"(, "seek": {}, "onHit": "spark")") + spark, "bullet", Aim{{0, 0}, {410, 0}});
        for (const double time : {3000.0, 1002.6, 6002.0}) {
            QVERIFY(bodiesOf(scene, "bullet", time).empty());
            COMPARE_POINT(bodiesOf(scene, "spark", time).at(0).pose, 401, 0, 1e-6);
        }
        QVERIFY(bodiesOf(scene, "spark", 1002.4).empty());
        COMPARE_NEAR(scene.end(), 6002.5, 1e-6);
    }
};

ARCSKETCH_TEST(SpawnRulesTest)
#include "spawn_rules_test.moc"
