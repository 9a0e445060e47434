#include "tests/core/bake/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

class TrajectoryTest : public QObject {
    Q_OBJECT
private slots:
    void aLineTakesItsTimeAtAnyDensity() {
        for (const int gaps : {1, 7, 600}) {
            std::vector<Vec2> points;
            for (int i = 0; i <= gaps; ++i)
                points.push_back({600.0 * i / gaps, 0});
            const Path path = polyline(points);
            QCOMPARE(bake({.path = path}).keys, (std::vector<Key>{{0, 0, 0, 0}, {1500, 600, 0, 0}}));

            const BakedClip faster = bake({.path = path, .motion = Motion::Accelerate});
            const BakedClip slower = bake({.path = path, .motion = Motion::Decelerate});
            QCOMPARE(faster.duration, 822.876);
            QCOMPARE(slower.duration, 822.876);
            COMPARE_NEAR(keyAt(faster.keys, 500).x, 300, 0.25);
            COMPARE_NEAR(keyAt(slower.keys, 322.876).x, 300, 0.25);
            COMPARE_POINT(slower.exitVelocity, 400.4, 0, 0.001);
        }
    }

    void anEasingThatOvershootsLeavesLooksInRange() {
        Clip clip = line("shot", {0, 0}, {300, 0}, 1000);
        clip.tracks.size = clip.tracks.alpha = {{0, 1, eased("outBack")}, {1, 0}};
        clip.tracks.tint = {{0, {0, 0.5, 1}, eased("outBack")}, {1, {1, 1, 0}}};
        const std::vector<Look> looks = bake({clip}).looks;
        QVERIFY(looks.size() > 4);
        for (const Look& look : looks)
            for (const double value : {look.size, look.alpha, look.r, look.g, look.b})
                QVERIFY(value >= 0 && value <= 1);
    }

    void sliversUnderAPixelDoNotSteer() {
        const std::vector<std::vector<Vec2>> paths{{{0, 0}, {200, 0}, {199.99, 0}, {400, 0}},
                                                   {{0, 0}, {200, 0}, {199.5, 0.3}, {199.5, 0}, {400, 0}},
                                                   {{0.5, 0}, {0, 0}, {400, 0}},
                                                   {{0, 0}, {400, 0}, {399.1, 0}}};
        for (const std::vector<Vec2>& points : paths) {
            const Clip shot = trajectory("shot", {.path = polyline(points)});
            for (const BakedClip& baked : {bake({shot}), bake({blend("mix", {{"shot"}}), shot})}) {
                for (const Key& key : baked.keys)
                    QCOMPARE(key.angle, 0);
            }
            COMPARE_POINT(bake({shot}).exitVelocity, 400, 0, 0.001);
        }
    }

    void manySliversSteerTogether() {
        std::vector<Vec2> points;
        for (int degrees = 0; degrees <= 360; ++degrees)
            points.push_back(unitAt(degrees) * 20); // steps of 0.35 px
        const BakedClip lap = bake({.path = polyline(points)});
        COMPARE_NEAR(keyAt(lap.keys, lap.duration / 2).angle, 270, 1);
        COMPARE_NEAR(lap.keys.back().angle - lap.keys.front().angle, 357, 0.01); // chords of three steps
    }

    void acceleratesFromRest() {
        QCOMPARE(bake({.path = polyline({{0, 0}, {400, 0}}), .motion = Motion::Accelerate, .speed = 0}).duration, 1000);
    }

    void aShortFlightArrives() {
        QCOMPARE(bake({line("shot", {0, 0}, {300, 0}, 105)}).keys.back(), (Key{105, 300, 0, 0}));
    }

    void speedDoesNotFollowTheHandles() {
        const BakedClip clip = bake({.path = {{{{0, 0}}, {{300, 0}, {-300, 0}}}}});
        QCOMPARE(keyAt(clip.keys, clip.duration / 2).x, 150);
    }

    void repeatedPointsChangeNothing() {
        QCOMPARE(bake({.path = polyline({{0, 0}, {50, 0}, {50, 0}, {100, 0}})}).keys,
                 (std::vector<Key>{{0, 0, 0, 0}, {250, 100, 0, 0}}));
    }

    void aCircleNeedsFewKeys() {
        const BakedClip clip = bake({.path = circle(100)});
        QVERIFY2(clip.keys.size() <= 48, qPrintable(QString::number(clip.keys.size())));
        COMPARE_POINT(clip.to, -100, 0, 0.002);
    }

    void threeLoopsAdd1080() {
        const BakedClip clip = bake({.path = circle(50, 3)});
        QCOMPARE(clip.keys.front().angle, 90);
        QCOMPARE(clip.keys.back().angle, 90 + 1080);
    }

    void doesNotSpinAcross180() {
        const BakedClip clip = bake({.path = polyline({{200, 0}, {100, 10}, {0, 0}})});
        COMPARE_NEAR(clip.keys.front().angle, 174.29, 0.005);
        COMPARE_NEAR(clip.keys.back().angle, 185.71, 0.005);
    }

    void swingsRoundACornerInItsTurnTime() {
        const Path corner = polyline({{0, 0}, {100, 0}, {100, 100}});
        QCOMPARE(bake({.path = corner}).keys,
                 (std::vector<Key>{
                     {0, 0, 0, 0}, {225, 90, 0, 0}, {250, 100, 0, 45}, {275, 100, 10, 90}, {500, 100, 100, 90}}));
        const BakedClip sharp = bake({.path = corner, .turnTime = 0});
        QCOMPARE(keyAt(sharp.keys, 249.999).angle, 0);
        QCOMPARE(keyAt(sharp.keys, 250.001).angle, 90);
    }

    void aReversalTurnsTheWayItLastTurned() {
        QCOMPARE(bake({.path = polyline({{0, 0}, {100, 0}, {0, 0}})}).keys.back().angle, 180);
        QCOMPARE(bake({.path = polyline({{0, -100}, {0, 0}, {100, 0}, {0, 0}})}).keys.back().angle, -180);
    }

    void keepsItsHeadingAtRestAndGoingBack() {
        for (const QString& name : Easing::names())
            for (const Key& key :
                 bake({.path = polyline({{0, 0}, {0, 100}}), .motion = Motion::Eased, .easing = *Easing::parse(name)})
                     .keys)
                QCOMPARE(key.angle, 90);
    }

    void overshootsAlongTheTangentOrRoundTheLoop() {
        const Track<double> progress{{0, 0, {}}, {1, 1.25, {}}};
        const Path corner = polyline({{0, 0}, {100, 0}, {100, 100}});
        COMPARE_POINT(bake({.path = corner, .motion = Motion::Keyed, .progress = progress}).keys.back(), 100, 150, 0);
        const Key round = bake({.path = circle(100), .motion = Motion::Keyed, .progress = progress}).keys.back();
        COMPARE_POINT(round, 0, 100, 0.001);
        COMPARE_NEAR(round.angle, 540, 0.001);
    }

    void aHoldJumpsInOneTick() {
        const BakedClip clip = bake({.path = polyline({{0, 0}, {400, 0}}),
                                     .motion = Motion::Keyed,
                                     .progress = {{0, 0, Easing::hold()}, {0.3, 0.5, Easing::hold()}, {1, 1, {}}}});
        QCOMPARE(timesOf(clip.keys), (Numbers{0, 299.999, 300, 999.999, 1000}));
        QCOMPARE(clip.keys.back().x, 400);
        COMPARE_POINT(clip.exitVelocity, 0, 0, 0);
    }

    void spinsInQuarterTurns() {
        const BakedClip clip = bake({.facing = Facing::Spin, .angle = 270});
        QVERIFY(!clip.facesTravel);
        QCOMPARE(clip.keys, (std::vector<Key>{
                                {0, 0, 0, -90}, {250, 0, 0, 0}, {500, 0, 0, 90}, {750, 0, 0, 180}, {1000, 0, 0, 270}}));
    }

    void aSuddenWideTurnTakesATickForEachQuarter() {
        Clip clip = trajectory("flip", {});
        clip.tracks.rotation = {{0, 0, Easing::hold()}, {0.5, 200, Easing::hold()}, {1, 0, {}}};
        const BakedClip baked = bake({clip});
        QCOMPARE(timesOf(baked.keys), (Numbers{0, 499.999, 500, 500.001, 500.002, 999.997, 999.998, 999.999, 1000}));
        QCOMPARE(baked.keys[4].angle, 200);
        QCOMPARE(baked.keys.back().angle, 0);
    }

    void staysInPlaceWithoutAPath() {
        QCOMPARE(bake(Trajectory()).keys, (std::vector<Key>{{0, 0, 0, 0}, {1000, 0, 0, 0}}));
        for (const Path& path : {polyline({{5, 6}}), polyline({{5, 6}, {5, 6}})})
            QCOMPARE(bake({.path = path, .speed = 0, .duration = 400}).keys.back(), (Key{400, 5, 6, 0}));
    }

    void lifeFollowsAfter() {
        Clip clip = line("shot", {100, 500}, {700, 500}, 1500);
        for (const auto& [after, life] :
             {std::pair(After::Stop, 1500), {After::Continue, 4500}, {After::PingPong, -1}}) {
            clip.after = after;
            QCOMPARE(bake({clip}).life, life);
        }
        clip.life = 20;
        clip.to = Vec2{1, 2};
        const BakedClip baked = bake({clip});
        QCOMPARE(baked.life, 20);
        QCOMPARE(baked.from, (Vec2{100, 500}));
        QCOMPARE(baked.to, (Vec2{1, 2}));
        QCOMPARE(baked.exitVelocity, (Vec2{400, 0}));
    }

    void bakesTracksEventsAndSpawns() {
        Clip clip = line("ship", {0, 0}, {100, 0}, 1000);
        clip.tracks.alpha = {{0.8, 1, {}}, {1, 0, {}}};
        clip.events = {{1, "hit"}, {0.25, "near"}};
        clip.spawns = {{.at = 0.1, .clip = "boom", .every = 300}, {.at = 1, .clip = "boom", .every = 300}};
        const BakedClip baked = bake({clip, trajectory("boom", {})});
        QCOMPARE(baked.looks, (std::vector<Look>{{0}, {800}, {.t = 1000, .alpha = 0}}));
        QCOMPARE(baked.events, (std::vector<BakedEvent>{{250, "near"}, {1000, "hit"}}));
        QCOMPARE(timesOf(baked.spawns), (Numbers{100, 400, 700, 1000}));
    }
};

ARCSKETCH_TEST(TrajectoryTest)
#include "trajectory_test.moc"
