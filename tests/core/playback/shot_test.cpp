#include "core/playback/animator.h"
#include "core/playback/shot.h"
#include "tests/core/playback/random_clips.h"
#include "tests/support/test.h"

#include <utility>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// For a Shot or a World.
void compareBodies(const auto& shot, const std::vector<Body>& expected) {
    QCOMPARE(shot.bodies().size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const Body body = shot.bodies()[i]->sample();
        QCOMPARE(body.clip, expected[i].clip);
        QCOMPARE(body.number, expected[i].number);
        COMPARE_POINT(body.pose, expected[i].pose.x, expected[i].pose.y, 1e-4);
        COMPARE_NEAR(wrap180(body.pose.angle - expected[i].pose.angle), 0, 1e-4);
        COMPARE_NEAR(body.radius, expected[i].radius, 1e-9);
    }
}

void compareEvents(const auto& shot, const std::vector<FiredEvent>& expected) {
    QCOMPARE(shot.events().size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        QCOMPARE(shot.events()[i].event, expected[i].event);
        COMPARE_NEAR(shot.events()[i].time, expected[i].time, 1e-6);
    }
}

} // namespace

class ShotTest : public QObject {
    Q_OBJECT
private slots:
    /// A Shot plays every body that is ever launched, so this checks all that a Scene skips.
    void steppingShowsWhatASceneDoes() {
        std::size_t compared = 0;
        for (unsigned seed = 0; seed < 800; ++seed) {
            RandomClips random(seed);
            const Aim aim{random.point(), random.point(), random.number(-2, 2)};
            const TargetMotion target = seed % 2 ? TargetMotion::steady(random.point() / 5) : TargetMotion{};
            const Scene scene = sceneOf(seed < 600 ? random.family() : random.patternFamily(), aim, target);
            const double end = scene.end();
            Shot shot(scene.library(), "0", aim);
            std::vector<FiredEvent> events;
            for (double since = -1, time = 0; time < 5000 && shot.bodies().size() < 500;) {
                shot.moveTarget(aim.target + target.at(time));
                shot.step(time - std::max(since, 0.0));
                compareBodies(shot, bodiesAt(scene, time));
                QVERIFY(scene.eventsIn(since, time, events));
                compareEvents(shot, events);
                QVERIFY2(!QTest::currentTestFailed() && shot.done() == (time > end + instant),
                         qPrintable(QString("seed %1 at %2 ms").arg(seed).arg(time)));
                compared += shot.bodies().size();
                since = std::exchange(time, time + 50 * random.number(1, 8));
            }
        }
        QVERIFY(compared > 20'000);
    }

    void aWorldOfLaterLaunchesShowsWhatASceneDoes() {
        std::size_t compared = 0;
        for (unsigned seed = 0; seed < 100 && !QTest::currentTestFailed(); ++seed) {
            RandomClips random(seed);
            const Library library = libraryOf(random.family());
            const TargetMotion motion = TargetMotion::steady(random.point() / 5);
            World world(library);
            std::vector<Launch> launches;
            std::vector<std::shared_ptr<Launched>> targets;
            for (double time = 0; time < 2000 && world.bodies().size() < 300;) {
                for (int more = 0; more < 2 && time < 600; ++more) {
                    const Launch& launch =
                        launches.emplace_back(Launch{"1", time, Aim{random.point(), random.point()}});
                    targets.push_back(world.launch(launch.clip, launch.aim));
                }
                const double dt = 100 * random.number(1, 3);
                time += dt;
                for (std::size_t i = 0; i < launches.size(); ++i)
                    targets[i]->moveTarget(launches[i].aim->target + motion.at(time) - motion.at(launches[i].time));
                world.step(dt);
                const Scene scene(library, launches, motion);
                compareBodies(world, bodiesAt(scene, time));
                QCOMPARE(world.done(), time > scene.end() + instant);
                compared += world.bodies().size();
            }
        }
        QVERIFY(compared > 5000);
    }

    void aSceneSkipsOnlyBulletsThatHaveLeftTheStage() {
        for (unsigned seed = 0; seed < 40 && !QTest::currentTestFailed(); ++seed) {
            RandomClips random(seed);
            BakedClip bullet = line("bullet", After::Continue);
            bullet.fit = Fit::Turn;
            bullet.exitVelocity = random.point() * 3;
            bullet.leavesStage = true;
            bullet.life = 61'000;
            BakedClip ring = fan("ring", bullet, 4);
            ring.after = After::Loop;
            ring.life = endlessLife;
            const double rate = random.number(1, 4) / 2, reach = random.number(1, 4) / 2,
                         bend = random.number(1, 4) / 2;
            for (BakedSpawn& spawn : ring.spawns)
                spawn = {0, "bullet", SpawnAim::Drawn, random.number(0, 359), bend, random.point(), false, rate, reach};
            const Aim aim{random.point() * 6, random.point()};
            const Scene scene = sceneOf({ring, bullet}, aim);
            Shot shot(scene.library(), "ring", aim);
            shot.step(70'000);
            compareBodies(shot, bodiesAt(scene, 70'000));
        }
    }

    void shotsCanLiveInAVector() {
        BakedClip homing = line();
        homing.homing = true;
        const Library library = libraryOf({homing});
        std::vector<Shot> shots;
        shots.emplace_back(library, "line").step(900);
        shots.emplace_back(library, "line").step(100);
        const Shot::Member* body = shots.back().bodies().at(0);
        for (int more = 0; more < 20; ++more)
            shots.emplace_back(library, "line");
        shots[1].moveTarget({100, 80});
        for (Shot& shot : shots)
            shot.step(400);
        QCOMPARE(std::erase_if(shots, [](const Shot& shot) { return shot.done(); }), 1);
        QCOMPARE(shots.front().bodies().at(0), body);
        COMPARE_POINT(body->sample().pose, 50, 40, 1e-9);
    }

    void aStepThatIsNegativeOrNotFiniteCountsAsZero() {
        BakedClip gun = line("gun", After::Loop);
        gun.spawns = {{500, "line"}};
        const Library library = libraryOf({gun, line()});
        Shot shot(library, "gun");
        Animator animator(library);
        animator.play("gun");
        for (const double dt : {100.0, -50.0, endless, -endless, std::nan(""), 100.0}) {
            shot.step(dt);
            QVERIFY(animator.advance(dt).spawns.empty());
        }
        QCOMPARE(shot.bodies().size(), 1);
        COMPARE_NEAR(shot.bodies()[0]->sample().pose.x, 20, 1e-9);
        COMPARE_NEAR(animator.pose().x, 20, 1e-9);
    }

    void aBodyCanBeReadAfterTheStepInWhichItDies() {
        BakedClip parent = line("parent");
        parent.spawns = {{0, "line", SpawnAim::Drawn, 0, 1, {}, true}};
        Shot shot(libraryOf({parent, line()}), "parent");
        shot.step(0);
        const Shot::Member* attached = shot.bodies().at(1);
        shot.step(1500);
        QVERIFY(shot.done() && !attached->alive());
        COMPARE_NEAR(attached->sample().pose.x, 200, 1e-9);
    }

    /// From (50, 0) with half a second left, it must cover the way to the new target in that time.
    void velocityDoesNotSpanALeapOfTheTarget() {
        BakedClip homing = line();
        homing.homing = true;
        homing.spawns = {{0, "rider", SpawnAim::Drawn, 0, 1, {}, true}};
        const Library library = libraryOf({homing, line("rider")});
        for (const double leap : {300.0, 0.01}) {
            Shot shot(library, "line");
            shot.step(500);
            shot.retarget({100, leap});
            for (const double dt : {0.0, 0.004, 0.004, 16.0}) {
                shot.step(dt);
                COMPARE_POINT(shot.bodies().at(0)->velocity(), 100, 2 * leap, 1e-4);
                COMPARE_POINT(shot.bodies().at(1)->velocity(), 200, 2 * leap, 1e-4);
            }
        }
    }

    void velocityDoesNotSpanAMoveOfTheCaster() {
        BakedClip moved = line();
        moved.fit = Fit::Move;
        Shot shot(libraryOf({moved}), "line");
        shot.step(500);
        shot.moveCaster({0, 300});
        for (const double dt : {0.0, 0.004, 16.0}) {
            shot.step(dt);
            COMPARE_NEAR(shot.bodies().at(0)->sample().pose.y, 300, 1e-9);
            COMPARE_POINT(shot.bodies().at(0)->velocity(), 100, 0, 1e-4);
        }
    }

    void aLoopKeepsLeftoverTime() {
        Shot shot(libraryOf({line("line", After::Loop)}), "line");
        for (int step = 0; step < 35; ++step)
            shot.step(300);
        COMPARE_NEAR(shot.bodies().at(0)->sample().pose.x, 50, 1e-9);
    }

    void removingABodyEndsWhatIsAttachedButNotWhatItFired() {
        BakedClip parent = lob();
        parent.spawns = {{0, "flame", SpawnAim::Drawn, 0, 1, {}, true}, {0, "line"}, {750, "line"}};
        parent.events = {{750, "top"}};
        Shot shot(libraryOf({parent, line(), line("flame")}), "lob");
        shot.step(100);
        QCOMPARE(shot.spawned().size(), 3);
        shot.bodies().front()->remove();
        QVERIFY(!shot.bodies().front()->alive());
        shot.step(800);
        QVERIFY(shot.spawned().empty() && shot.events().empty());
        QCOMPARE(shot.bodies().size(), 1);
        QCOMPARE(shot.bodies().front()->sample().clip->name, "line");
        shot.step(101);
        QVERIFY(shot.done());
    }
};

ARCSKETCH_TEST(ShotTest)
#include "shot_test.moc"
