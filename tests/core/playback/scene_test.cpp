#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

#include <utility>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// A ship on an endless circle that fires `child` at the target four times a lap.
BakedClip emitter(const std::string& child) {
    BakedClip ship = circle();
    ship.fit = Fit::Move;
    for (double t : {0, 250, 500, 750})
        ship.spawns.push_back({t, child, SpawnAim::Target});
    return ship;
}

std::vector<BakedClip> fansOfFans(const BakedClip& shot, int depth, int count) {
    std::vector<BakedClip> clips{shot};
    for (int level = 0; level < depth; ++level)
        clips.insert(clips.begin(), fan("fan" + std::to_string(level), clips.front(), count));
    return clips;
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT
private slots:
    void aFanKeepsOneHandednessAndOutlivesItsVolley() {
        const Scene scene = sceneOf({fan("fan", lob(), 3), lob()}, Aim{{0, 0}, {-1, 600}});
        const std::vector<Body> bodies = bodiesAt(scene, 1500);
        QCOMPARE(bodies.size(), 3);
        for (std::uint32_t shot = 0; shot < 3; ++shot) {
            const Vec2 landing = rotated({-1, 600}, 30 - 30.0 * shot);
            COMPARE_POINT(bodies[shot].pose, landing.x, landing.y, 1e-9);
            QCOMPARE(bodies[shot].side, -1);
            QCOMPARE(bodies[shot].number, shot);
        }
    }

    void aVisibleParentsShotChoosesItsOwnSide() {
        const std::vector<Body> bodies = bodiesAt(sceneOf({emitter("lob"), lob()}, Aim{{100, 0}, {0, 300}}), 500);
        QCOMPARE(bodies.at(1).side, -1);
        QCOMPARE(bodies.at(3).side, 1);
    }

    void offsetsAndDrawnChildrenMirrorWithTheParent() {
        BakedClip parent = lob();
        parent.spawns = {{1500, "line", SpawnAim::Drawn, 90, 1, {10, -20}}};
        COMPARE_POINT(bodiesAt(sceneOf({parent, line()}), 2500).at(0).pose, 710, 580, 1e-9);
        COMPARE_POINT(bodiesAt(sceneOf({parent, line()}, Aim{{600, 0}, {0, 0}}), 2500).at(0).pose, -10, 80, 1e-9);
    }

    void aSpawnOnTheTargetFliesAlongTheHeading() {
        for (const SpawnAim aim : {SpawnAim::Heading, SpawnAim::Target}) {
            BakedClip parent = lob();
            parent.spawns = {{1500, "line", aim}};
            const Vec2 landing = Vec2{700, 500} + normalized({1, 2}) * 100;
            COMPARE_POINT(bodiesAt(sceneOf({parent, line()}), 2500).at(0).pose, landing.x, landing.y, 1e-9);
        }
    }

    void aSpawnThatOpensAPassStartsAtItsStart() {
        BakedClip parent = line("parent", After::Loop);
        parent.spawns = {{0, "line"}};
        const std::vector<Body> bodies = bodiesAt(sceneOf({parent, line()}), 2000);
        COMPARE_NEAR(bodies.front().pose.x, 100, 1e-9);
        COMPARE_NEAR(bodies.back().pose.x, 0, 1e-9);
    }

    void shotsAimWhereTheTargetIsByThen() {
        const Scene scene = sceneOf({emitter("line"), line()}, Aim{{100, 0}, {0, 300}}, TargetMotion::steady({40, 0}));
        COMPARE_POINT(bodiesAt(scene, 1500).at(1).pose, 20, 300, 1e-9);
    }

    void anAttachedBodyMovesAndEndsWithItsParent() {
        BakedClip missile = lob();
        missile.spawns = {{0, "flame", SpawnAim::Drawn, 0, 1, {-10, 0}, true}};
        const Scene scene = sceneOf({missile, clipOf("flame", {{0}, {100}}, After::Loop)});
        COMPARE_POINT(bodiesAt(scene, 750).at(1).pose, 390, 275, 1e-9);
        QVERIFY(bodiesAt(scene, 1500.01).empty());
        QCOMPARE(scene.end(), 1500);
    }

    void launchesAreOrderedByTimeAndNumberedByClip() {
        const Scene scene(libraryOf({fan("fan", lob(), 2), lob(), line()}), {{"fan", 0}, {"line", 20}, {"fan", 10}});
        std::string order;
        for (const Body& body : bodiesAt(scene, 100))
            order += body.clip->name + std::to_string(body.number) + " ";
        QCOMPARE(order, "lob0 lob1 lob2 lob3 line0 ");
        QVERIFY(bodiesAt(scene, -1).empty());
        QCOMPARE(scene.end(), 1510);
    }

    void anEndlessEmitterCostsNoMoreAfterTenHours() {
        for (const Keep keep : {Keep::Duration, Keep::Speed}) {
            BakedClip shot = line();
            shot.keep = keep;
            int looks = 0; // every launch looks at the target
            const TargetMotion counted{[&](double) { return ++looks, Vec2{}; }, 50};
            const Scene scene = sceneOf({emitter("fan"), fan("fan", shot, 5), shot}, Aim{{100, 0}, {0, 300}}, counted);
            const std::size_t early = bodiesAt(scene, 100'100).size();
            const int earlyLooks = std::exchange(looks, 0);
            QCOMPARE(bodiesAt(scene, 36'000'100).size(), early);
            QCOMPARE(looks, earlyLooks);
            QCOMPARE(scene.end(), endless);
        }
    }

    void theLimitIsOnLiveBodies() {
        const Scene scene = sceneOf(fansOfFans(line(), 3, 10));
        std::vector<Body> bodies;
        QVERIFY(scene.bodiesAt(500, bodies, 1000));
        QVERIFY(!scene.bodiesAt(500, bodies, 999));
    }

    void billionsOfShotsAreRefusedOrSkipped() {
        const Scene scene = sceneOf(fansOfFans(line(), 16, 10));
        std::vector<Body> bodies;
        QVERIFY(!scene.bodiesAt(500, bodies, 5000));
        QVERIFY(bodiesAt(scene, 1001).empty());
        QCOMPARE(eventsIn(scene, -1, 2000), "");
        QCOMPARE(scene.end(), 1000);
    }

    void billionsOfInvisibleBodiesAreRefusedToo() {
        BakedClip ghost = line();
        ghost.visible = false;
        std::vector<Body> bodies;
        QVERIFY(!sceneOf(fansOfFans(ghost, 16, 10)).bodiesAt(500, bodies, 10));
    }
};

ARCSKETCH_TEST(SceneTest)
#include "scene_test.moc"
