#include "core/edits/clip_edits.h"
#include "core/edits/copy_edits.h"
#include "core/edits/names.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

using namespace arcsketch;

namespace {

Clip volleyOf(const QString& name, const QString& shot) {
    return {.name = name, .content = Volley{.clip = shot}};
}

/// "shot" is named in all four ways; "other" has nothing to do with it.
Project sample() {
    return {.clips = {Clip{.name = "shot", .sprite = "fire"}, Clip{.name = "other", .sprite = "ice"},
                      volleyOf("fan", "shot"),
                      Clip{.name = "story", .content = Storyboard{{{{"shot"}}, {{"other", "shot"}}}}},
                      Clip{.name = "mix", .content = Blend{{{"shot"}, {"other"}}}},
                      Clip{.name = "boss", .spawns = {{.clip = "fan"}, {.clip = "shot"}}}},
            .sprites = {{"fire", "/fire.png"}, {"ice", "/ice.png"}},
            .exports = {{.path = "/shot.tres", .clip = "shot"}}};
}

/// c0 holds c1, and so on. Each names the next many times, which a careless walk would multiply.
Project chain(int levels) {
    Project project;
    for (int i = 0; i <= levels; ++i) {
        Clip clip{.name = QString("c%1").arg(i)};
        for (int inner = i + 1; inner <= levels; ++inner)
            clip.spawns.push_back({.clip = QString("c%1").arg(inner)});
        project.clips.emplace_back(clip);
    }
    return project;
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT
private slots:
    void onlyNewFaultsAreRefused() {
        const Project broken{{Clip{.name = "shot"}, volleyOf("one", "gone"), volleyOf("two", "gone")}};
        Project edited = broken;
        edited.edit("one").as<Volley>()->clip = "shot";
        renameClip(edited, "two", "still broken");
        checkEdit(broken, edited);
        edited.edit("shot").spawns.push_back({.clip = "one"});
        VERIFY_ERROR(checkEdit(broken, edited), "cycle");
    }

    void aNameThatAFileCannotHoldIsRefused() {
        const QString longest(4096, 'x');
        Project edited = sample();
        renameClip(edited, "shot", longest);
        checkEdit(sample(), edited);
        appendClip(edited, *edited.find(longest));
        VERIFY_ERROR(checkEdit(sample(), edited), "4,096 characters");
        edited = sample();
        edited.edit("shot").events.push_back({0, longest + 'x'});
        VERIFY_ERROR(checkEdit(sample(), edited), "4,096 characters");
        edited = sample();
        renameSprite(edited, "ice", longest + 'x');
        VERIFY_ERROR(checkEdit(sample(), edited), "4,096 characters");
    }

    void findsReferencesAndUsers() {
        const Project project = sample();
        QCOMPARE(referencesOf(*project.find("story")), QStringList({"shot", "other"}));
        QCOMPARE(referencesOf(volleyOf("draft", "")), {});
        QCOMPARE(usersOf(project, "shot"), QStringList({"fan", "story", "mix", "boss"}));
        QCOMPARE(usersOfSprite(project, "ice"), {"other"});
    }

    void renamingFollowsEverywhereAndSharesTheRest() {
        const Project before = sample();
        Project project = before;
        renameClip(project, "shot", "bolt");
        QCOMPARE(usersOf(project, "bolt"), usersOf(before, "shot"));
        QCOMPARE(usersOf(project, "shot"), {});
        QCOMPARE(project.exports[0].clip, "bolt");
        QCOMPARE(project.find("other"), before.find("other"));
        renameSprite(project, "fire", "flame");
        QCOMPARE(project.find("bolt")->sprite, "flame");
        QVERIFY(project.findSprite("flame"));
        QVERIFY(before == sample());

        VERIFY_ERROR(renameClip(project, "bolt", "fan"), "\"fan\" is taken");
        VERIFY_ERROR(renameClip(project, "bolt", ""), "empty");
        VERIFY_ERROR(renameClip(project, "shot", "x"), "no clip named \"shot\"");
        VERIFY_ERROR(renameSprite(project, "flame", "ice"), "taken");
    }

    void removingTakesTheReferencesAlong() {
        Project project = sample();
        removeClip(project, project.clips[0]->name);
        checkReferences(project);
        QCOMPARE(project.find("fan")->as<Volley>()->clip, "");
        QVERIFY(project.find("story")->as<Storyboard>()->steps == std::vector{Step{{"other"}}});
        QCOMPARE(referencesOf(*project.find("mix")), {"other"});
        QCOMPARE(referencesOf(*project.find("boss")), {"fan"});
        QVERIFY(project.exports.empty());
        removeSprite(project, "ice");
        QCOMPARE(project.find("other")->sprite, "");
    }

    void foreseesCycles() {
        QCOMPARE(usableBy(sample(), "shot"), QStringList{"other"});
        QCOMPARE(usableBy(sample(), "fan"), (QStringList{"shot", "other", "story", "mix"}));
        QCOMPARE(usableBy(sample(), "boss"), (QStringList{"shot", "other", "fan", "story", "mix"}));
        QCOMPARE(usableBy(chain(16), "c16"), QStringList());
    }

    void findsFreeNames() {
        const Project project{.clips = {Clip{.name = "a"}, Clip{.name = "a-2"}, Clip{.name = "b-7"}}};
        QCOMPARE(freeClipName(project, "b"), "b");
        QCOMPARE(freeClipName(project, "a"), "a-3");
        QCOMPARE(freeClipName(project, "b-7"), "b-8");
        QCOMPARE(freeClipName(project, ""), "clip");
        QCOMPARE(freeSpriteName(sample(), "ice"), "ice-2");
    }

    void copiesWithAllThatIsNeeded() {
        const Project part = extractClips(sample(), {"boss"});
        QCOMPARE(part.clipNames(), QStringList({"shot", "fan", "boss"}));
        QCOMPARE(part.sprites.size(), 1U);
        QVERIFY(part.exports.empty());
        VERIFY_ERROR(extractClips(sample(), {"nobody"}), "\"nobody\"");
    }

    void pastingRenamesWhatCollides() {
        Project project = sample(), pasted = extractClips(sample(), {"fan", "other"});
        pasted.clips.emplace_back(volleyOf("shot-2", "shot"));
        pasted.sprites[1].source = "/other-ice.png";
        QCOMPARE(addProject(project, pasted), QStringList({"shot-3", "other-2", "fan-2", "shot-2"}));
        checkReferences(project);
        QCOMPARE(usersOf(project, "shot-3"), QStringList({"fan-2", "shot-2"}));
        QCOMPARE(project.find("shot-3")->sprite, "fire");
        QCOMPARE(project.find("other-2")->sprite, "ice-2");
        QCOMPARE(project.sprites.size(), 3U);
    }

    void checksNameTheClips() {
        VERIFY_ERROR(checkReferences({{volleyOf("a", "b"), volleyOf("b", "c"), volleyOf("c", "b")}}),
                     R"("b" > "c" > "b")");
        VERIFY_ERROR(checkReferences({{volleyOf("a", "b")}}), R"(clip "a": there is no clip named "b")");
        VERIFY_ERROR(checkReferences({{Clip{.name = "a"}, Clip{.name = "a"}}}), "\"a\" is used twice");
    }

    void limitsNestingInAnyOrder() {
        for (const bool reversed : {false, true}) {
            Project allowed = chain(16), tooDeep = chain(17);
            if (reversed) {
                std::ranges::reverse(allowed.clips);
                std::ranges::reverse(tooDeep.clips);
            }
            checkReferences(allowed);
            VERIFY_ERROR(checkReferences(tooDeep), R"(limit of 16: "c0" > "c1")");
        }
    }
};

ARCSKETCH_TEST(ReferencesTest)
#include "references_test.moc"
