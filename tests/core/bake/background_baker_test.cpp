#include "core/bake/background_baker.h"
#include "core/bake/baker.h"
#include "core/base/stop.h"
#include "tests/core/bake/clips.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr int patience = 120'000; // ms, for a sanitizer on a busy machine

/// "shot" bakes at once. At a speed of 1, "wobbly" takes seconds.
Project wobbleAt(double speed) {
    Clip wobble = trajectory(
        "wobble",
        {.path = polyline({{0, 0}, {0, 40}}), .motion = Motion::Eased, .easing = eased("inOutSine"), .duration = 50});
    wobble.after = After::PingPong;
    return projectOf({trajectory("shot", {.path = circle(200), .speed = speed}),
                      storyboard("wobbly", {{{"shot", "wobble"}}}), wobble});
}

bool finishes(const BackgroundBaker& baker) {
    return QTest::qWaitFor([&] { return !baker.isBusy(); }, patience);
}

bool reaches(const BackgroundBaker& baker, const QString& clipName) {
    return QTest::qWaitFor([&] { return baker.progress().clip == clipName && baker.progress().fraction > 0; },
                           patience);
}

} // namespace

class BackgroundBakerTest : public QObject {
    Q_OBJECT
private slots:
    void aStoppedBakeIsNoFailure() {
        const Project project = wobbleAt(2000);
        Baker baker;
        StopToken stop;
        baker.setStopToken(stop);
        baker.setProgressHandler([&](const QString& clip, double fraction) {
            if (clip == "wobbly" && fraction > 0.3)
                stop.requestStop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, baker.clip(project, "wobbly"));
        baker.setStopToken({});
        QVERIFY(*baker.clip(project, "wobbly") == *Baker().clip(project, "wobbly"));
    }

    void theFirstClipIsPublishedWhileASlowOneKeepsItsLastResult() {
        BackgroundBaker baker;
        baker.request(wobbleAt(2000), "shot");
        QVERIFY(finishes(baker));
        const auto first = baker.snapshot();
        const double duration = first->of("shot").clip->duration;

        baker.request(wobbleAt(1), "shot");
        QVERIFY(!baker.isCurrent("shot"));
        QTRY_VERIFY_WITH_TIMEOUT(baker.isCurrent("shot"), patience);
        COMPARE_NEAR(baker.snapshot()->of("shot").clip->duration, 2000 * duration, 1);
        QVERIFY(baker.isBusy() && !baker.isCurrent("wobbly") && !baker.isAllCurrent());
        QVERIFY(baker.snapshot()->library.clip("wobbly") == first->of("wobbly").clip.get());
        QCOMPARE(first->of("shot").clip->duration, duration);
    }

    void aNewerEditCancelsASlowBake() {
        for (const auto scope : {BackgroundBaker::Scope::FirstClip, BackgroundBaker::Scope::Project}) {
            BackgroundBaker baker;
            Numbers published;
            connect(&baker, &BackgroundBaker::published, this, [&] {
                if (const auto& clip = baker.snapshot()->of("wobbly").clip)
                    published.push_back(clip->duration);
            });
            baker.request(wobbleAt(1), "wobbly", scope);
            QVERIFY(reaches(baker, "wobbly"));
            baker.request(wobbleAt(2000), "wobbly", scope);
            QVERIFY(finishes(baker));
            QCOMPARE(std::ranges::max(published), Baker().clip(wobbleAt(2000), "wobbly")->duration);
        }
    }

    void aProblemReachesWhatSpawnsItAndNothingElse() {
        Clip shell = line("shell", {}, {9, 9}, 10);
        shell.spawns = {{.clip = "stuck"}};
        BackgroundBaker baker;
        baker.request(
            projectOf({shell, trajectory("stuck", {.path = circle(9), .speed = 0}), line("fine", {}, {3, 4}, 10)}), {});
        QVERIFY(finishes(baker));
        VERIFY_CONTAINS(baker.snapshot()->of("shell").problem, "\"stuck\"", "speed is 0");
        QCOMPARE(baker.snapshot()->library.content().clips.size(), 1U);
        COMPARE_NEAR(baker.snapshot()->of("fine").length, 5, 1e-9);
    }

    void anotherProjectNeverShowsTheResultsOfTheLast() {
        BackgroundBaker baker;
        baker.request(wobbleAt(2000), "shot");
        QVERIFY(finishes(baker));
        baker.forgetResults();
        baker.request(wobbleAt(1), "shot");
        QVERIFY(!baker.snapshot()->of("shot").clip);
        QTRY_VERIFY_WITH_TIMEOUT(baker.isCurrent("shot"), patience);
        QVERIFY(!baker.snapshot()->of("wobbly").clip);
    }

    void afterAnyRushOfEditsItAgreesWithAFreshBake() {
        std::mt19937 random(3);
        const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
        Project project = wobbleAt(3000);
        project.clips.emplace_back(volley("fan", {.clip = "wobbly"}));
        const Stroke stroke{{{0, 0}, 0}, {{60, 30}, 40}, {{90, 90}, 200}};
        project.clips.emplace_back(trajectory("hand", {.path = circle(30), .stroke = stroke, .motion = Motion::Drawn}));
        BackgroundBaker baker;
        for (int turn = 1; turn <= 120; ++turn) {
            project.edit("shot").as<Trajectory>()->speed = below(6) == 0 ? 1 : 3000 + below(3000);
            project.edit("hand").as<Trajectory>()->stroke.edit()[1].time = 1 + below(150);
            const bool checks = turn % 20 == 0;
            if (checks)
                project.edit("shot").as<Trajectory>()->speed = 4000 + turn;
            if (below(10) == 0)
                baker.forgetResults();
            baker.request(project, project.clips[below(project.clips.size())]->name,
                          checks || below(2) == 0 ? BackgroundBaker::Scope::Project
                                                  : BackgroundBaker::Scope::FirstClip);
            QTest::qWait(below(4));
            if (!checks)
                continue;
            const Export fresh = Baker().all(project);
            QVERIFY(finishes(baker) && baker.isAllCurrent());
            for (const auto& clip : fresh.clips)
                QVERIFY(*baker.snapshot()->library.clip(clip->name) == *clip);
        }
    }
};

ARCSKETCH_TEST(BackgroundBakerTest)
#include "background_baker_test.moc"
