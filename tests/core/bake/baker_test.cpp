#include "core/bake/export_scale.h"
#include "tests/core/bake/clips.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

const Clip shot = line("shot", {0, 0}, {100, 0}, 10);

Project battle() {
    Clip shell = line("shell", {0, 0}, {300, 400}, 1000);
    shell.spawns = {{.at = 1, .clip = "boom", .x = 30}};
    return projectOf({trajectory("boom", {}), storyboard("story", {{{"shell"}, 2}, {}, {.clips = {"fan"}, .rate = 2}}),
                      shell, volley("fan", {.clip = "shot"}), shot});
}

/// `levels` storyboards round "shot", each playing the next as `step` says.
std::vector<Clip> nested(int levels, Step step, int copies = 1) {
    std::vector<Clip> clips;
    for (int i = 1; i <= levels; ++i) {
        step.clips = QStringList(copies, i < levels ? "level" + QString::number(i + 1) : "shot");
        clips.push_back(storyboard("level" + QString::number(i), {step}));
    }
    clips.push_back(shot);
    return clips;
}

} // namespace

class BakerTest : public QObject {
    Q_OBJECT
private slots:
    void bakesAgainOnlyWhatAnEditReaches() {
        Project project = battle();
        Baker baker;
        Export before = baker.all(project);
        const auto rebaked = [&] {
            const Export after = baker.all(project);
            QStringList names;
            for (const auto& clip : after.clips)
                if (std::ranges::count(before.clips, clip) == 0)
                    names << QString::fromStdString(clip->name);
            before = after;
            return names.join(' ');
        };
        std::ranges::reverse(project.clips);
        project.edit("shell");
        QCOMPARE(rebaked(), "");
        project.edit("boom").life = 5;
        QCOMPARE(rebaked(), "boom");
        project.edit("shot").to = Vec2{1, 1};
        QCOMPARE(rebaked(), "shot fan story");
        project.tolerance = 1;
        QCOMPARE(rebaked(), "shot fan shell story boom");
    }

    void gathersWhatAClipSpawns() {
        QStringList names;
        for (const auto& clip : Baker().withSpawns(battle(), "story").clips)
            names << QString::fromStdString(clip->name);
        QCOMPARE(names.join(' '), "boom story shot");
    }

    void tellsLengthsAndStepTimes() {
        Baker baker;
        COMPARE_NEAR(baker.length(battle(), "shell"), 500, 1e-6);
        COMPARE_NEAR(baker.length(battle(), "story"), 1000, 1e-6);
        Numbers times;
        for (const StepTime& step : baker.stepTimes(battle(), "story"))
            times.insert(times.end(), {step.start, step.end() - step.start, step.pass});
        QCOMPARE(times, (Numbers{0, 2000, 1000, 2000, 0, 0, 2000, 100, 100}));
    }

    void scalesCoordinatesAlone() {
        const BakedClip shell = *scaled(Baker().all(battle()), 1.0 / 64).clips[2];
        QCOMPARE(shell.keys.back(), (Key{1000, 4.6875, 6.25, 53.13}));
        QCOMPARE(shell.exitVelocity, shell.to);
        QCOMPARE(shell.spawns[0].offset.x, 0.46875);
        QCOMPARE(coordinateDecimals(0.01), 5);
        QCOMPARE(coordinateDecimals(50), 3);
    }

    void errorsNameTheClipAndTheCause() {
        const Path path = polyline({{0, 0}, {9, 0}});
        VERIFY_CONTAINS(refusal({blend("mix", {{"stuck"}}), trajectory("stuck", {.path = path, .speed = 0})}),
                        "\"stuck\"", "speed is 0");
        VERIFY_CONTAINS(refusal({trajectory("shape", {.path = path, .motion = Motion::Drawn})}), "\"shape\"", "times");
        VERIFY_CONTAINS(refusal({volley("fan", {.clip = "gone"})}), "\"fan\"", "\"gone\"");
        VERIFY_CONTAINS(refusal({blend("a", {{"b"}}), storyboard("b", {{{"a"}}})}), "\"a\"", "\"b\"", "itself");
        VERIFY_CONTAINS(refusal({storyboard("s", {{.clips = {"shot"}, .endless = true}, {}}), shot}), "\"s\"",
                        "last step");
    }

    void limitsAreRefusedByName() {
        QCOMPARE(refusal(nested(16, {})), "");
        VERIFY_CONTAINS(refusal(nested(17, {})), "nested", "16");
        VERIFY_CONTAINS(refusal(nested(4, {.repeat = 1000})), "\"level3\"", "one hour");
        VERIFY_CONTAINS(refusal(nested(3, {.repeat = 10'000, .rate = 1000})), "1,000,000 keys");
        VERIFY_CONTAINS(refusal(nested(1, {.repeat = 600'000, .rate = 9, .join = false})), "1,000,000 keys");
        VERIFY_CONTAINS(refusal(nested(16, {}, 10)), "10,000 clips");
        VERIFY_CONTAINS(refusal({trajectory("slow", {.path = circle(1000), .speed = 1})}), "one hour");
        VERIFY_CONTAINS(refusal({trajectory("top", {.duration = 3e6, .facing = Facing::Spin, .spin = 1e5})}),
                        "1,000,000 keys");
        VERIFY_CONTAINS(
            refusal({storyboard("laps", {{{"lap"}, 30'000}}), trajectory("lap", {.path = circle(100), .duration = 9})}),
            "\"laps\"", "1,000,000 keys");
        VERIFY_CONTAINS(refusal({volley("hail", {.clip = "shot", .count = 100'000, .waves = 100'000}), shot}),
                        "100,000 spawns");
        VERIFY_CONTAINS(
            refusal({storyboard("s", {{{"fan"}, 200}}), volley("fan", {.clip = "shot", .count = 999}), shot}), "\"s\"",
            "100,000 spawns");
    }

    void theForecastOfKeysRefusesOnlyWhatIsTooLarge() {
        const auto keysFor = [](double laps) {
            Project project = projectOf({trajectory(
                "laps",
                {.path = circle(100), .motion = Motion::Keyed, .progress = {{0, 0}, {1, laps}}, .duration = 3e6})});
            project.tolerance = 0.002;
            return Baker().clip(project, "laps")->keys.size();
        };
        QVERIFY(keysFor(200) > 100'000);
        for (const double laps : {1650, 3000}) // 3 % over, and nearly twice
            VERIFY_ERROR(keysFor(laps), "1,000,000 keys");
    }

    void turnsBetweenStepsCountBeforeTheyAreRepeated() {
        const std::vector clips{storyboard("stairs", {{{"flight"}, 10'000}}), storyboard("flight", {{{"stair"}, 100}}),
                                storyboard("stair", {{{"across"}}, {{"down"}}}), line("across", {}, {400, 0}, 1),
                                line("down", {}, {0, 400}, 1)};
        VERIFY_CONTAINS(refusal(clips), "\"stairs\"", "1,000,000 keys");
    }

    void aLongNameIsNotRepeatedWithoutLimit() {
        const QString name(4000, 'x');
        VERIFY_CONTAINS(refusal({volley("hail", {.clip = name, .count = 100'000}), line(name, {}, {9, 9}, 10)}),
                        "\"hail\"", "64 MiB");
    }

    void clipsWithinTheirLimitsShareOneOnMemory() {
        const QString name(4000, 'x');
        Project project = projectOf({line(name, {}, {9, 9}, 10)});
        for (int i = 0; i < 8; ++i)
            project.clips.emplace_back(volley(QString::number(i), {.clip = name, .count = 15'000}));
        Baker baker;
        VERIFY_ERROR(baker.all(project), "baked clips take more than the limit of 768 MiB");
        // Removing the first few makes room for the one that was refused.
        project.clips.erase(project.clips.begin() + 1, project.clips.begin() + 5);
        QCOMPARE(baker.all(project).clips.back()->spawns.size(), 15'000U);
    }
};

ARCSKETCH_TEST(BakerTest)
#include "baker_test.moc"
