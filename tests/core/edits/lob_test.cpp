#include "core/edits/lob_edits.h"
#include "core/edits/trajectory_edits.h"
#include "core/geometry/path_measure.h"
#include "core/project_file/project_file.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Clip clipOf(const Lob& lob) {
    Clip clip{.name = "lob"};
    setLob(clip, lob);
    return clip;
}

/// Of a ball that leaves the ground at `speed` px/s, and keeps `bounciness` of that at each bounce.
double ballHeight(double seconds, double speed, double gravity, double bounciness) {
    while (seconds > 2 * speed / gravity + 1e-9) {
        seconds -= 2 * speed / gravity;
        speed *= bounciness;
    }
    return speed * seconds - gravity * seconds * seconds / 2;
}

std::vector<Lob> everyKindOfLob() {
    std::vector<Lob> lobs;
    for (const Vec2 to : {Vec2{700, 500}, {-333.3, 120}, {100, 100}})
        for (const int bounces : {0, 2, Lob::mostBounces})
            for (const double bounciness : {Lob::leastBounciness, 0.55, Lob::mostBounciness})
                for (const bool fromAbove : {false, true})
                    lobs.push_back({{100, 500}, to, 180, 1000, bounces, bounciness, fromAbove});
    return lobs;
}

} // namespace

class LobTest : public QObject {
    Q_OBJECT
private slots:
    void itBouncesAsABallDoes() {
        for (const Lob& lob : everyKindOfLob()) {
            const Clip clip = clipOf(lob);
            const Trajectory& trajectory = *clip.as<Trajectory>();
            const PathMeasure measure(trajectory.path);
            const double seconds = measure.length() / trajectory.speed, e = lob.bounciness;
            COMPARE_NEAR(seconds, 1.2 * (1 - std::pow(e, lob.bounces + 1)) / (1 - e), 1e-6); // thrown up at 600 px/s
            for (int step = 0; step <= 400; ++step) {
                const double at = step / 400.0;
                const Vec2 seen = measure.pointAt(measure.length() * valueAt(trajectory.progress, at, at)) -
                                  Vec2{0, valueAt(clip.tracks.height, at, 0.0)};
                const Vec2 ball = lerp(lob.from, lob.to, at) - Vec2{0, ballHeight(at * seconds, 600, 1000, e)};
                COMPARE_NEAR(distance(seen, ball), 0, lob.fromAbove ? 1e-4 : 0.1);
            }
            QCOMPARE(clip.shadow, lob.fromAbove);
            QCOMPARE(clip.fit, lob.fromAbove ? Fit::Stretch : Fit::Scale);
        }
    }

    void itsSettingsAreReadBackFromASavedProject() {
        for (const Lob& lob : everyKindOfLob()) {
            Warnings warnings;
            const std::optional<Lob> read =
                lobOf(*readProject(writeProject({{clipOf(lob)}}, {}), {}, warnings).clips.front());
            QVERIFY(read && read->bounces == lob.bounces && read->fromAbove == lob.fromAbove);
            COMPARE_NEAR(read->height, 180, 0.01);
            COMPARE_NEAR(read->gravity, 1000, 0.1);
            QCOMPARE(read->bounciness, lob.bounces > 0 ? lob.bounciness : 0.5);
        }
    }

    void itStaysALobWhenScaledOrRetimed() {
        Clip clip = clipOf({{0, 0}, {600, 0}, 180, 1000, 1});
        transform(clip, Affine::scaling({2, 2}, {}), Strokes::Move);
        clip.as<Trajectory>()->duration = 3000; // a first hop of 2 s
        COMPARE_NEAR(lobOf(clip).value().height, 360, 1e-6);
        COMPARE_NEAR(lobOf(clip).value().gravity, 720, 1e-6);
    }

    void aCueOnABounceStaysOnIt() {
        Clip clip = clipOf({.to = {600, 0}, .bounces = 2});
        clip.events = {{0.3, "whistle"}, {0.571, "first"}, {0.857, "second"}, {1, "hit"}};
        setLob(clip, {.to = {600, 0}, .bounces = 2, .bounciness = 0.8});
        for (std::size_t index = 0; const double at : {0.3, 1 / 2.44, 1.8 / 2.44, 1.0})
            COMPARE_NEAR(clip.events[index++].at, at, 1e-9);
    }

    void editedIntoSomethingElseItIsNoLob() {
        Clip bent = clipOf({{0, 0}, {600, 0}}), held = bent, raised = clipOf({.to = {600, 0}, .fromAbove = true});
        bent.as<Trajectory>()->path.nodes[1].in.y += 5;
        held.as<Trajectory>()->progress = {{0, 0}, {0.5, 0}, {1, 1}};
        raised.tracks.height[0].value = 30;
        QVERIFY(!lobOf(bent) && !lobOf(held) && !lobOf(raised) && !lobOf(Clip()));
    }
};

ARCSKETCH_TEST(LobTest)
#include "lob_test.moc"
