#include "core/files/notation.h"
#include "core/playback/world.h"
#include "tests/core/patterns/played.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr auto boss = R"(,
    {"name": "boss", "kind": "trajectory", "duration": 3000, "nodes": [{"x": 600, "y": 100}]},
    {"name": "stack", "kind": "storyboard", "steps": [{"clips": ["boss", "pattern"]}]})";

const Aim leftwards{{900, 200}, {150, 500}};

/// The row's way of launching a pattern.
Launch launch() {
    QFETCH(QString, clip);
    QFETCH(bool, aimed);
    return {clip.toStdString(), 0, aimed ? std::optional(leftwards) : std::nullopt};
}

Vec2 casterOf(const Launch& launch) {
    return launch.aim ? launch.aim->caster : Vec2{600, 100};
}

Vec2 targetOf(const Launch& launch) {
    return launch.aim ? launch.aim->target : Vec2{640, 612};
}

void addWays(bool withBareBullet = false) {
    QTest::addColumn<QString>("clip");
    QTest::addColumn<bool>("aimed");
    for (const char* clip : {"bullet", "pattern", "stack"}) {
        if (!withBareBullet && clip[0] == 'b')
            continue;
        QTest::addRow("%s as drawn", clip) << clip << false;
        QTest::addRow("%s aimed", clip) << clip << true;
    }
}

} // namespace

class ClosedFormsTest : public QObject {
    Q_OBJECT
private slots:
    void allOfABrakingRingLandOnTheTarget_data() { addWays(); }
    void allOfABrakingRingLandOnTheTarget() {
        const Library library = libraryFrom(
            R"({"name": "dive", "kind": "trajectory", "duration": 500,)"
            R"("nodes": [{"x": 0, "y": 0}, {"x": 50, "y": -30}, {"x": 100, "y": 0}]},)"
            R"({"name": "bullet", "kind": "trajectory", "fit": "turn", "motion": "eased", "easing": "outQuad",)"
            R"("duration": 1000, "nodes": [{"x": 600, "y": 100}, {"x": 600, "y": 250}],)"
            R"("spawns": [{"clip": "dive", "at": 1, "aim": "root", "x": 7, "y": 11}]})" +
            pattern(R"("count": 8, "spread": 360)") + boss);
        const Scene scene(library, {launch()}, TargetMotion::steady({40, -20}));
        const std::vector<Body> landed = bodiesOf(scene, "dive", 1500);
        QCOMPARE(landed.size(), 8);
        for (const Body& body : landed)
            COMPARE_POINT(body.pose, targetOf(launch()).x + 40, targetOf(launch()).y - 20, 1e-6);
    }

    void aFixedSpiralIgnoresTheTarget_data() { addWays(); }
    void aFixedSpiralIgnoresTheTarget() {
        const Library library = libraryFrom(
            bullet() +
            pattern(R"("aim": "drawn", "count": 1, "waves": 20, "waveInterval": 50, "waveTurn": 17, "out": 30)") +
            boss);
        for (const TargetMotion& motion : {TargetMotion(), TargetMotion::steady({-900, -700}),
                                           TargetMotion::along({{0}, {300, 2000, 0}, {600, -2000, 50}})}) {
            const std::vector<Body> bodies = bodiesOf(Scene(library, {launch()}, motion), "bullet", 1000);
            QCOMPARE(bodies.size(), 20);
            for (int wave = 0; wave < 20; ++wave) {
                const Vec2 expected = casterOf(launch()) + unitAt(90 + 17 * wave) * (30 + 0.4 * (1000 - 50 * wave));
                COMPARE_POINT(bodies[wave].pose, expected.x, expected.y, 1e-6);
            }
        }
    }

    void aMissileTurnsOnItsCircleAtAnyFrameRate_data() { addWays(true); }
    void aMissileTurnsOnItsCircleAtAnyFrameRate() {
        const Library library =
            libraryFrom(bullet(R"(, "seek": {"turnRate": 90})") + pattern(R"("aim": "drawn", "count": 1)") + boss);
        const Launch fired = launch();
        // A target just beside the caster lies inside the circle, so the missile never stops turning.
        const Vec2 ahead =
            fired.aim && fired.clip == "bullet" ? normalized(leftwards.target - leftwards.caster) : Vec2{0, 1};
        const Vec2 target = casterOf(fired) + across(ahead) * 250;
        const double radius = 400 / toRadians(90);
        COMPARE_NEAR(radius, 254.6, 0.05);
        const Vec2 centre = casterOf(fired) + rotated(across(ahead), 0.45) * radius; // it turns before it moves
        std::vector<Vec2> ends;
        for (const int frames : {1, 7, 90, 432, 1000}) {
            World world = library.world();
            world.launch(fired.clip, fired.aim)->retarget(target);
            for (int frame = 0; frame < frames; ++frame) {
                world.step(3000.0 / frames);
                const LiveBody& missile = *world.bodies().back();
                const Pose pose = missile.sample().pose;
                COMPARE_NEAR(distance(pose.position(), centre), radius, 0.02);
                COMPARE_NEAR(length(missile.velocity()), 400, 1e-3);
                COMPARE_NEAR(wrap180(pose.angle - angleOf(missile.velocity())), 0, 0.901); // a tick's turn
                COMPARE_NEAR(wrap180(pose.angle - angleOf(across(pose.position() - centre))), 0, 0.451);
            }
            ends.push_back(world.bodies().back()->sample().pose.position());
            COMPARE_POINT(ends.back(), ends.front().x, ends.front().y, 1e-6);
        }
    }

    void aFastBulletHitsASmallCircle_data() { addWays(true); }
    void aFastBulletHitsASmallCircle() {
        const Library library =
            libraryFrom(bullet(R"(, "speed": 6000, "hitRadius": 1)") + pattern(R"("aim": "drawn", "count": 1)") + boss);
        const Launch fired = launch();
        const Vec2 ahead =
            fired.aim && fired.clip == "bullet" ? normalized(leftwards.target - leftwards.caster) : Vec2{0, 1};
        World world = library.world();
        world.launch(fired.clip, fired.aim);
        for (int frame = 0; frame < 6; ++frame) {
            world.step(1000.0 / 60);
            const Vec2 onTheWay = casterOf(fired) + ahead * 350;
            QCOMPARE(world.hits(onTheWay + across(ahead) * 3.9, 3).size(), frame == 3 ? 1 : 0);
            QVERIFY(world.hits(onTheWay + across(ahead) * 4.1, 3).empty());
        }
    }

    void aDrawnRectangleStaysOneInFlight_data() { addWays(); }
    void aDrawnRectangleStaysOneInFlight() {
        const QByteArray box =
            R"(, {"name": "box", "kind": "trajectory", "closed": true,)"
            R"("nodes": [{"x": 0, "y": 0}, {"x": 300, "y": 0}, {"x": 300, "y": 100}, {"x": 0, "y": 100}]})";
        for (const QByteArray aim : {"drawn", "root"}) {
            const Library library = libraryFrom(
                bullet() + pattern(R"("count": 16, "shape": "box", "shapeUse": "form", "aim": )" + jsonString(aim)) +
                box + boss);
            const Scene scene(library, {launch()});
            const double turn = aim == "root" ? angleOf(targetOf(launch()) - casterOf(launch())) - 90 : 0;
            for (const double time : {300, 2000}) {
                const std::vector<Body> bodies = bodiesOf(scene, "bullet", time);
                QCOMPARE(bodies.size(), 16);
                const double growth = 0.4 * time / length({150, 50});
                for (int shot = 0; shot < 16; ++shot) {
                    const double along = 50.0 * (shot % 8);
                    const Vec2 corner = Vec2{std::min(along, 300.0) - 150, std::max(along - 300, 0.0) - 50};
                    const Vec2 expected = casterOf(launch()) + rotated(shot < 8 ? corner : -corner, turn) * growth;
                    COMPARE_POINT(bodies[shot].pose, expected.x, expected.y, 0.5);
                }
            }
        }
    }
};

ARCSKETCH_TEST(ClosedFormsTest)
#include "closed_forms_test.moc"
