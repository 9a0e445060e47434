#include "core/edits/clip_edits.h"
#include "core/edits/copy_edits.h"
#include "core/edits/names.h"
#include "core/edits/variant_edits.h"
#include "core/model/clip_values.h"
#include "core/model/references.h"
#include "core/model/variants.h"
#include "tests/core/fights/fights.h"
#include "tests/support/errors.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

void edit(Project& project, const std::function<void(Project&)>& work) {
    const Project before = project;
    work(project);
    keepVariants(project, before);
}

std::vector<Actor>& actorsOf(Project& project) {
    return project.edit("wave").as<Encounter>()->actors;
}

Project reopened(const Project& project) {
    Warnings warnings;
    return readProject(writeProject(project, {}), {}, warnings);
}

/// As saved, such as "wave actors.2.count=5".
QString hardOf(const Project& project) {
    QStringList all;
    const Project saved = reopened(project);
    for (const ValueChange& each : saved.findVariant("hard")->changes)
        all << each.clip + ' ' + each.path + '=' + each.value.toString();
    all.sort();
    return all.join(", ");
}

} // namespace

class VariantTest : public QObject {
    Q_OBJECT
private slots:
    void everyValueOfTheFixtureCanBeChangedSavedAndChangedBack() {
        Warnings warnings;
        Project project = loadProject(fixture("version2.arcsketch"), warnings);
        const Project plain = project;
        Variant& all = project.variants.emplace_back(Variant{"all"});
        for (const Shared<Clip>& clip : project.clips) {
            for (const ClipValue& value : valuesOf(*clip)) {
                const bool isNumber = value.field->type == FieldType::Number && !value.path.endsWith(".at");
                all.changes.push_back({clip->name, value.path,
                                       isNumber ? std::clamp(0.75, value.field->min, value.field->max) : value.value});
            }
        }
        QVERIFY(all.changes.size() > 400 && reopened(project).variants == project.variants);
        showVariant(project, "all");
        for (const Shared<Clip>& clip : project.clips)
            for (const ClipValue& value : valuesOf(*clip))
                if (value.field->type == FieldType::Number && !value.path.endsWith(".at"))
                    QVERIFY2(value.value == std::clamp(0.75, value.field->min, value.field->max),
                             qPrintable(value.path));
        QVERIFY(withVariant(project, {}).clips == plain.clips);
    }

    void eachRememberedExportHasItsOwnVariantWhicheverIsShown() {
        Workbench bench{withVariant(
            waveWith(change("bullet", "Speed", "800") + ',' + change("bullet", "life", "\"stage\"")), "easy")};
        const auto bulletOf = [&](const QString& variant) {
            const ExportRequest request = Exporting::requestFor({.path = "out.json", .variant = variant});
            return *loadLibrary(bench.exporting.files(request).back().bytes.toStdString()).clip("bullet");
        };
        QVERIFY(bulletOf("hard").duration == 250 && bulletOf("hard").leavesStage);
        QVERIFY(bulletOf({}).duration == 500 && !bulletOf("easy").leavesStage);
        VERIFY_CONTAINS(errorOf([&] { bulletOf("mad"); }), "\"mad\"", "easy, hard");
    }

    void aChangeThatNamesNothingIsRefusedWithItsPlace() {
        for (const char* path :
             {"name", "kind", "actors", "actors.3.count", "actors.-1.count", "seek.turnRate", "speed", ""})
            VERIFY_CONTAINS(errorOf([&] { waveWith(change("wave", path, "1")); }),
                            "variant \"hard\", changes[0], field", "has no value");
        VERIFY_ERROR(waveWith(change("nobody", "speed", "1")), "nobody");
        VERIFY_ERROR(waveWith(change("gun", "count", "0")), "changes[0], value");
        VERIFY_ERROR(waveWith(change("gun", "count", "null")), "\"value\" is missing");
        VERIFY_ERROR(waveWith(change("gun", "count", "2") + ',' + change("gun", "count", "3")), "twice");
    }

    void changesFollowTheirItemsWhetherOrNotTheyAreShown() {
        for (const char* shown : {"", "easy", "hard"}) {
            Project project = withVariant(
                waveWith(change("wave", "actors.2.count", "5") + ',' + change("wave", "actors.1.clip", "\"bullet\"")),
                shown);
            edit(project, [](Project& it) { actorsOf(it).erase(actorsOf(it).begin()); }); // the twin of the last
            QCOMPARE(hardOf(project), "wave actors.0.clip=bullet, wave actors.1.count=5");
            edit(project, [](Project& it) { std::ranges::reverse(actorsOf(it)); });
            edit(project, [](Project& it) { actorsOf(it).push_back(actorsOf(it).front()); });
            QCOMPARE(hardOf(project), "wave actors.0.count=5, wave actors.1.clip=bullet, wave actors.2.count=5");
            edit(project, [](Project& it) { actorsOf(it).erase(actorsOf(it).begin()); });
            edit(project, [](Project& it) { renameClip(it, "bullet", "dot"); });
            edit(project, [](Project& it) { renameClip(it, "gun", "cannon"); });
            QCOMPARE(hardOf(project), "wave actors.0.clip=dot, wave actors.1.count=5");
            Project usual = reopened(project);
            QVERIFY(actorsOf(usual)[0].clip == "cannon" && actorsOf(usual)[1].count == 1);
            edit(project, [](Project& it) { removeClip(it, "enemy"); });
            edit(project, [](Project& it) { renameClip(it, "wave", "raid"); });
            edit(project, [](Project& it) { appendClip(it, *it.find("raid")); });
            edit(project, [](Project& it) { removeClip(it, "raid"); });
            QCOMPARE(hardOf(project), "raid-2 actors.0.clip=dot");
        }
    }

    void anEditOfValuesGoesToTheShownVariantAndOtherEditsToAll() {
        Project project = withVariant(waveWith({}), "hard");
        edit(project, [](Project& it) { actorsOf(it)[1].count = 4; });
        edit(project, [](Project& it) { it.edit("gun").folder = "Guns"; });
        edit(project, [](Project& it) {
            actorsOf(it).push_back({"gun"});
            actorsOf(it)[0].t = 70;
            actorsOf(it)[1].count = 6;
        });
        QCOMPARE(hardOf(project), "wave actors.1.count=6");
        Project usual = reopened(project);
        QVERIFY(actorsOf(usual).size() == 4 && actorsOf(usual)[0].t == 70 && actorsOf(usual)[1].count == 1);
        QCOMPARE(shownChange(project, "wave", "actors.1.count")->value, 1);
        edit(project, [](Project& it) { resetValue(it, "wave", "actors.1.count"); });
        QCOMPARE(hardOf(project), "");
        QCOMPARE(actorsOf(project)[1].count, 1);
    }

    void keysThatAVariantReordersAreSortedAndComeBack() {
        const Project plain = projectFrom(
            bullet(R"(, "tracks": {"size": [{"at": 0.2, "value": 2}, {"at": 0.5, "value": 5}]})"),
            R"("variants": [{"name": "hard", "changes": [)" + change("bullet", "tracks.size.0.at", "0.9") + "]}],");
        const Project hard = withVariant(plain, "hard");
        QCOMPARE(hard.find("bullet")->tracks.size.back().value, 2);
        QVERIFY(withVariant(hard, {}) == plain);
    }

    void pastedClipsBringTheirChanges() {
        const Project source = withVariant(waveWith(change("gun", "count", "3")), "hard");
        Project project = source;
        edit(project, [&](Project& it) { addProject(it, extractClips(source, {"gun"})); });
        QCOMPARE(hardOf(project), "gun count=3, gun-2 count=3");
        Project empty;
        edit(empty, [&](Project& it) { addProject(it, extractClips(source, {"gun"})); });
        QCOMPARE(empty.find("gun")->as<Volley>()->count, 1);
        QCOMPARE(hardOf(empty), "gun count=3");
    }

    void variantsAreCopiedRenamedAndRemovedWithTheirExports() {
        Project project = withVariant(waveWith(change("gun", "count", "3")), "hard");
        project.exports = {{.path = "/a.json", .variant = "hard"}, {.path = "/b.json"}};
        edit(project, [](Project& it) { addVariant(it, "mad", "hard"); });
        QCOMPARE(project.find("gun")->as<Volley>()->count, 3);
        VERIFY_ERROR(renameVariant(project, "hard", "easy"), "taken");
        edit(project, [](Project& it) { renameVariant(it, "hard", "tough"); });
        QCOMPARE(project.exports[0].variant, "tough");
        edit(project, [](Project& it) { removeVariant(it, "mad"); });
        edit(project, [](Project& it) { removeVariant(it, "tough"); });
        QVERIFY(project.exports.size() == 1 && project.clips == waveWith({}).clips);
    }
};

ARCSKETCH_TEST(VariantTest)
#include "variant_test.moc"
