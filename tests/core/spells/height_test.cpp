#include "core/playback/animator.h"
#include "core/playback/quads.h"
#include "tests/core/patterns/played.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// 400 px to the right in a second, on a parabola 100 px high.
QByteArray hop(const QByteArray& fields = {}) {
    return R"({"name": "hop", "kind": "trajectory", "nodes": [{"x": 0, "y": 0}, {"x": 400, "y": 0}],
               "tracks": {"height": [{"at": 0, "value": 0, "easing": "outQuad"},
                                     {"at": 0.5, "value": 100, "easing": "inQuad"}, {"at": 1, "value": 0}]})" +
           fields + "}";
}

double hopHeight(double time) {
    return 400 * (time / 1000) * (1 - time / 1000);
}

Pose poseOf(const Scene& scene, const std::string& clip, double time) {
    return bodiesOf(scene, clip, time).at(0).pose;
}

} // namespace

class HeightTest : public QObject {
    Q_OBJECT
private slots:
    void aHopIsStraightUpTheScreenForAnyAim() {
        for (const QByteArray fit : {"stretch", "turn", "scale"}) {
            const Library library = libraryFrom(hop(R"(, "fit": "FIT")").replace("FIT", fit));
            for (int angle = 0; angle < 360; angle += 30) {
                const Scene scene(library, {{"hop", 0, Aim{{50, 60}, Vec2{50, 60} + unitAt(angle) * 800}}});
                for (const double time : {0, 130, 500, 870}) {
                    const Pose pose = poseOf(scene, "hop", time);
                    const Vec2 ground = Vec2{50, 60} + unitAt(angle) * (time * (fit == "turn" ? 0.4 : 0.8));
                    const double z = hopHeight(time) * (fit == "scale" ? 2 : 1);
                    COMPARE_POINT(pose.ground(), ground.x, ground.y, 0.01);
                    COMPARE_NEAR(pose.y, ground.y - z, 0.51);
                }
            }
        }
    }

    void theNoseFollowsTheMovementOnScreenWithoutALeap() {
        const Library library = libraryFrom(hop(R"(, "fit": "stretch", "after": "pingpong")"));
        for (int angle = 0; angle < 360; angle += 15) {
            const Scene scene(library, {{"hop", 0, Aim{{}, unitAt(angle) * 200}}});
            for (int time = 30; time < 1970; time += 2) {
                const double t = time > 1000 ? 2000 - time : time, way = time > 1000 ? -1 : 1;
                if (t > 970)
                    continue;
                const Vec2 velocity = (unitAt(angle) * 200 - Vec2{0, 400 - 0.8 * t}) * way;
                const double nose = poseOf(scene, "hop", time).angle;
                if (length(velocity) > 100)
                    COMPARE_NEAR(wrap180(nose - angleOf(velocity)), 0, 3);
                COMPARE_NEAR(wrap180(poseOf(scene, "hop", time + 2).angle - nose), 0, 8);
            }
        }
    }

    void aRotationTrackAndAFixedFacingAreLeftAsTheyAre() {
        const QByteArray turned =
            hop().replace(R"("tracks": {)", R"("tracks": {"rotation": [{"at": 0, "value": 90}],)");
        COMPARE_NEAR(poseOf(Scene(libraryFrom(turned), {{"hop"}}), "hop", 250).angle, 90 - 26.57, 1.1);
        QCOMPARE(poseOf(Scene(libraryFrom(hop(R"(, "facing": "fixed")")), {{"hop"}}), "hop", 250).angle, 0);
    }

    void childrenStartAtTheirParentsHeightUnlessTheyHaveTheirOwn() {
        const Library library =
            libraryFrom(hop(R"(, "events": [{"at": 0.5, "name": "top"}], "spawns": [{"clip": "puff", "at": 0.5},
            {"clip": "flame", "attach": true, "turnWith": true, "x": -20}, {"clip": "crater", "at": 0.5}])") +
                        R"(, {"name": "puff", "kind": "trajectory"}, {"name": "flame", "kind": "trajectory"},
            {"name": "crater", "kind": "trajectory", "tracks": {"height": [{"at": 0, "value": 0}]}})");
        const Scene scene(library, {{"hop"}});
        COMPARE_POINT(poseOf(scene, "puff", 900).position(), 200, -100, 0.25);
        COMPARE_POINT(poseOf(scene, "crater", 900).position(), 200, 0, 0.25);
        const Pose parent = poseOf(scene, "hop", 900);
        const Vec2 behind = parent.position() - unitAt(parent.angle) * 20;
        COMPARE_POINT(poseOf(scene, "flame", 900).position(), behind.x, behind.y, 0.01);
        std::vector<FiredEvent> events;
        QVERIFY(scene.eventsIn(-1, 1000, events));
        COMPARE_POINT(events.at(0).position, 200, -100, 0.25);
        COMPARE_NEAR(events.at(0).z, 100, 0.25);
    }

    void heightsAddInAStepAndAverageInABlend() {
        const Library library = libraryFrom(hop(R"(, "shadow": true, "trail": {"width": 3})") + R"(,
            {"name": "hover", "kind": "trajectory", "tracks": {"height": [{"at": 0, "value": 40}]}},
            {"name": "both", "kind": "storyboard", "steps": [{"clips": ["hop", "hover"]}, {"clips": ["hop"]}]},
            {"name": "half", "kind": "blend", "parts": [{"clip": "hop"}, {"clip": "hover"}]})");
        COMPARE_NEAR(poseOf(Scene(library, {{"both"}}), "both", 500).z, 140, 0.25);
        COMPARE_NEAR(poseOf(Scene(library, {{"both"}}), "both", 1250).z, 75, 0.25);
        COMPARE_NEAR(poseOf(Scene(library, {{"half"}}), "half", 500).z, 70, 0.25);
        for (const char* name : {"both", "half"})
            QVERIFY(library.clip(name)->shadow && library.clip(name)->trail == library.clip("hop")->trail);
        Animator animator(library);
        animator.playBlend({{"hop"}, {"hover"}});
        animator.advance(500);
        COMPARE_NEAR(animator.pose().z, 70, 0.25);
        COMPARE_NEAR(animator.pose().y, -70, 0.25);
    }

    void aGrenadeFliesOverWhatIsUnderItAndHitsWhereItLands() {
        World world = libraryFrom(hop()).world();
        world.launch("hop");
        world.step(1000);
        QVERIFY(world.hits({200, 0}, 80).empty());
        QVERIFY(world.hits({200, -100}, 80).empty()); // where it was drawn
        QCOMPARE(world.hits({200, 0}, 95).size(), 1U);
        QCOMPARE(world.hits({400, 0}, 1).size(), 1U);
    }

    void theShadowStaysOnTheGroundAndShrinksWithHeight() {
        const Scene scene(libraryFrom(hop(R"(, "shadow": true)")), {{"hop"}});
        const Shadow low = shadowOf(bodiesOf(scene, "hop", 0).at(0), 20),
                     high = shadowOf(bodiesOf(scene, "hop", 500).at(0), 20);
        COMPARE_POINT(high.centre, 200, 0, 0.01);
        COMPARE_NEAR(high.radii.x, low.radii.x / 1.2, 0.02);
        QVERIFY(high.alpha < low.alpha);
    }

    void heightNeedsVersion2AndIsScaled() {
        QCOMPARE(objectIn(exported(hop()))["version"], 2);
        COMPARE_NEAR(poseOf(Scene(libraryFrom(hop(), R"("scale": 0.5,)"), {{"hop"}}), "hop", 500).z, 50, 0.13);
    }
};

ARCSKETCH_TEST(HeightTest)
#include "height_test.moc"
