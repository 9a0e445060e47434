#include "core/playback/quads.h"
#include "tests/core/spells/lines.h"
#include "tests/support/errors.h"

#include <tuple>

using namespace arcsketch;
using namespace arcsketch::test;

class RibbonTest : public QObject {
    Q_OBJECT
private slots:
    void aTrailTapersFromTheHeadAndOutlivesItsBody() {
        const Scene scene(libraryFrom(line(R"("length": 250, "color": [1, 0, 0])")), {{"line"}});
        const Ribbons flying = ribbonsAt(scene, 500);
        QCOMPARE(flying.strips.size(), 1U);
        const Ribbons::Point tail = flying.points.front(), head = flying.points.back();
        COMPARE_POINT(placeOf(tail), 100, 0, 1e-3);
        COMPARE_POINT(placeOf(head), 200, 0, 1e-3);
        QVERIFY(tail.radius == 0 && tail.a == 0 && tail.g == 1 && head.radius == 4 && head.a == 1 && head.g == 0);

        const Ribbons left = ribbonsAt(scene, 1125);
        COMPARE_POINT(placeOf(left.points.front()), 350, 0, 1e-3);
        COMPARE_POINT(placeOf(left.points.back()), 400, 0, 1e-3);
        QCOMPARE(left.points.back().radius, 2);
        QCOMPARE(scene.end(), 1250);
        QVERIFY(ribbonsAt(scene, 1251).strips.empty());
    }

    void aSpawnsRateSizeAndTintCarryOver() {
        const Scene scene(libraryFrom(line({}) + R"(, {"name": "gun", "kind": "trajectory", "duration": 1,
            "spawns": [{"clip": "line", "rate": 2, "size": 3, "tint": [0, 1, 0]}]})"),
                          {{"gun"}});
        const Ribbons ribbons = ribbonsAt(scene, 400);
        COMPARE_NEAR(ribbons.points.back().x - ribbons.points.front().x, 120, 1e-3);
        QVERIFY(ribbons.points.back().radius == 12 && ribbons.points.back().r == 0);
        QCOMPARE(ribbonsAt(scene, 640).strips.size(), 1U);
        QCOMPARE(scene.end(), 650);
    }

    void noRibbonCrossesAJump() {
        const Ribbons looped = ribbonsAt(Scene(libraryFrom(line({}, R"(, "after": "loop")")), {{"line"}}), 1100);
        QCOMPARE(looped.strips.size(), 2U);
        COMPARE_POINT(placeOf(pointsOf(looped, 0).back()), 400, 0, 0.01);
        COMPARE_POINT(placeOf(pointsOf(looped, 1).front()), 0, 0, 0.01);
        for (const QByteArray after : {R"("chain")", R"("pingpong")"})
            QCOMPARE(ribbonsAt(Scene(libraryFrom(line({}, R"(, "after": )" + after)), {{"line"}}), 1100).strips.size(),
                     1U);
        const QByteArray blink = R"(, "motion": "keyed", "progress": [{"at": 0, "value": 0}, {"at": 0.5, "value": 0.25},
            {"at": 0.5, "value": 0.75}, {"at": 1, "value": 1}])";
        for (const char* trail : {"", R"("beam": true)"})
            QCOMPARE(ribbonsAt(Scene(libraryFrom(line(trail, blink)), {{"line"}}), 600).strips.size(), 2U);
    }

    void aHomingBeamJoinsAMovingCasterToAMovingTarget() {
        World world = libraryFrom(beam({}, R"(, "homing": true)")).world();
        const auto shot = world.launch("line", Aim{{10, 10}, {300, 50}});
        world.step(20);
        Ribbons ribbons;
        for (int frame = 0; frame < 90; ++frame) {
            const Vec2 caster{10.0 + frame, 10}, target = unitAt(4 * frame) * 300;
            shot->moveCaster(caster);
            shot->moveTarget(target);
            world.step(16);
            world.ribbons(ribbons);
            COMPARE_POINT(placeOf(ribbons.points.front()), caster.x, caster.y, 1e-3);
            COMPARE_POINT(placeOf(ribbons.points.back()), target.x, target.y, 1e-3);
        }
        shot->retarget({99, 10});
        world.step(0);
        world.ribbons(ribbons);
        COMPARE_POINT(placeOf(ribbons.points.back()), 99, 10, 1e-3);
    }

    void anAttachedHomingBeamKeepsItsFarEndOnTheTarget() {
        const Scene scene(
            libraryFrom(beam({}, R"(, "homing": true)") + R"(, {"name": "walker", "kind": "trajectory", "fit": "move",
            "nodes": [{"x": 0, "y": 0}, {"x": 0, "y": 400}], "spawns": [{"clip": "line", "aim": "root", "attach": true}]})"),
            {{"walker"}}, TargetMotion::steady({-100, 0}));
        const Ribbons ribbons = ribbonsAt(scene, 500);
        COMPARE_POINT(placeOf(ribbons.points.front()), 0, 200, 1e-3);
        COMPARE_POINT(placeOf(ribbons.points.back()), 590, 612, 1e-3);
    }

    void lightningKeepsItsEndsAndItsBoundsAndIsMadeAnew() {
        const Library library = libraryFrom(beam(R"(, "jag": 15)"));
        const Scene scene(library, {{"line"}, {"line"}});
        const auto heights = [&](double time, std::size_t strip) {
            const Ribbons ribbons = ribbonsAt(scene, time);
            std::vector<float> all;
            for (const Ribbons::Point& point : pointsOf(ribbons, strip))
                all.push_back(point.y);
            return all;
        };
        for (int time = 50; time < 2000; time += 50) {
            const std::vector<float> bolt = heights(time, 0);
            const auto [low, high] = std::ranges::minmax(bolt);
            QVERIFY(bolt.front() == 0 && bolt.back() == 0 && low >= -15 && high <= 15 && high - low > 7);
            QVERIFY(bolt == heights(time + 49, 0) && bolt != heights(time + 50, 0) && bolt != heights(time, 1));
        }
    }

    void aBraidsStrandsCrossInTurnAndItsMotesFlowEitherWay() {
        for (const int flow : {120, -120}) {
            const Scene scene(
                libraryFrom(beam(R"(, "weave": 10, "weaveLength": 120, "strands": 3, "moteSpacing": 50, "flow": )" +
                                 QByteArray::number(flow))),
                {{"line"}});
            const Ribbons ribbons = ribbonsAt(scene, 1000), later = ribbonsAt(scene, 1010);
            const auto strandAt = [&](double x, std::size_t strand) {
                return 10 * unitAt(3 * (x - flow / 3.0) + 120.0 * static_cast<double>(strand)).y;
            };
            for (std::size_t strand = 0; strand < 3; ++strand) {
                for (const Ribbons::Point& point : pointsOf(ribbons, strand))
                    if (point.x >= 60 && point.x <= 340)
                        COMPARE_NEAR(point.y, strandAt(point.x, strand), 1e-3);
            }
            QCOMPARE(ribbons.motes.size(), 8U);
            const Body& mote = ribbons.motes[4];
            COMPARE_NEAR(mote.pose.y, strandAt(mote.pose.x, mote.number % 3), 1e-3);
            COMPARE_NEAR(later.motes[4].pose.x - mote.pose.x, flow / 100.0, 1e-6);
        }
    }

    void aLaserHitsAtItsWidthAndOnlyAfterHitFrom() {
        const Library laser = libraryFrom(beam(R"(, "hits": true, "jag": 30)", R"(, "hitFrom": 505)"));
        QCOMPARE(firstHit(laser, "line", {200, 12.9}, 3, 10), 510);
        QCOMPARE(firstHit(laser, "line", {200, 13.1}, 3, 10), -1);
        QCOMPARE(firstHit(libraryFrom(beam({}, R"(, "hitFrom": 505)")), "line", {200, 0}, 3, 10), -1);
    }

    void aSweepingLaserHitsWhenGeometrySaysAtAnyFrameRate() {
        const Library library = libraryFrom(beam(R"(, "hits": true)") + turret);
        const double touch = (90 - toDegrees(std::asin(13 / 300.0))) / 90 * 1000;
        for (const double step : {1, 16, 700})
            QCOMPARE(firstHit(library, "turret", {0, 300}, 3, step), std::ceil(touch / step) * step);
        QCOMPARE(firstHit(library, "turret", {0, 413.6}, 3, 700), -1);
    }

    void theEndOfAnEasedSweepStaysWithinAPixel() {
        const Scene scene(
            libraryFrom(
                beam() +
                R"(, {"name": "eased", "kind": "trajectory", "facing": "fixed", )"
                R"("spawns": [{"clip": "line", "attach": true, "turnWith": true}], )"
                R"("tracks": {"rotation": [{"at": 0, "value": 0, "easing": "inQuad"}, {"at": 1, "value": 90}]}})"),
            {{"eased"}});
        for (int time = 20; time < 1000; time += 20)
            COMPARE_NEAR(distance(placeOf(ribbonsAt(scene, time).points.back()), unitAt(90e-6 * time * time) * 400), 0,
                         1);
    }

    void aCircleCannotDashThroughALaserAndTheHitPlaysWhereItTouched() {
        World world = libraryFrom(beam(R"(, "hits": true)", R"(, "onHit": "spark")") +
                                  R"(, {"name": "spark", "kind": "trajectory"})")
                          .world();
        world.launch("line");
        world.step(100);
        world.step(16);
        const std::vector<LiveBody*> hits = world.hits({150, 900}, 1, {.from = Vec2{150, -700}});
        QCOMPARE(hits.size(), 1U);
        hits[0]->hit();
        world.step(1);
        QCOMPARE(world.bodies().size(), 1U);
        COMPARE_POINT(world.bodies()[0]->sample().pose.position(), 150, 0, 0.01);
    }

    void aTrailThatHitsDoesSoUntilItsTailHasPassed() {
        World world = libraryFrom(line(R"("hits": true, "endWidth": 8)")).world();
        world.launch("line");
        for (int frame = 0; frame < 12; ++frame)
            world.step(100);
        QVERIFY(world.bodies().empty());
        QCOMPARE(world.hits({380, 0}, 1).size(), 1U);
        QVERIFY(world.hits({310, 0}, 1).empty()); // the tail was at 320 when the step began
        world.step(101);
        QVERIFY(world.done());
    }

    void quadsHoldShadowsAndMotesAndNoHiddenHead() {
        Export content =
            libraryFrom(beam(R"(, "head": false, "moteSpacing": 90)", R"(, "sprite": "dot", "shadow": true)"))
                .content();
        content.sprites = {{.name = "dot", .frames = {{0, 0, 8, 8}}}};
        World world{Library(content)};
        world.launch("line");
        world.step(100);
        Quads quads;
        quads.fill(world);
        QCOMPARE(quads.vertices().size(), 5U * 4);
        QCOMPARE(quads.shadows().size(), 1U);
        QCOMPARE(quads.ribbons().strips.size(), 1U);
    }

    void onlyAHomingBeamNeedsVersion2() {
        QCOMPARE(objectIn(exported(beam({}, R"(, "shadow": true)")))["version"], 1);
        QCOMPARE(objectIn(exported(line({}, R"(, "homing": true)")))["version"], 1);
        QCOMPARE(objectIn(exported(beam({}, R"(, "homing": true)")))["version"], 2);
        QCOMPARE(libraryFrom(line(R"("jag": 5)"), R"("scale": 2,)").clip("line")->trail,
                 Trail({.width = 16, .jag = 10, .weaveLength = 320}));
    }

    void badTrailsAreRefusedWithTheirPlace() {
        VERIFY_CONTAINS(errorOf([] { projectFrom(line("\"color\": \"#ff00\"")); }), "clip \"line\", trail, color",
                        "#rrggbbaa");
        VERIFY_CONTAINS(errorOf([] { projectFrom(line(R"("strands": 9)")); }), "strands", "1 to 8");
        for (const auto& [from, to, cause] :
             {std::tuple{R"("length": 300)", R"("length": 0)", "clip \"line\", trail: length"},
              std::tuple{R"("endA": 0)", R"("endA": "0")", "clip \"line\", trail: \"endA\" must be a number"}}) {
            std::string message;
            try {
                loadLibrary(exported(line({})).replace(from, to).toStdString());
            } catch (const BadExport& error) {
                message = error.what();
            }
            VERIFY_CONTAINS(QString::fromStdString(message), cause);
        }
    }
};

ARCSKETCH_TEST(RibbonTest)
#include "ribbon_test.moc"
