#include "app/window/picture_job.h"
#include "tests/app/editor/editor.h"

#include <QMenu>

using namespace arcsketch;
using namespace arcsketch::test;

class StagingTest : public QObject {
    Q_OBJECT
    std::unique_ptr<Editor> editor_;

    const Project& project() const { return editor_->document.project(); }

    void clickTile(const QString& key) {
        QWidget* tile = editor_->find("staging-" + key);
        auto* menu = qobject_cast<QMenu*>(tile->window());
        menu->popup({});
        QVERIFY(QTest::qWaitForWindowExposed(menu));
        editor_->mouse(QTest::MouseClick, tile, tile->rect().center());
        QVERIFY(!menu->isVisible());
        editor_->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor_->window));
    }

    /// Its brow is the colour of bone.
    static bool hasSkeleton(const QImage& picture, QPoint chest) {
        return qGray(picture.pixel(chest - QPoint(4, 27))) > 200;
    }

    bool showsSkeletonAt(Vec2 chest) {
        StageView& stage = editor_->window.stage();
        return hasSkeleton(stage.grab().toImage(), stage.view().toScreen(chest).toPoint());
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(R"({"x": 100, "y": 300}, {"x": 500, "y": 300})");
        clickTile("characters");
    }
    void cleanup() { editor_.reset(); }

    void oneClickDressesBothAndAnotherUndressesThem() {
        QCOMPARE(project().stage.casterSprite, "wizard");
        QVERIFY(showsSkeletonAt({500, 300}));
        clickTile("ships");
        QVERIFY(project().stage.targetSprite == "hero" && project().sprites.size() == 2);
        clickTile("none");
        QVERIFY(project().stage == Stage() && project().sprites.empty() && !showsSkeletonAt({500, 300}));
    }

    void aFigureIsDraggedByItsHeadAndExportedThere() {
        editor_->trigger("previewMode");
        editor_->drag({500, 275}, {600, 125});
        QVERIFY(showsSkeletonAt({600, 150}) && !showsSkeletonAt({500, 300}));
        const QString path = editor_->folder.filePath("still.png");
        Warnings warnings;
        PictureJob(editor_->workspace).run({PictureChoice::Still}, {path}, {}, warnings);
        QVERIFY(hasSkeleton(QImage(path), {600, 150}));
    }

    void theStagesSettingsTakeAnySprite() {
        editor_->trigger("ownStaging");
        editor_->choose("casterSprite", "ship (built in)");
        QCOMPARE(project().findSprite(project().stage.casterSprite)->source, "builtin:ship");
        editor_->type("x", "660");
        editor_->type("y", "200");
        QVERIFY(showsSkeletonAt({660, 200})); // at the project's target, as no clip is selected
    }

    void deletingAWornSpriteAsksFirst() {
        editor_->document.select({.sprite = "skeleton"});
        QVERIFY(editor_->answering({"Delete"}, "delete").contains("the target"));
        QCOMPARE(project().stage.targetSprite, "");
    }
};

ARCSKETCH_TEST(StagingTest)
#include "staging_test.moc"
