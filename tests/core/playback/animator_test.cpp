#include "core/playback/animator.h"
#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Library library() {
    BakedClip marked = line();
    marked.events = {{0, "start"}, {500, "half"}, {1000, "end"}};
    marked.spawns = {{500, "low"}};
    return libraryOf({marked, circle(), clipOf("low", {{0, 0, 40}, {300, 10, 40}, {3000, 100, 40}}),
                      clipOf("above", {{0, 0, 0, 170}, {1000, 0, 0, 170}}),
                      clipOf("below", {{0, 0, 0, -170}, {1000, 0, 0, -170}})});
}

std::string describe(const AnimatorReport& report) {
    std::string text;
    for (const BakedEvent* event : report.events)
        text += event->name + " ";
    return report.finished ? text + "finished " : text;
}

struct Run {
    std::string events;
    std::vector<Pose> poses;
};

/// Switches each second, in the middle of a fade, between single clips and a blend.
Run runAt(int framesASecond) {
    Animator animator(library());
    Run run;
    for (int second = 0; second < 5; ++second) {
        if (second % 2)
            animator.playBlend({{"line", 3}, {"circle", 1}}, {.speed = 1.5, .fade = 1700});
        else
            animator.play(second ? "line" : "circle", {.fade = 1300});
        for (int frame = 0; frame < framesASecond; ++frame)
            run.events += describe(animator.advance(1000.0 / framesASecond));
        run.poses.push_back(animator.pose());
    }
    return run;
}

} // namespace

class AnimatorTest : public QObject {
    Q_OBJECT
private slots:
    void eventsSpawnsAndTheFinishComeOnce() {
        Animator animator(library());
        QVERIFY(!animator.clip());
        animator.play("line", {.speed = 2});
        QCOMPARE(describe(animator.advance(0)), "start ");
        const AnimatorReport report = animator.advance(500);
        QCOMPARE(describe(report), "half end finished ");
        QCOMPARE(report.spawns.size(), 1);
        QCOMPARE(describe(animator.advance(500)), "");
        QVERIFY(animator.finished());
        COMPARE_POINT(animator.pose(), 100, 0, 1e-9);
    }

    void playingAgainIsIgnoredUnlessAskedOrFinished() {
        Animator animator(library());
        animator.play("line");
        animator.advance(300);
        animator.play("line");
        COMPARE_NEAR(animator.pose().x, 30, 1e-9);
        animator.play("line", {.restart = true});
        COMPARE_NEAR(animator.pose().x, 0, 1e-9);
        animator.advance(2000);
        animator.play("line");
        QVERIFY(!animator.finished());
    }

    void aSwitchInTheMiddleOfAFadeDoesNotJump() {
        Animator animator(library());
        animator.play("line");
        animator.advance(200);
        animator.play("low", {.fade = 600});
        animator.advance(300);
        COMPARE_POINT(animator.pose(), 30, 20, 1e-9);
        animator.play("circle", {.fade = 500});
        COMPARE_POINT(animator.pose(), 30, 20, 1e-9);
        QCOMPARE(describe(animator.advance(500)), "");
        COMPARE_POINT(animator.pose(), -100, 0, 1e-9);
    }

    void anglesTakeTheShortWay() {
        Animator animator(library());
        animator.play("above");
        animator.play("below", {.fade = 100});
        animator.advance(50);
        COMPARE_NEAR(animator.pose().angle, 180, 1e-9);
        animator.playBlend({{"above", 1}, {"below", 1}});
        COMPARE_NEAR(animator.pose().angle, 180, 1e-9);
    }

    void aLoopsSeamDoesNotShowInAFade() {
        Animator animator(library());
        animator.play("circle");
        animator.advance(900);
        animator.play("line", {.fade = 400});
        for (int ms = 0; ms < 450; ++ms) {
            const double before = animator.pose().angle;
            animator.advance(1);
            COMPARE_NEAR(animator.pose().angle, before, 1);
        }
    }

    void aBlendKeepsItsPartsInStepAsWeightsChange() {
        Animator animator(library());
        animator.playBlend({{"line", 1}, {"low", 1}});
        QCOMPARE(describe(animator.advance(1000)), "start half ");
        COMPARE_POINT(animator.pose(), 50, 20, 1e-9);
        animator.setWeight("low", 3);
        COMPARE_POINT(animator.pose(), 50, 30, 1e-9);
        QCOMPARE(animator.clip()->name, "low");
        QCOMPARE(describe(animator.advance(1250)), "finished ");
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, animator.setWeight("circle", 1));
    }

    void theFrameRateChangesNothing() {
        const Run usual = runAt(60);
        QCOMPARE(usual.events.size(), 4 * std::string("start half end finished ").size());
        for (int rate : {7, 144}) {
            const Run run = runAt(rate);
            QCOMPARE(run.events, usual.events);
            QVERIFY(std::ranges::equal(run.poses, usual.poses, [](const Pose& a, const Pose& b) {
                return distance(a.position(), b.position()) + std::abs(a.angle - b.angle) < 1e-6;
            }));
        }
    }
};

ARCSKETCH_TEST(AnimatorTest)
#include "animator_test.moc"
