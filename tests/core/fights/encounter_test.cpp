#include "core/model/project_checks.h"
#include "core/playback/world.h"
#include "tests/core/fights/fights.h"
#include "tests/support/errors.h"

using namespace arcsketch;
using namespace arcsketch::test;

class EncounterTest : public QObject {
    Q_OBJECT
private slots:
    void actorsEnterInFileWhereTheyAreMirroredAndMoved() {
        const Library library = libraryFrom(
            cast() + encounter("wave", R"({"clip": "enemy", "t": 100, "mirror": true, "x": 10, "y": 20, "count": 3})"));
        QCOMPARE(library.clip("wave")->duration, 1700);
        QVERIFY(!library.clip("wave")->visible && library.clip("wave")->to == Vec2(640, 612));
        const Scene scene(library, {{"wave"}});
        QVERIFY(bodiesOf(scene, "enemy", 99).empty());
        const std::vector<Body> file = bodiesOf(scene, "enemy", 800);
        QCOMPARE(file.size(), 3U);
        for (int index = 0; index < 3; ++index)
            COMPARE_POINT(file[index].pose.position(), 1190 - 0.4 * (700 - 300 * index), 70, 1e-9);
        COMPARE_NEAR(wrap180(file[0].pose.angle - 180), 0, 1e-9);
        const Vec2 shot = Vec2{990, 70} + normalized(Vec2{640, 612} - Vec2{990, 70}) * 80;
        COMPARE_POINT(bodiesOf(scene, "bullet", 800).at(0).pose.position(), shot.x, shot.y, 1e-6);
    }

    void aVolleyTakesTheTargetAndAnAimedClipFliesAsDrawn() {
        const Scene scene(
            libraryFrom(cast() + encounter("wave", R"({"clip": "bullet", "rate": 2}, {"clip": "gun", "t": 1000})")),
            {{"wave"}}, TargetMotion::steady({260, -512}));
        const std::vector<Body> bullets = bodiesOf(scene, "bullet", 1050);
        COMPARE_POINT(bullets.at(0).pose.position(), 600, 940, 1e-6);
        COMPARE_POINT(bullets.at(1).pose.position(), 620, 100, 1e-6);
    }

    void mirrorsAndMovesNest() {
        const Scene scene(
            libraryFrom(
                cast() +
                encounter("inner", R"({"clip": "enemy", "x": 30}, {"clip": "enemy", "x": 30, "mirror": true})") +
                encounter("outer", R"({"clip": "inner", "mirror": true, "x": 5, "y": 7})")),
            {{"outer"}});
        const std::vector<Body> enemies = bodiesOf(scene, "enemy", 250);
        COMPARE_POINT(enemies.at(0).pose.position(), 1280 - 230 + 5, 57, 1e-9);
        COMPARE_POINT(enemies.at(1).pose.position(), 200 - 30 + 5, 57, 1e-9);
        QVERIFY(enemies[0].mirrored && !enemies[1].mirrored);
    }

    void untilKillsAPhaseWithItsActorsAndVolleysAndItsShotsFlyOn() {
        const Library library = libraryFrom(
            cast() + R"(, {"name": "turret", "kind": "trajectory", "duration": 10, "spawns": [{"clip": "gun"}]})" +
            encounter("phase", R"({"clip": "enemy"}, {"clip": "turret"})") +
            encounter("boss", R"({"clip": "phase", "t": 50, "until": 400})"));
        QCOMPARE(library.clip("boss")->duration, 450);
        const Scene scene(library, {{"boss"}});
        QCOMPARE(bodiesOf(scene, "enemy", 449).size(), 1U);
        QVERIFY(bodiesOf(scene, "enemy", 450).empty());
        QCOMPARE(bodiesOf(scene, "bullet", 2000).size(), 4U);
        QCOMPARE(scene.end(), 350 + 3500);
        World world = library.world();
        world.launch("boss");
        world.step(300);
        world.restore(world.save());
        world.step(1700);
        QCOMPARE(world.bodies().size(), 4U);
    }

    void killingAnEncounterEndsItsActorsEvenPlainOnes() {
        World world =
            libraryFrom(cast() +
                        encounter("wave", R"({"clip": "bullet"}, {"clip": "enemy"}, {"clip": "gun", "t": 550})"))
                .world();
        const auto shot = world.launch("wave");
        world.step(600);
        QCOMPARE(world.bodies().size(), 4U);
        shot->kill();
        world.step(300);
        QCOMPARE(world.bodies().size(), 2U); // what the enemy and the gun had fired
    }

    void aDurationLeavesOutLaterActorsAndSetsTheLoop() {
        const Library library =
            libraryFrom(cast() + encounter("wave", R"({"clip": "enemy", "count": 9, "interval": 400})",
                                           R"(, "duration": 1000, "after": "loop", "fit": "scale")"));
        QCOMPARE(library.clip("wave")->spawns.size(), 3U);
        QCOMPARE(library.clip("wave")->fit, Fit::Move);
        QCOMPARE(bodiesOf(Scene(library, {{"wave"}}), "enemy", 5100).size(), 3U);
    }

    void aBakeFollowsTheStageAndTheTarget() {
        Project project = projectFrom(cast() + encounter("wave", R"({"clip": "enemy", "mirror": true})"));
        Baker baker;
        QCOMPARE(baker.clip(project, "wave")->spawns[0].offset.x, 1180);
        project.stage.width = 800;
        QCOMPARE(baker.clip(project, "wave")->spawns[0].offset.x, 700);
        QCOMPARE(baker.clip(project, "wave")->to.x, 400);
    }

    void whatCannotBePlayedIsRefusedByName() {
        for (const char* outer : {R"("kind": "storyboard", "steps": [{"clips": ["wave"]}]})",
                                  R"("kind": "blend", "parts": [{"clip": "wave"}]})"}) {
            const Project project = projectFrom(cast() + encounter("wave", {}) + R"(, {"name": "outer", )" + outer);
            VERIFY_CONTAINS(errorOf([&] { checkReferences(project); }), "clip \"outer\"", "encounter \"wave\"");
            VERIFY_ERROR(Baker().all(project), "encounter \"wave\"");
        }
        VERIFY_ERROR(exported(cast() + encounter("wave", R"({"clip": "wave"})")), "cycle");
        VERIFY_ERROR(exported(cast() + encounter("wave", R"({"clip": "gun", "rate": 0})")), "actors[0], rate");
        VERIFY_ERROR(
            exported(cast() + encounter("wave", R"({"clip": "gun", "count": 100000, "interval": 1}, {"clip": "gun"})")),
            "100,000");
        VERIFY_CONTAINS(
            errorOf([] {
                exported(bullet() + pattern(R"("count": 100, "layers": 30)") +
                         R"(, {"name": "more", "kind": "volley", "clip": "pattern", "count": 10, "layers": 10})");
            }),
            "clip \"more\", layers", "200,000");
    }
};

ARCSKETCH_TEST(EncounterTest)
#include "encounter_test.moc"
