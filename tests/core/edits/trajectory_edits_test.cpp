#include "core/bake/baker.h"
#include "core/edits/trajectory_edits.h"
#include "core/geometry/path_edits.h"
#include "core/playback/keys.h"
#include "core/sketch/fit.h"
#include "core/sketch/stroke_edits.h"
#include "tests/core/sketch/strokes.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

void checkDrawnTiming(const Stroke& stroke, Vec2 scale, bool backwards) {
    Clip clip{"shot", drawn(stroke)};
    const Affine affine = Affine::scaling(scale, {30, 40});
    transform(clip, affine);
    if (backwards)
        reverse(clip);
    const auto baked = Baker().clip({.clips = {clip}}, "shot");
    QCOMPARE(baked->duration, stroke.back().time);
    for (const StrokePoint& point : stroke) {
        const auto key = keyAt(baked->keys, backwards ? baked->duration - point.time : point.time);
        COMPARE_NEAR(distance({key.x, key.y}, affine.map(point.position)), 0, 3 * std::abs(scale.x));
    }
}

} // namespace

class TrajectoryEditsTest : public QObject {
    Q_OBJECT
private slots:
    void aStrokeIsFittedOnceUntilItOrItsSettingsChange() {
        Trajectory drawn{.stroke = Stroke{{{0, 0}, 0}, {{50, 40}, 30}, {{100, 0}, 90}}};
        refit(drawn);
        const auto fit = fitOf(drawn);
        Trajectory copy = drawn;
        editPath(copy, [](Path& path) { path.nodes[0].position.x = -9; });
        QVERIFY(fitOf(copy) == fit);
        transform(copy, Affine::translation({7, 0}));
        QCOMPARE(fitOf(copy)->path.nodes[0].position.x, 7);
        QVERIFY(fitOf(drawn) == fit);
        drawn.stroke.edit().front().position.y = 3;
        QCOMPARE(fitOf(drawn)->path.nodes[0].position.y, 3);
        drawn.path.closed = true;
        QVERIFY(fitOf(drawn)->path.closed);
    }

    void deletingInsertedNodesRestoresTheCurve() {
        const Path original{{{.out = {150, -300}}, {.position = {600, 0}, .in = {-50, -200}}}};
        Trajectory trajectory{original};
        insertNode(trajectory.path, {0, 0.3});
        insertNode(trajectory.path, {1, 0.6});
        deleteNodes(trajectory, {1, 2});
        QCOMPARE(trajectory.path.nodes.size(), 2U);
        for (int i = 0; i <= 20; ++i)
            COMPARE_NEAR(distanceTo(trajectory.path, original.at({0, i / 20.0})), 0, 0.2);
    }

    void deletingRoundTheStartOfALoopKeepsItSmooth() {
        Trajectory trajectory = drawn(arc(100, 360), true);
        const std::size_t count = trajectory.path.nodes.size();
        insertNode(trajectory.path, {0, 0.2});
        deleteNodes(trajectory, {0});
        QVERIFY(trajectory.nodesEdited && trajectory.path.closed && trajectory.path.nodes.size() == count);
        QCOMPARE(kinksIn(trajectory.path), 0);
        COMPARE_NEAR(distanceTo(trajectory.path, {100, 0}), 0, 8);
    }

    void deletingFromAPolylineLeavesOne() {
        Trajectory trajectory{{{{{0, 0}}, {{50, 50}}, {{100, 0}}, {{200, 0}}}}};
        deleteNodes(trajectory, {1, 3, 99});
        QCOMPARE(trajectory.path, (Path{{{{0, 0}}, {{100, 0}}}}));
        deleteNodes(trajectory, {0, 1});
        QVERIFY(trajectory.path.nodes.empty());
    }

    void anEvenTransformKeepsThePathTheFitOfItsStroke() {
        Clip clip{.content = drawn(arc(100, 300)), .to = Vec2{10, 0}};
        transform(clip, Affine::rotation(90, {}));
        transform(clip, Affine::scaling({-3, 3}, {}));
        COMPARE_POINT(*clip.to, 0, 30, 1e-9);
        QVERIFY(!clip.from);

        const Trajectory& moved = *clip.as<Trajectory>();
        QVERIFY(!moved.nodesEdited);
        Trajectory refitted = moved;
        refit(refitted);
        QCOMPARE(refitted.path.nodes.size(), moved.path.nodes.size());
        for (std::size_t i = 0; i < moved.path.segmentCount(); ++i)
            COMPARE_NEAR(distance(refitted.path.at({i, 0.5}), moved.path.at({i, 0.5})), 0, 1e-6);
    }

    void aStretchCountsAsANodeEdit() {
        Trajectory trajectory = drawn(arc(100, 300));
        transform(trajectory, Affine::scaling({2, 1}, {}));
        QVERIFY(trajectory.nodesEdited);
        COMPARE_POINT(trajectory.stroke->front().position, 200, 0, 0);
    }

    void drawnTimingSurvivesEveryTransformAndReversing() {
        const Stroke speedingUp =
            sampled(150, [](double u) { return Vec2{400 * u * u, 0} + unitAt(700 * u * u) * 90; });
        for (const Vec2 scale : {Vec2{1, 1}, {-2, 2}, {1.5, 0.5}}) {
            for (const bool backwards : {false, true}) {
                checkDrawnTiming(speedingUp, scale, backwards);
            }
        }
    }

    void reversingKeepsAPauseInItsPlace() {
        Clip clip{.content = drawn({{{0, 0}, 0}, {{0, 50}, 200}, {{0, 50}, 700}, {{0, 100}, 1000}}),
                  .from = Vec2{1, 2}};
        reverse(clip);
        QCOMPARE(*clip.as<Trajectory>()->stroke,
                 (Stroke{{{0, 100}, 0}, {{0, 50}, 300}, {{0, 50}, 800}, {{0, 0}, 1000}}));
        COMPARE_POINT(clip.as<Trajectory>()->path.nodes.front().position, 0, 100, 0);
        QVERIFY(!clip.from && clip.to == (Vec2{1, 2}));
    }

    void pointsThatSetNoPaceSetNoneBackwards() {
        const Stroke stroke{{{0, 0}, 0}, {{1, 0}, 100}, {{2, 0}, 40}, {{3, 0}, 300}, {{4, 0}, 300}};
        QCOMPARE(reversed(stroke), (Stroke{{{4, 0}, 0}, {{3, 0}, 0}, {{2, 0}, 0}, {{1, 0}, 200}, {{0, 0}, 300}}));
    }

    void keyedMotionPlaysBackwards() {
        const Track<double> progress{{0, 0, *Easing::parse("outBounce")},
                                     {0.25, 0.4, Easing::hold()},
                                     {0.5, 0.6, Easing::bezier({0.1, 0.7, 0.4, 1.2})},
                                     {1, 1}};
        Trajectory trajectory{.progress = progress};
        reverse(trajectory);
        for (int i = 0; i < 100; ++i) {
            const double at = (i + 0.5) / 100;
            COMPARE_NEAR(valueAt(trajectory.progress, at, 0.0), 1 - valueAt(progress, 1 - at, 0.0), 1e-7);
        }
    }
};

ARCSKETCH_TEST(TrajectoryEditsTest)
#include "trajectory_edits_test.moc"
