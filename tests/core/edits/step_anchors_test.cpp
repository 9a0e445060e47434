#include "core/edits/clip_edits.h"
#include "core/edits/lane_edits.h"
#include "core/edits/step_anchors.h"
#include "core/edits/step_edits.h"
#include "tests/core/bake/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

class StepAnchorsTest : public QObject {
    Q_OBJECT

    Project project_;

    /// Returns when the boss's events then fire.
    template <class Change>
    Numbers after(Change change) {
        const Project before = project_;
        change(project_);
        keepCuesOnSteps(project_, before);
        return timesOf(Baker().clip(project_, "boss")->events);
    }

    static Trajectory& path(Project& project, const QString& name) { return *project.edit(name).as<Trajectory>(); }
    static Step& step(Project& project, int index) { return project.edit("boss").as<Storyboard>()->steps[index]; }

private slots:
    void init() {
        Clip boss = storyboard("boss", {{{"in"}}, {{"round"}}, {{"in"}}});
        boss.events = {{0, "start"}, {1250.0 / 3000, "fire"}, {2500.0 / 3000, "leave"}, {1, "end"}};
        project_ = projectOf(
            {boss, line("in", {}, {100, 0}, 1000), line("round", {}, {0, 100}, 1000), line("long", {}, {9, 9}, 4000)});
        const Project opened = project_;
        keepCuesOnSteps(project_);
        QVERIFY(project_ == opened);
    }

    void anEditThatRetimesNothingLeavesEveryAtAsItWas() {
        const Clip boss = *project_.find("boss");
        after([](Project& it) { path(it, "round").turnTime = 0; });
        QVERIFY(project_.find("boss")->events == boss.events);
    }

    void cuesFollowARetimedStep() {
        QCOMPARE(after([](Project& it) { path(it, "in").duration = 2000; }), (Numbers{0, 2250, 4000, 5000}));
        QCOMPARE(after([](Project& it) { step(it, 1).rate = 2; }), (Numbers{0, 2125, 3500, 4500}));
        QCOMPARE(after([](Project& it) { step(it, 1).repeat = 3; }), (Numbers{0, 2125, 4500, 5500}));
    }

    void stepsOfOneClipAreToldApart() {
        QCOMPARE(after([](Project& it) { moveStep(it.edit("boss"), 2, 0, {0}); }), (Numbers{0, 500, 2250, 3000}));
        QCOMPARE(after([](Project& it) { addSteps(it.edit("boss"), {"in"}, {0}); }), (Numbers{0, 1500, 3250, 4000}));
    }

    void stackingStretchesNothing() {
        QCOMPARE(after([](Project& it) { addSteps(it.edit("boss"), {"long"}, {1, true}); }),
                 (Numbers{0, 1250, 5500, 6000}));
        QCOMPARE(after([](Project& it) { moveStep(it.edit("boss"), 1, 0, {2}); }), (Numbers{0, 5250, 6500, 7000}));
        QCOMPARE(after([](Project& it) { removeClip(it, "long"); }), (Numbers{0, 1250, 2500, 3000}));
    }

    void aDeletedStepTakesItsCuesWithIt() {
        after([](Project& it) { it.edit("boss").spawns = {{0.5, "long"}}; });
        QCOMPARE(after([](Project& it) { removeItem(it.edit("boss"), {Lane::Steps, 1}); }), (Numbers{0, 1500, 2000}));
        QVERIFY(project_.find("boss")->spawns.empty());
        QCOMPARE(after([](Project& it) { takeOutOfStep(it.edit("boss"), 1, 0); }), (Numbers{0, 1000}));
    }

    void aCueWaitsWhileItsStoryboardHasNoDuration() {
        const Project before = project_;
        path(project_, "in").duration = path(project_, "in").speed = 0;
        keepCuesOnSteps(project_, before);
        QCOMPARE(after([](Project& it) { path(it, "in").speed = 200; }), (Numbers{0, 750, 1750, 2000}));
    }

    void aMovedCueBelongsToItsNewStep() {
        after([](Project& it) { moveItem(it.edit("boss"), {Lane::Events, 1}, 0.1); });
        QCOMPARE(after([](Project& it) { path(it, "round").duration = 5000; }), (Numbers{0, 300, 6500, 7000}));
    }

    void durationsAreThoseOfTheBake() {
        Project project = project_;
        for (const Clip& clip :
             {volley("fan", {.clip = "in", .interval = 90, .waves = 3}), blend("mix", {{"boss", 2}, {"long", 1}}),
              storyboard("all", {{{"mix", "fan"}, 2}, {}, {.clips = {"fan"}, .endless = true}})})
            project.clips.emplace_back(clip);
        for (const auto& baked : Baker().all(project).clips)
            COMPARE_NEAR(Durations(project).of(QString::fromStdString(baked->name)), baked->duration, 0.0005);
    }
};

ARCSKETCH_TEST(StepAnchorsTest)
#include "step_anchors_test.moc"
