#include "core/edits/motion_edits.h"
#include "core/sketch/fit.h"
#include "core/timing/timing.h"
#include "tests/core/bake/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Trajectory drawn(const Stroke& stroke) {
    Trajectory trajectory{.stroke = stroke, .motion = Motion::Drawn};
    refit(trajectory);
    return trajectory;
}

/// Loops that cross themselves, at a changing speed.
Stroke scribble() {
    Stroke stroke;
    for (int i = 0; i < 300; ++i)
        stroke.push_back({Vec2{i * 1.5, 0} + unitAt(i * 4 + 40 * std::sin(i / 15.0)) * 80, 5000 + i * 8.0});
    return stroke;
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT
private slots:
    void drawnMotionKeepsAPause() {
        const BakedClip clip = bake(drawn({{{0, 0}, 0}, {{0, 50}, 200}, {{0, 50}, 700}, {{0, 100}, 1000}}));
        COMPARE_POINT(keyAt(clip.keys, 450), 0, 50, 0.001);
        QCOMPARE(keyAt(clip.keys, 450).angle, 90);
    }

    void drawnMotionMeetsEachPointOnTime() {
        const BakedClip clip = bake(drawn(scribble()));
        for (const StrokePoint& point : scribble())
            QVERIFY(distance(keyAt(clip.keys, point.time - 5000).position(), point.position) <= 2.25);
    }

    void pointsOutOfTimeOnlyShapeThePath() {
        const BakedClip clip =
            bake(drawn({{{0, 0}, 0}, {{10, 0}, 100}, {{90, 0}, 50}, {{110, 0}, 200}, {{210, 0}, 200}}));
        QCOMPARE(clip.keys, (std::vector<Key>{{0, 0, 0, 0}, {100, 10, 0, 0}, {200, 210, 0, 0}}));
    }

    void anEditedPathKeepsTheTimingByFraction() {
        Trajectory trajectory = drawn({{{0, 0}, 0}, {{25, 0}, 600}, {{100, 0}, 1000}});
        trajectory.path = polyline({{0, 0}, {0, 400}});
        for (const bool admitted : {true, false}) {
            trajectory.nodesEdited = admitted;
            COMPARE_POINT(keyAt(bake(trajectory).keys, 600), 0, 100, 0.001);
        }
    }

    void aFlickLeavesAtItsLastMovingSpeed() {
        const BakedClip clip = bake(drawn({{{0, 0}, 0}, {{100, 0}, 500}, {{150, 0}, 550}, {{150, 0}, 900}}));
        COMPARE_POINT(clip.exitVelocity, 600, 0, 0.001);
    }

    void convertingToKeyedKeepsTheMotion() {
        for (const Motion motion : {Motion::Uniform, Motion::Accelerate, Motion::Decelerate, Motion::Eased}) {
            Trajectory trajectory{.path = circle(90), .motion = motion, .speed = 150, .easing = eased("outBack")};
            const BakedClip before = bake(trajectory);
            convertToKeyed(trajectory);
            QCOMPARE(trajectory.motion, Motion::Keyed);
            QCOMPARE(trajectory.progress.size(), 2U);
            QCOMPARE(bake(trajectory).keys, before.keys);
        }
    }

    void leavingKeyedMotionKeepsOnlyTheDesignersOwnDuration() {
        for (const Motion motion : {Motion::Uniform, Motion::Accelerate, Motion::Decelerate, Motion::Drawn}) {
            for (const double duration : {0, 700}) {
                Trajectory trajectory = drawn(scribble());
                trajectory.motion = motion;
                trajectory.duration = duration;
                setMotion(trajectory, Motion::Keyed);
                setMotion(trajectory, Motion::Uniform);
                QCOMPARE(trajectory.duration, duration);
            }
        }
    }

    void convertingDrawnMotionLeavesFewKeys() {
        Trajectory trajectory = drawn(scribble());
        const Timing before(trajectory);
        convertToKeyed(trajectory);
        const Timing after(trajectory);
        QVERIFY(trajectory.progress.size() <= 24);
        QCOMPARE(after.duration(), before.duration());
        for (int t = 0; t < before.duration(); t += 7)
            COMPARE_NEAR(after.progressAt(t), before.progressAt(t), 0.005);
    }
};

ARCSKETCH_TEST(TimingTest)
#include "timing_test.moc"
