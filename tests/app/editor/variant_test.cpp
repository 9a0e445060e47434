#include "app/document/clip_commands.h"
#include "app/document/variant_commands.h"
#include "core/exporters/exporting.h"
#include "core/model/variants.h"
#include "core/project_file/project_file.h"
#include "tests/app/editor/list_driver.h"

#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

using namespace arcsketch;
using namespace arcsketch::test;

class VariantTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    const Project& project() const { return editor_->document.project(); }
    QString file(const QString& name) const { return editor_->folder.filePath(name); }
    Clip clipIn(const QString& variant, const QString& name) const {
        return *withVariant(project(), variant).find(name);
    }
    int shotsIn(const QString& variant, const QString& name = "ring") const {
        return clipIn(variant, name).as<Volley>()->count;
    }
    bool shows(const QString& name) const {
        return std::ranges::any_of(editor_->window.findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    /// Through the button over the clip list.
    void pick(const QString& label) {
        QTimer::singleShot(0, this, [this, label] {
            auto* menu = editor_->find<QMenu>("variantMenu");
            for (QAction* action : menu->actions()) {
                if (action->isVisible() && action->text().remove('&') == label) {
                    menu->setActiveAction(action);
                    return QTest::keyClick(menu, Qt::Key_Return);
                }
            }
            qFatal("the menu does not offer %s", qPrintable(label));
        });
        QTest::mouseClick(editor_->find("variantButton"), Qt::LeftButton);
        editor_->window.activateWindow();
        editor_->settle();
    }

    void makeHard() {
        pick(R"(Add Variant "hard")");
        ListDriver(*editor_).click("ring");
        editor_->type("count", "20");
    }

    /// Exports under the name that is suggested, and returns that.
    QString exportAsSuggested() {
        QString name;
        QTimer poll;
        connect(&poll, &QTimer::timeout, this, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                name = dialog->findChild<QLineEdit*>("fileNameEdit")->text();
                dialog->setOption(QFileDialog::DontConfirmOverwrite);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        poll.start(5);
        editor_->trigger("export");
        editor_->window.activateWindow();
        editor_->settle();
        return name;
    }

    qsizetype shotsExportedTo(const QString& name) const { return contentsOf(file(name)).count(R"("clip": "dart")"); }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->load(R"(
            {"name": "dart", "kind": "trajectory", "nodes": [{"x": 100, "y": 100}, {"x": 500, "y": 100}]},
            {"name": "ring", "kind": "volley", "clip": "dart", "count": 12},
            {"name": "bomb", "kind": "trajectory", "nodes": [{"x": 100, "y": 200}, {"x": 500, "y": 200}]})");
        QDir().mkpath(file("game"));
        editor_->workspace.file.saveTo(file("game/boss.arcsketch"));
    }
    void cleanup() { editor_.reset(); }

    void aHardVersionTakesEightActions() {
        const ListDriver list(*editor_);
        pick(R"(Add Variant "hard")"); // two clicks
        list.click("ring");
        editor_->type("count", "20");
        list.click("dart");
        editor_->type("speed", "800");
        QCOMPARE(exportAsSuggested(), "boss-hard.json"); // a shortcut and Enter

        QCOMPARE(shotsExportedTo("game/boss-hard.json"), 20);
        QCOMPARE(editor_->baked().duration, 500);
        QCOMPARE(shotsIn(""), 12);
        QCOMPARE(clipIn("", "dart").as<Trajectory>()->speed, 400);
        QVERIFY(shows("variantFrame"));
        QCOMPARE(editor_->find<QToolButton>("variantButton")->text(), "hard");
    }

    void switchingIsNoEditAndKeepsThePlayhead() {
        makeHard();
        editor_->trigger("save");
        QCOMPARE(editor_->bodiesAt(300).size(), 20);
        pick("Original");
        QCOMPARE(editor_->preview.playhead(), 300);
        QCOMPARE(editor_->bodiesAt(300).size(), 12);
        QVERIFY(!shows("variantFrame") && !shows("variantNote") && !shows("countVaried"));
        editor_->key(Qt::Key_V);
        QCOMPARE(project().shownVariant, "hard");
        QCOMPARE(editor_->preview.playhead(), 300);
        QVERIFY(!editor_->workspace.file.isModified());
    }

    void whatIsStillBeingTypedGoesToTheVariantItWasTypedIn() {
        makeHard();
        editor_->find("count")->setFocus(Qt::TabFocusReason);
        QTest::keyClicks(editor_->find("count"), "30");
        editor_->trigger("showVariant0");
        QCOMPARE(shotsIn("hard"), 30);
        QCOMPARE(shotsIn(""), 12);
    }

    void variantsAreCopiedRenamedAndDeleted() {
        makeHard();
        editor_->answering({"variantName=insane"}, "copyVariant");
        QCOMPARE(shotsIn("insane"), 20);
        editor_->type("count", "40");
        QCOMPARE(shotsIn("hard"), 20);
        editor_->answering({"variantName=hard"}, "renameVariant");
        QVERIFY(editor_->notice().contains("taken"));
        editor_->answering({"variantName=lunatic"}, "renameVariant");
        QCOMPARE(shotsIn("lunatic"), 40);
        editor_->answering({"variantName=calm"}, "addVariant");
        QCOMPARE(shotsIn("calm"), 12);
        pick("lunatic");
        pick("Delete This Variant");
        QCOMPARE(editor_->document.content<Volley>()->count, 12);
        QCOMPARE(project().variants.size(), 2);
        editor_->trigger("undo");
        QCOMPARE(editor_->document.content<Volley>()->count, 40);
    }

    void aChangedFieldIsMarkedAndCanBeReset() {
        makeHard();
        QVERIFY(!shows("spreadVaried"));
        editor_->type("spread", "90");
        QVERIFY(editor_->find("countLabel")->toolTip().contains("Original: 12"));
        QVERIFY(editor_->find("spreadVaried")->toolTip().contains("Original: 60°"));
        QCOMPARE(editor_->find<QLabel>("variantNote")->text(), "hard: 2 changes here");
        editor_->clickOn("countVaried");
        QCOMPARE(shotsIn("hard"), 12);
        QVERIFY(!shows("countVaried") && shows("spreadVaried"));
        editor_->trigger("undo");
        editor_->clickOn("resetClip");
        QVERIFY(project().variants[0].changes.empty());
        QCOMPARE(editor_->clip(), clipIn("", "ring"));
    }

    void aPlainSizeBelongsToItsVariant() {
        const auto sizeIn = [this](const QString& variant) {
            return valueAt(clipIn(variant, "dart").tracks.size, 0, 1.0);
        };
        pick(R"(Add Variant "hard")");
        editor_->type("size", "150");
        editor_->type("size", "200");
        QCOMPARE(QList({sizeIn(""), sizeIn("hard")}), QList({1.0, 2.0}));
        QVERIFY(editor_->find("sizeVaried")->toolTip().contains("Original: 100 %"));
        pick("Original");
        editor_->type("size", "50");
        editor_->type("size", "100");
        QCOMPARE(QList({sizeIn(""), sizeIn("hard")}), QList({1.0, 2.0}));
        pick("hard");
        editor_->clickOn("sizeVaried");
        QCOMPARE(sizeIn("hard"), 1);
    }

    void eachVariantHasItsOwnExport() {
        editor_->answering({file("shots.json")}, "export");
        makeHard();
        QCOMPARE(exportAsSuggested(), "shots-hard.json");
        pick(R"(Add Variant "easy")");
        editor_->type("count", "4");
        QCOMPARE(exportAsSuggested(), "shots-easy.json");
        pick("Original");
        QCOMPARE(exportAsSuggested(), "shots.json");

        pick("hard");
        editor_->type("count", "25");
        editor_->trigger("projectSettings");
        for (int index = 0; index < 3; ++index) {
            editor_->find<QAbstractButton>(QString("onSave%1").arg(index))->click();
            QVERIFY(QFile::remove(project().exports[index].path));
        }
        editor_->trigger("save");
        QCOMPARE(shotsExportedTo("shots.json"), 12);
        QCOMPARE(shotsExportedTo("shots-hard.json"), 25);
        QCOMPARE(shotsExportedTo("shots-easy.json"), 4);
    }

    void theLiveLinkNamesTheSheetsOfTheShownVariant() {
        editor_->trigger("addSprite-orb");
        exportAsSuggested();
        makeHard();
        exportAsSuggested();
        SpriteCache sprites;
        QVERIFY(linkLine(project(), editor_->document.baked().withSpawns, sprites).contains("boss-hard.orb.png"));
    }

    void savingRecoveryAndReloadingLoseNothing() {
        makeHard();
        const Project shown = project(), plain = withVariant(shown, {});
        const RecoverySlot slot;
        slot.write(shown, {});
        QVERIFY(slot.project() == plain);
        slot.clear();

        editor_->trigger("save");
        Warnings warnings;
        QVERIFY(loadProject(file("game/boss.arcsketch"), warnings) == plain);
        editor_->type("count", "33");
        editor_->workspace.file.reload(warnings);
        QVERIFY(project() == shown);
        QVERIFY(!editor_->workspace.file.isModified());
    }

    void aMovedFolderIsFollowedForEveryVariant() {
        makeHard();
        exportAsSuggested();
        editor_->trigger("save");
        QVERIFY(QDir().rename(file("game"), file("moved")));
        editor_->answering({file("moved/boss.arcsketch")}, "saveAs");
        QCOMPARE(project().shownVariant, "hard");
        Warnings warnings;
        const Project saved = loadProject(file("moved/boss.arcsketch"), warnings);
        QCOMPARE(saved.exports.at(0), ExportTarget({.path = file("moved/boss-hard.json"), .variant = "hard"}));
        QCOMPARE(saved.find("ring")->as<Volley>()->count, 12);
        QCOMPARE(withVariant(saved, "hard").find("ring")->as<Volley>()->count, 20);
    }

    void theClipboardBringsWhatOnlyAnotherVariantNeeds() {
        makeHard();
        editor_->choose("clip", "bomb");
        editor_->document.selectClip("bomb");
        editor_->choose("sprite", "orb (built in)");
        editor_->document.selectClip("ring");
        for (const QString variant : {"hard", ""}) {
            editor_->document.showVariant(variant);
            editor_->trigger("copy");
            const Project original = withVariant(project(), {});
            Editor other;
            other.trigger("paste");
            QVERIFY(other.document.project() == original);
        }
        editor_->document.showVariant("hard");
        editor_->trigger("paste");
        QCOMPARE(QList({shotsIn("", "ring-2"), shotsIn("hard", "ring-2")}), QList({12, 20}));
        QCOMPARE(clipIn("hard", "ring-2").as<Volley>()->clip, "bomb-2");
    }

    void renamingAnOriginalDoesNotGiveItTheChangesOfItsCopy() {
        editor_->document.selectClip("ring");
        pick(R"(Add Variant "hard")");
        editor_->trigger("duplicate");
        editor_->type("count", "20");
        changeClipName(editor_->document, "ring", "circle");
        QCOMPARE(QList({shotsIn("hard", "circle"), shotsIn("hard", "ring-2")}), QList({12, 20}));
    }

    void deletingAClipThatAVariantPutInLeavesTheUsualOne_data() {
        QTest::addColumn<QString>("shown");
        QTest::newRow("in the variant") << "hard";
        QTest::newRow("in the original") << "";
    }

    void deletingAClipThatAVariantPutInLeavesTheUsualOne() {
        QFETCH(QString, shown);
        Document& document = editor_->document;
        addClip(document, "Add",
                {.name = "wave", .content = Encounter{{{.clip = "dart"}, {.clip = "ring"}}}, .fit = Fit::Move});
        addEmptyVariant(document, "hard");
        document.editClip("Change", [](Clip& clip, Selection&) {
            clip.as<Encounter>()->actors[0].clip = "bomb";
            clip.as<Encounter>()->actors[1].count = 3;
        });
        document.showVariant(shown);
        deleteClips(document, {"bomb"});
        QCOMPARE(clipIn("", "wave").as<Encounter>()->actors, (std::vector<Actor>{{.clip = "dart"}, {.clip = "ring"}}));
        QCOMPARE(clipIn("hard", "wave").as<Encounter>()->actors,
                 (std::vector<Actor>{{.clip = "dart"}, {.clip = "ring", .count = 3}}));

        editor_->trigger("undo");
        deleteClips(document, {"dart"}); // its actor goes from both
        QCOMPARE(clipIn("", "wave").as<Encounter>()->actors, (std::vector<Actor>{{.clip = "ring"}}));
        QCOMPARE(clipIn("hard", "wave").as<Encounter>()->actors, (std::vector<Actor>{{.clip = "ring", .count = 3}}));
    }

    void showingAVariantMovesNoEventOfAStoryboard() {
        Project loaded = project();
        loaded.clips.emplace_back(Clip{.name = "story",
                                       .content = Storyboard{{{.clips = {"dart"}}, {.clips = {"bomb"}}}},
                                       .events = {{0.75, "late"}}});
        loaded.variants = {{"hard", {{"dart", "speed", 800.0}}}};
        editor_->workspace.file.startNew(loaded);
        pick("hard");
        QVERIFY(project() == withVariant(loaded, "hard"));
        QCOMPARE(writeProject(project(), {}), writeProject(loaded, {}));
    }
};

ARCSKETCH_TEST(VariantTest)
#include "variant_test.moc"
