#include "tests/app/editor/editor.h"

#include <QDesktopServices>
#include <QFileOpenEvent>
#include <QImageReader>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>

using namespace arcsketch;
using namespace arcsketch::test;

class FileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;
    QString path_;

    QString file(const QString& name) const { return editor_->folder.filePath(name); }

    void changeOnDisk() {
        writeContents(path_, contentsOf(path_).replace("\"shot\"", "\"pulled\""));
        QTRY_VERIFY(editor_->notice("banner").contains("changed on disk"));
    }

signals:
    void opened(const QUrl& url);

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->draw(linePoints({60, 100}, {660, 100}));
        editor_->preview.transport().setPlaying(false);
        path_ = file("my 弹道.arcsketch");
        editor_->answering({path_}, "save");
    }
    void cleanup() { editor_.reset(); }

    void aNewRenamedClipIsSavedAndOpensAgain() {
        QVERIFY(editor_->window.windowTitle().contains("my 弹道.arcsketch"));
        QVERIFY(editor_->window.windowTitle().contains("ArcSketch"));
        editor_->trigger("newEffect");
        editor_->key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "boom <b>");
        editor_->key(Qt::Key_Return);
        QVERIFY(editor_->window.isWindowModified());
        editor_->key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor_->window.isWindowModified());
        const Project saved = editor_->document.project();
        editor_->trigger("new");
        QVERIFY(editor_->clipNames().isEmpty());
        editor_->answering({path_}, "open");
        QCOMPARE(editor_->clipNames(), QStringList({"shot", "boom <b>"}));
        QCOMPARE(editor_->document.project(), saved);
    }

    void theListSelectsDuplicatesHidesAndDeletes() {
        editor_->key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor_->clip().name, "shot-2");
        auto* list = editor_->find<QListWidget>("clipList");
        const QRect row = list->visualItemRect(list->item(0));
        editor_->mouse(QTest::MouseClick, list->viewport(), row.center());
        QCOMPARE(editor_->clip().name, "shot");
        editor_->mouse(QTest::MouseClick, list->viewport(), QPointF(row.right() - 16, row.center().y()));
        QVERIFY(editor_->clip().hidden);
        editor_->type("ownName", "shot-2");
        QVERIFY(editor_->notice().contains("shot-2"));
        editor_->key(Qt::Key_Delete);
        QCOMPARE(editor_->clipNames(), QStringList{"shot-2"});
        QCOMPARE(list->count(), 1);
    }

    void closingAsksAboutChanges() {
        editor_->type("speed", "123");
        editor_->answering({"Cancel"}, "quit");
        QVERIFY(editor_->window.isVisible());
        editor_->answering({"Save"}, "quit");
        QVERIFY(!editor_->window.isVisible());
        QVERIFY(contentsOf(path_).contains("123"));
    }

    void aDamagedOrNewerFileIsExplainedAndLeftAlone() {
        const QByteArray whole = contentsOf(path_);
        for (const auto& [bytes, cause] :
             {std::pair(whole.left(whole.size() / 2), "line"),
              std::pair(QByteArray(whole).replace("\"version\": 1", "\"version\": 9"), "newer")}) {
            writeContents(file("bad.arcsketch"), bytes);
            const QString said = editor_->answering({file("bad.arcsketch"), "OK"}, "open");
            QVERIFY2(said.contains("bad.arcsketch") && said.contains(cause), qPrintable(said));
            QCOMPARE(editor_->clipNames(), QStringList{"shot"});
            QCOMPARE(contentsOf(file("bad.arcsketch")), bytes);
        }
    }

    void aFailedSaveSaysWhyAndKeepsTheWork() {
        editor_->type("speed", "123");
        QVERIFY(QDir(editor_->folder.path()).removeRecursively());
        QVERIFY(editor_->answering({"Save", "OK"}, "quit").contains(path_));
        QVERIFY(editor_->window.isVisible() && editor_->window.isWindowModified());
        QCOMPARE(editor_->trajectory().speed, 123.0);
    }

    void aChangeOnDiskIsOfferedForReloading() {
        editor_->type("speed", "123");
        changeOnDisk();
        editor_->find("banner")->findChild<QPushButton*>()->click();
        QCOMPARE(editor_->clipNames(), QStringList{"pulled"});
        QVERIFY(!editor_->window.isWindowModified());
        editor_->trigger("undo");
        QCOMPARE(editor_->trajectory().speed, 123.0);
    }

    void aChangeOnDiskIsNeverSilentlyOverwritten() {
        changeOnDisk();
        editor_->answering({"Cancel"}, "save");
        QVERIFY(contentsOf(path_).contains("pulled"));
        editor_->answering({"Replace"}, "save");
        QVERIFY(!contentsOf(path_).contains("pulled"));
    }

    void importsPointsAndSvgAsOneStep() {
        writeContents(file("zig.csv"), "x,y\n0,0\n100,50\n200,0\n");
        writeContents(
            file("art.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'><path d='M10 10L90 90'/></svg>");
        editor_->answering({file("zig.csv")}, "import");
        editor_->drop({file("art.svg"), file("zig.csv")});
        QCOMPARE(editor_->clipNames(), QStringList({"shot", "zig", "art", "zig-2"}));
        editor_->trigger("undo");
        writeContents(file("nan.csv"), "x,y\n0,0\nNaN,5\n");
        QVERIFY(editor_->answering({file("nan.csv"), "OK"}, "import").contains("line 3"));
        QCOMPARE(editor_->clipNames(), QStringList({"shot", "zig"}));
    }

    void openingPointsNeverSavesOverThem() {
        writeContents(file("zig.csv"), "0,0\n100,50\n");
        editor_->window.files().open(file("zig.csv"));
        QVERIFY(editor_->window.windowTitle().contains("zig.csv"));
        editor_->answering({file("zig")}, "save");
        QVERIFY(QFile::exists(file("zig.arcsketch")));
        QCOMPARE(contentsOf(file("zig.csv")), "0,0\n100,50\n");
    }

    void aRememberedExportIsWrittenOnEachSave() {
        editor_->answering({file("shots.lua")}, "export");
        QVERIFY(contentsOf(file("shots.lua")).contains("return"));
        editor_->trigger("projectSettings");
        editor_->clickOn("onSave0");
        editor_->key(Qt::Key_PageDown);
        editor_->type("duration", "4321");
        editor_->trigger("save");
        QVERIFY(contentsOf(file("shots.lua")).contains("4321"));
    }

    void aCopyLeavesTheExportsOfTheOriginalAlone() {
        editor_->answering({file("level1.json")}, "export");
        editor_->trigger("projectSettings");
        editor_->clickOn("onSave0");
        editor_->key(Qt::Key_PageDown);
        editor_->type("duration", "4321");
        QVERIFY(editor_->answering({file("two.arcsketch"), "Cancel"}, "saveAs").contains("level1.json"));
        QVERIFY(!QFile::exists(file("two.arcsketch")));
        editor_->answering({file("two.arcsketch"), "Forget Them"}, "saveAs");
        QVERIFY(!contentsOf(file("level1.json")).contains("4321") &&
                !contentsOf(file("two.arcsketch")).contains("level1"));
        editor_->trigger("undo");
        QVERIFY(editor_->document.project().exports.empty());
        editor_->answering({file("level2.json")}, "export");
        editor_->answering({file("three.arcsketch"), "Keep Them"}, "saveAs");
        QVERIFY(contentsOf(file("three.arcsketch")).contains("level2.json"));
    }

    void exportWarnsOfAVolleyThatFiresNothing() {
        editor_->load(R"({"name": "fan", "kind": "volley"})");
        editor_->answering({file("fan.json")}, "export");
        QVERIFY(editor_->notice().contains("\"fan\" has no clip"));
    }

    void aDroppedSheetGoesWithItsJsonAndALargeImageMayBeTheBackdrop() {
        QImage image(640, 400, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(file("bug.png")));
        writeContents(file("bug.json"), R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]})");
        editor_->choose("sprite", "orb (built in)");
        editor_->drop({file("bug.json"), file("bug.png")});
        QCOMPARE(editor_->document.project().sprites.size(), 2U);
        QCOMPARE(editor_->notice(), R"("shot" now shows "bug" in place of "orb".)");
        editor_->answering({"Backdrop"}, [&] { editor_->drop({file("bug.png")}); });
        QCOMPARE(editor_->document.project().stage.backdrop, file("bug.png"));
        QCOMPARE(editor_->document.project().sprites.size(), 2U);
    }

    void anImportFarFromTheStageComesIntoView() {
        writeContents(file("far.csv"), "5000,5000\n5400,5200\n");
        editor_->drop({file("far.csv")});
        QVERIFY(QRectF(editor_->window.stage().rect()).contains(editor_->window.stage().view().toScreen({5400, 5200})));
    }

    void sharesAPageAndRemembersIt() {
        editor_->answering({file("look")}, "sharePage");
        QVERIFY(contentsOf(file("look.html")).contains("<canvas"));
        QCOMPARE(editor_->document.project().exports.back().format, "html");

        QDesktopServices::setUrlHandler("file", this, "opened");
        QSignalSpy browser(this, &FileTest::opened);
        editor_->find<Notice>("toast")->findChild<QPushButton*>()->click();
        QTRY_COMPARE(browser.size(), 1);
        QCOMPARE(browser.first().first().toUrl(), QUrl::fromLocalFile(file("look.html")));
        QDesktopServices::unsetUrlHandler("file");
    }

    void exportsPicturesAndPlayers() {
        editor_->type("duration", "200");
        editor_->answering({"fps=50", "Export…", file("shot.gif")}, "exportPicture");
        QCOMPARE(QImageReader(file("shot.gif")).imageCount(), 10);
        editor_->answering({"pictureKind=Numbered PNG files", "length=60", "Export…", file("part")}, "exportPicture");
        QCOMPARE(QDir(editor_->folder.path()).entryList({"part*"}),
                 (QStringList{"part-0001.png", "part-0002.png", "part-0003.png"}));
        QVERIFY(editor_->answering({"Export…", file("part"), "Cancel"}, "exportPicture").contains("part-*.png"));
        QVERIFY(!QFile::exists(file("part-0004.png")));
        editor_->answering({"pictureKind=Still at the playhead", "Export…", file("shot.png")}, "exportPicture");
        QCOMPARE(QImage(file("shot.png")).size(), QSize(1280, 720));
        editor_->answering({editor_->folder.path()}, "player-c");
        QVERIFY(QFile::exists(file("arcsketch.h")));
    }

    void copiesBetweenWindowsWithAllThatIsNeeded() {
        editor_->choose("sprite", "orb (built in)");
        editor_->trigger("volley-fan");
        editor_->key(Qt::Key_C, Qt::ControlModifier);
        Editor other;
        other.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(other.document.project(), editor_->document.project());
        QCOMPARE(other.clip().name, "fan");
    }

    void aDroppedSpriteIsShownReloadedAndKeptWhenMissing() {
        const auto paint = [&](Qt::GlobalColor colour, int side) {
            QImage image(side, side, QImage::Format_ARGB32);
            image.fill(colour);
            QVERIFY(image.save(file("ball.png")));
        };
        const auto bullet = [&] {
            return editor_->window.stage().grab(QRect(380, 124, 1, 1)).toImage().pixelColor(0, 0);
        };
        paint(Qt::red, 20);
        editor_->drop({file("ball.png")});
        editor_->bodiesAt(750);
        QCOMPARE(bullet(), QColor(Qt::red));
        paint(Qt::green, 22);
        QTRY_COMPARE(bullet(), QColor(Qt::green));
        QFile::remove(file("ball.png"));
        QTRY_COMPARE(editor_->workspace.artwork.sprites().warnings().size(), 1);
        editor_->trigger("save");
        QVERIFY(contentsOf(path_).contains("\"ball.png\""));
    }

    void droppedNumberedImagesAreOneSpriteOrSeveralAsAnswered() {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        const QStringList frames{file("walk_2.png"), file("walk_10.png")};
        for (const QString& path : frames + QStringList{file("run_1.png")})
            QVERIFY(image.save(path));
        editor_->answering({"Cancel"}, [&] { editor_->drop(frames); });
        QVERIFY(editor_->document.project().sprites.empty());
        editor_->answering({"One Sprite"}, [&] { editor_->drop(frames); });
        QCOMPARE(editor_->clip().sprite, "walk");
        QCOMPARE(editor_->workspace.artwork.sprites().find("walk").frames->size(), 2U);
        editor_->answering({"Separate Sprites"}, [&] { editor_->drop(frames); });
        QCOMPARE(editor_->clip().sprite, "walk_10");

        auto* list = editor_->find<QListWidget>("spriteList");
        QCOMPARE(list->count(), 3);
        editor_->mouse(QTest::MouseDClick, list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(editor_->clip().sprite, "walk");
        QVERIFY(editor_->find("frameCount")->isVisible() && !editor_->find("columns")->isVisible());
        editor_->mouse(QTest::MouseClick, list->viewport(), list->visualItemRect(list->item(1)).center());
        QVERIFY(!editor_->find("frameCount")->isVisible() && editor_->find("columns")->isVisible());
        editor_->trigger("save");
        QVERIFY(contentsOf(path_).contains("\"walk_#.png\""));
    }

    void theStageTakesABackdropAndItsSize() {
        QImage picture(320, 240, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        QVERIFY(picture.save(file("level.png")));
        editor_->key(Qt::Key_Escape);
        editor_->answering({file("level.png")}, [&] { editor_->find<QPushButton>("backdropChoose")->click(); });
        editor_->trigger("matchBackdrop");
        QCOMPARE(editor_->document.project().stage, (Stage{320, 240, file("level.png")}));
        QCOMPARE(editor_->window.stage().grab(QRect(28, 28, 1, 1)).toImage().pixelColor(0, 0), QColor(Qt::blue));
    }

    void theSystemCanSendAFileToOpen() {
        QFileOpenEvent event(sourcePath("resources/examples/03-crossbow.arcsketch"));
        QCoreApplication::sendEvent(qApp, &event);
        QTRY_VERIFY(editor_->window.windowTitle().startsWith("03-crossbow"));
    }

    void everyExampleOpensAndPlays() {
        QCOMPARE(editor_->window.files().exampleActions().size(),
                 QDir(sourcePath("resources/examples")).entryList({"*.arcsketch"}).size());
        for (QAction* example : editor_->window.files().exampleActions()) {
            example->trigger();
            QVERIFY(editor_->preview.transport().isPlaying());
            QCOMPARE(editor_->document.baked().problem, "");
            QVERIFY2(!editor_->bodiesAt(300).empty(), qPrintable(example->text()));
        }
    }
};

ARCSKETCH_TEST(FileTest)
#include "file_test.moc"
