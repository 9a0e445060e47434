#include "core/playback/quads.h"
#include "tests/core/playback/random_clips.h"
#include "tests/support/test.h"

#include <iterator>
#include <tuple>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// 100 px/s to the right for 4 s, hitting within 2 px, and then a burst.
std::vector<BakedClip> bulletAndBurst() {
    BakedClip bullet = line("bullet", After::Continue);
    bullet.fit = Fit::Turn;
    bullet.hitRadius = 2;
    bullet.onHit = "burst";
    bullet.data = {{"damage", DatumType::Number, 12}};
    return {bullet, clipOf("burst", {{0, 9, 9}, {200, 9, 9}})};
}

/// Fires `child` along its aim every 100 ms, for ever.
BakedClip gun(std::string name, std::string child) {
    BakedClip clip = clipOf(std::move(name), {{0}, {100}}, After::Loop);
    clip.visible = false;
    clip.to = {100, 0};
    clip.spawns = {{0, std::move(child), SpawnAim::Target}};
    return clip;
}

Library armoury(std::vector<BakedClip> clips = {}) {
    std::ranges::copy(bulletAndBurst(), std::back_inserter(clips));
    clips.push_back(gun("gun", "bullet"));
    return libraryOf(clips);
}

/// All that a game can see of the last step.
std::vector<double> seenIn(World& world) {
    std::vector<double> seen{world.time(), static_cast<double>(world.done())};
    for (const auto& list : {world.bodies(), world.ended(), world.hits({0, 0}, 120, {.from = Vec2{50, 0}})}) {
        for (const LiveBody* live : list) {
            const Body body = live->sample();
            seen.insert(seen.end(), {body.pose.x, body.pose.y, body.pose.angle, body.pose.size, body.pose.r, body.age,
                                     1.0 * body.number, live->velocity().x, static_cast<double>(live->id()),
                                     static_cast<double>(live->parent()), static_cast<double>(live->wasHit())});
        }
        seen.push_back(-1);
    }
    return seen;
}

/// One frame of a game that does everything, in a way that depends only on the seed.
void playFrame(World& world, unsigned seed) {
    RandomClips random(seed);
    world.step(20 * random.number(0, 5));
    if (random.number(0, 4) == 0)
        world.launch("1", Aim{random.point(), random.point()}, {.team = 1});
    if (const auto first = world.shot(1); first && !first->done()) {
        first->moveTarget(random.point());
        if (random.number(0, 5) == 0)
            first->retarget(random.point());
        if (random.number(0, 5) == 0)
            first->moveCaster(random.point());
    }
    for (LiveBody* body : world.hits(random.point(), 20))
        seed % 2 == 0 ? body->hit() : body->kill();
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT
private slots:
    void aHitEndsTheBodyWhereItTouchedAndLaunchesOnHit() {
        World world = armoury().world();
        world.launch("bullet");
        world.step(1000);
        QVERIFY(world.hits({50, 5.1}, 3).empty());
        LiveBody* bullet = world.hits({50, 3}, 3).at(0);
        COMPARE_POINT(bullet->velocity(), 100, 0, 1e-6);
        QCOMPARE(bullet->data("damage")->number, 12);
        QVERIFY(!bullet->data("sound"));
        bullet->hit();
        bullet->hit();
        QVERIFY(!bullet->alive() && bullet->wasHit() && world.hits({50, 3}, 3).empty());
        world.step(10);
        QCOMPARE(world.ended(), std::vector{bullet});
        QCOMPARE(world.bodies().size(), 1);
        QCOMPARE(world.bodies()[0]->parent(), bullet->id());
        COMPARE_POINT(world.bodies()[0]->sample().pose, 46, 0, 1e-4); // a triangle of 3, 4 and 5
    }

    void hitsTakeTeamsMovingCirclesAndBodiesThatEnded() {
        World world = armoury({line()}).world();
        world.launch("line", {}, {.team = 2});
        world.step(900);
        world.step(200);
        QVERIFY(world.bodies().empty());
        QCOMPARE(world.hits({105, 0}, 0, {.team = 2}).size(), 1); // the usual radius is 6
        QVERIFY(world.hits({105, 0}, 0, {.team = 1}).empty());
        QCOMPARE(world.hits({95, 300}, 1, {.from = Vec2{95, -100}}).size(), 1);
        QVERIFY(world.hits({95, 100}, 1, {.from = Vec2{95, -300}}).empty()); // it crosses after the body's end
        world.step(0);
        QVERIFY(world.hits({100, 0}, 50).empty() && world.ended().empty());
    }

    void aSweepFollowsCurvesButNotJumps() {
        const BakedClip leap = clipOf("leap", {{0, 0, 0}, {100, 10, 0}, {100.001, 500, 0}, {200, 510, 0}}, After::Loop);
        World world = libraryOf({circle(), leap}).world();
        world.launch("circle", {}, {.team = 1});
        world.launch("leap");
        world.step(1000);
        QCOMPARE(world.hits(unitAt(130) * 105.5, 0).size(), 1);
        QVERIFY(world.hits(unitAt(130) * 106.5, 0).empty() && world.hits({0, 0}, 90, {.team = 1}).empty());
        QVERIFY(world.hits({250, 0}, 100).empty());
        QCOMPARE(world.hits({515, 0}, 0).size(), 1);
    }

    void theRadiusFollowsTheSizeAndWaitsForHitFrom() {
        BakedClip swell = clipOf("swell", {{0}, {1000}});
        swell.looks = {{0, 1}, {500, 5}, {1000, 1}};
        swell.hitRadius = 10;
        swell.hitFrom = 600;
        World world = libraryOf({swell}).world();
        world.launch("swell");
        world.step(599);
        QVERIFY(world.hits({0, 0}, 5).empty());
        world.step(401);
        QCOMPARE(world.hits({41.9, 0}, 0).size(), 1);
        QVERIFY(world.hits({42.1, 0}, 0).empty());
    }

    void sweptHitsAgreeWithManySmallSteps() {
        int touches = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            RandomClips random(seed);
            const Scene scene = sceneOf(random.patternFamily());
            const Vec2 from = random.point(), to = random.point();
            World world = scene.library().world();
            world.launch("1");
            world.step(100);
            world.step(200);
            double nearest = endless;
            const Scene alone(scene.library(), {{"1"}});
            for (int tick = 0; tick <= 400; ++tick) {
                for (const Body& body : bodiesAt(alone, 100 + tick / 2.0)) {
                    if (body.radius > 0)
                        nearest = std::min(nearest,
                                           distance(body.pose.position(), lerp(from, to, tick / 400.0)) - body.radius);
                }
            }
            if (nearest == endless)
                continue;
            ++touches;
            QVERIFY2(!world.hits(to, std::max(nearest, 0.0) + 0.5, {.from = from}).empty(),
                     qPrintable(QString::number(seed)));
        }
        QVERIFY(touches > 30);
    }

    void aMissileThatReachesItsTargetIsReportedOnce() {
        std::vector<BakedClip> clips = bulletAndBurst();
        clips[0].seeks = true;
        World world = libraryOf(clips).world();
        world.launch("bullet", Aim{{0, 0}, {55, 0}});
        std::size_t reports = 0;
        for (int frame = 0; frame < 6; ++frame) {
            world.step(100);
            for (LiveBody* body : world.hits({55, 0}, 3)) {
                body->hit();
                ++reports;
            }
        }
        QCOMPARE(reports, 1);
        QCOMPARE(world.bodies().size(), 1);
        COMPARE_POINT(world.bodies()[0]->sample().pose, 50, 0, 1e-4);
    }

    void killingStopsTheGunsAndLeavesTheShots() {
        BakedClip boss = clipOf("boss", {{0}, {5000}});
        boss.spawns = {{0, "gun"}, {.t = 0, .clip = "circle", .attach = true}};
        World world = armoury({boss, circle()}).world();
        const auto shot = world.launch("boss");
        world.step(250);
        QCOMPARE(world.bodies().size(), 5);
        QCOMPARE(world.body(world.bodies().back()->parent())->parent(), world.bodies().front()->id());
        shot->kill();
        world.step(1000);
        QCOMPARE(world.ended().size(), 2);
        QCOMPARE(world.bodies().size(), 3);
        world.step(3000);
        QVERIFY(world.done() && shot->done());
    }

    void aBombClearsAShotATeamOrAll() {
        World world = armoury().world();
        const auto first = world.launch("gun");
        world.launch("gun", {}, {.team = 1});
        world.launch("gun");
        world.step(50);
        first->clear();
        world.launch("gun")->kill();
        world.step(100);
        QCOMPARE(world.bodies().size(), 4);
        world.clear(1);
        world.step(0);
        QCOMPARE(world.bodies().size(), 2);
        world.clear();
        world.step(100);
        QVERIFY(world.done());
    }

    void laterShotsLeaveFromAMovedCaster() {
        BakedClip battery = gun("battery", "gun");
        battery.after = After::Stop;
        battery.life = 100;
        for (const char* name : {"gun", "battery"}) {
            World world = armoury({battery}).world();
            const auto shot = world.launch(name, Aim{{0, 0}, {300, 0}});
            world.step(150);
            shot->moveCaster({300, 400});
            world.step(100);
            COMPARE_POINT(world.bodies().at(0)->sample().pose, 25, 0, 1e-9);
            COMPARE_POINT(world.bodies().at(2)->sample().pose, 300, 395, 1e-9);
        }
    }

    void aHomingBodyIsRetargetedWithNoJump() {
        BakedClip homing = line();
        homing.homing = true;
        World world = libraryOf({homing}).world();
        const auto shot = world.launch("line", Aim{{0, 0}, {100, 0}});
        world.step(600);
        shot->retarget({100, 200});
        for (const auto& [dt, x, y] : {std::tuple{0, 60, 0}, {200, 80, 100}, {200, 100, 200}}) {
            world.step(dt);
            COMPARE_POINT(world.bodies().at(0)->sample().pose, x, y, 1e-9);
        }
    }

    void aGameMayGiveItsOwnStage() {
        BakedClip bullet = line("bullet", After::Continue);
        bullet.leavesStage = true;
        bullet.life = 61'000;
        QCOMPARE(sceneOf({bullet}).end(), 13'440);
        World world = libraryOf({bullet}).world({.stage = StageBounds{{-50, -50}, {136, 50}}});
        world.launch("bullet");
        world.step(2500);
        COMPARE_POINT(world.ended().at(0)->sample().pose, 200, 0, 1e-9);
    }

    void aNewLibraryServesLaterLaunches() {
        World world = libraryOf({line()}).world();
        world.launch("line");
        world.setLibrary(libraryOf({clipOf("line", {{0}, {1000, 0, 100}})}));
        world.launch("line");
        world.step(500);
        COMPARE_POINT(world.bodies().at(0)->sample().pose, 50, 0, 1e-9);
        COMPARE_POINT(world.bodies().at(1)->sample().pose, 0, 50, 1e-9);
        QCOMPARE(world.bodies()[1]->sample().number, 1);
    }

    void spawnsPastTheLimitAreDroppedAndCounted() {
        const BakedClip ring = fan("ring", line(), 500);
        World world = libraryOf({ring, line(), fan("rings", ring, 10'000)}).world({.bodyLimit = 100});
        world.launch("ring");
        world.step(0);
        QCOMPARE(world.bodies().size(), 100);
        QCOMPARE(world.dropped(), 400);
        world.step(2000);
        world.launch("rings");
        world.step(0);
        QCOMPARE(world.bodies().size(), 100);
        QCOMPARE(world.dropped(), 400 + (10'000 - 99) + (99 * 500 - 100));
    }

    void aRestoredWorldGoesOnExactly() {
        std::size_t compared = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Library library = libraryOf(RandomClips(seed).patternFamily());
            World world = library.world({.bodyLimit = 60}), other = library.world({.bodyLimit = 60});
            const auto held = world.launch("0");
            for (unsigned frame = 0; frame < 8; ++frame)
                playFrame(world, seed * 100 + frame);
            const WorldState state = world.save();
            const auto playOn = [&](World& played) {
                std::vector<std::vector<double>> seen{seenIn(played)};
                for (unsigned frame = 8; frame < 20; ++frame) {
                    playFrame(played, seed * 100 + frame);
                    seen.push_back(seenIn(played));
                }
                return seen;
            };
            const auto expected = playOn(world);
            world.restore(state);
            other.restore(state);
            QVERIFY(world.shot(1) == held && other.save() == state);
            QVERIFY(playOn(world) == expected && playOn(other) == expected && world.save() == other.save());
            compared += expected.back().size();
        }
        QVERIFY(compared > 5000);
    }

    void aStateThatDoesNotFitChangesNothing() {
        World world = armoury().world(), other = libraryOf({line()}).world();
        world.launch("gun");
        world.step(500);
        other.launch("line");
        const WorldState good = world.save();
        WorldState damaged = good;
        damaged.numbers[good.numbers.size() / 2] += 1;
        for (const WorldState& bad : {damaged, other.save(), WorldState()}) {
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, world.restore(bad));
            QVERIFY(world.save() == good);
        }
    }

    void quadsAreTheSpritesAsPlaced() {
        BakedClip dart = line("dart");
        dart.sprite = "art";
        Export content = libraryOf({dart, line()}).content();
        content.sprites = {{"art", "", {.play = SpritePlay::Order, .pivot = {0, 0.5}}, {{0, 0, 8, 4}, {8, 0, 8, 4}}}};
        content.scale = 2;
        World world = Library(content).world();
        for (const char* name : {"dart", "line", "dart"})
            world.launch(name, Aim{{0, 0}, {0, 100}});
        world.step(500);
        Quads quads;
        quads.fill(world);
        const Quads::Vertex* kept = quads.vertices().data();
        quads.fill(world);
        QCOMPARE(quads.vertices().data(), kept);
        QCOMPARE(quads.batches().size(), 3U);
        COMPARE_POINT(quads.vertices().at(8), 4, 50, 1e-4);
        COMPARE_POINT(quads.vertices().at(10), -4, 66, 1e-4);
        QVERIFY(quads.vertices()[10].u == 16 && quads.vertices()[10].v == 4);

        const Quads::Batch& artless = quads.batches()[1];
        QVERIFY(!artless.sprite && artless.first == 1 && artless.count == 1);
        COMPARE_POINT(quads.vertices().at(4), 28, 50 - 60, 1e-4);
        COMPARE_POINT(quads.vertices().at(6), -28, 50 + 36, 1e-4);
    }
};

ARCSKETCH_TEST(WorldTest)
#include "world_test.moc"
