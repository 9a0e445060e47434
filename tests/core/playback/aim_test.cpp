#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Pose poseOf(const BakedClip& clip, const Aim& aim, double time, TargetMotion target = {}) {
    return bodiesAt(sceneOf({clip}, aim, std::move(target)), time).at(0).pose;
}

BakedClip lobWith(Fit fit) {
    BakedClip clip = lob();
    clip.fit = fit;
    return clip;
}

} // namespace

class AimTest : public QObject {
    Q_OBJECT
private slots:
    void aLobThrownLeftStillArcsUpward() {
        const Aim left{{600, 0}, {0, 0}};
        COMPARE_POINT(poseOf(lob(), left, 750), 300, -225, 1e-9);
        COMPARE_NEAR(poseOf(lob(), left, 0).angle, 243.435, 1e-3);
        QCOMPARE(Placement(lob(), left).side(), -1);
        BakedClip rolled = lob();
        rolled.upright = false;
        COMPARE_POINT(poseOf(rolled, left, 750), 300, 225, 1e-9);
    }

    void eachFitScalesItsOwnWay() {
        const Aim down{{0, 0}, {0, 1200}};
        COMPARE_POINT(poseOf(lobWith(Fit::Scale), down, 750), 450, 600, 1e-9);
        COMPARE_POINT(poseOf(lobWith(Fit::Stretch), down, 750), 225, 600, 1e-9);
        COMPARE_POINT(poseOf(lobWith(Fit::Turn), down, 750), 225, 300, 1e-9);
        COMPARE_POINT(poseOf(lobWith(Fit::Move), down, 750), 300, -225, 1e-9);
    }

    void stretchedToTwiceTheDistanceItLeavesAt45Degrees() {
        COMPARE_NEAR(poseOf(lobWith(Fit::Stretch), {{0, 0}, {1200, 0}}, 0).angle, -45, 1e-9);
    }

    void aStretchedAngleStaysUnwrapped() {
        const Placement placement(lobWith(Fit::Stretch), Aim{{0, 0}, {1200, 0}});
        COMPARE_NEAR(placement.angle(720 + angleOf({1, 2})), 765, 1e-9);
    }

    void bendScalesAndMirrorsTheHeight() {
        COMPARE_POINT(poseOf(lob(), {{0, 0}, {600, 0}, -0.5}, 750), 300, 112.5, 1e-9);
        COMPARE_NEAR(poseOf(lob(), {{0, 0}, {600, 0}, -0.5}, 0).angle, 45, 1e-9);
        COMPARE_NEAR(poseOf(lob(), {{0, 0}, {600, 0}, 0}, 0).angle, 0, 1e-9);
    }

    void aFixedAngleIsLeftAlone() {
        BakedClip clip = lob();
        clip.facesTravel = false;
        QCOMPARE(poseOf(clip, {{600, 0}, {0, 50}}, 0).angle, clip.keys[0].angle);
    }

    void aTargetOnTheCasterOnlyMovesTheClip() {
        COMPARE_POINT(poseOf(lob(), {{5, 5}, {5, 5.009}}, 750), 305, -220, 1e-9);
    }

    void keepingTheSpeedStretchesTime() {
        BakedClip clip = line();
        clip.keep = Keep::Speed;
        clip.events = {{1000, "hit"}};
        const Scene scene = sceneOf({clip}, Aim{{0, 0}, {300, 0}});
        COMPARE_POINT(bodiesAt(scene, 1500).at(0).pose, 150, 0, 1e-9);
        QCOMPARE(eventsIn(scene, -1, 9000), "hit@3000");
        QCOMPARE(scene.end(), 3000);
        clip.fit = Fit::Turn;
        QCOMPARE(sceneOf({clip}, Aim{{0, 0}, {300, 0}}).end(), 1000);
    }

    void homingLandsOnTheTargetAndThenFreezes() {
        BakedClip clip = line("line", After::Continue);
        clip.homing = true;
        const Aim aim{{0, 0}, {100, 0}};
        const TargetMotion falling = TargetMotion::steady({0, 100});
        COMPARE_POINT(poseOf(clip, aim, 500, falling), 50, 25, 1e-9);
        COMPARE_POINT(poseOf(clip, aim, 1000, falling), 100, 100, 1e-9);
        COMPARE_POINT(poseOf(clip, aim, 2000, falling), 200, 100, 1e-9);
        COMPARE_NEAR(poseOf(clip, aim, 2000, falling).angle, 45, 1e-9);
    }

    void aTargetCanFollowATrailOrAClip() {
        BakedClip clip = lob();
        clip.homing = true;
        const Aim aim{{0, 0}, {600, 0}};
        COMPARE_POINT(poseOf(clip, aim, 1500, TargetMotion::along({{100, 7, 7}, {200, 17, 27}})), 610, 20, 1e-9);
        const auto orbit = std::make_shared<const BakedClip>(circle());
        COMPARE_POINT(poseOf(clip, aim, 1500, TargetMotion::following(orbit)), 400, 0, 1e-9);
    }
};

ARCSKETCH_TEST(AimTest)
#include "aim_test.moc"
