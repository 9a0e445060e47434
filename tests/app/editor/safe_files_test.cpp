#include "tests/app/editor/editor.h"
#include "tests/support/errors.h"
#include "tests/support/links.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

using namespace arcsketch;
using namespace arcsketch::test;

class SafeFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;
    QString path_;

    QString file(const QString& name) const { return editor_->folder.filePath(name); }
    bool hasArt() const { return editor_->workspace.artwork.sprites().warnings().isEmpty(); }

    /// With these fields at its top. The project is named like its sprite, and exports on save.
    void open(const QByteArray& fields = {}) {
        editor_->workspace.file.startNew(); // or replacing the open file would bring a question
        writeContents(path_, R"({"format": "arcsketch-project", "version": 1, )" + fields + R"(
            "stage": {"width": 64, "height": 48}, "exports": [{"path": "shots.json", "onSave": true}],
            "sprites": [{"name": "ball", "source": "ball.png"}, {"name": "far", "source": "../art/far.png"}],
            "clips": [{"name": "shot", "kind": "trajectory", "sprite": "ball",
                       "nodes": [{"x": 0, "y": 0}, {"x": 40, "y": 0}]}]})");
        editor_->window.files().open(path_);
        editor_->preview.transport().setPlaying(false);
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        path_ = file("game/ball.arcsketch");
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        for (const QString& path : {file("game/ball.png"), file("art/far.png")})
            QVERIFY(QDir().mkpath(QFileInfo(path).path()) && image.save(path));
        open();
    }
    void cleanup() { editor_.reset(); }

    void noOutputReplacesArtOrAProject() {
        const QByteArray art = contentsOf(file("art/far.png")), project = contentsOf(path_);
        const QStringList still{"pictureKind=Still at the playhead", "Export…"};
        VERIFY_CONTAINS(editor_->answering(still + QStringList{file("art/far.png"), "OK"}, "exportPicture"),
                        "the art of the sprite \"far\"");
        VERIFY_CONTAINS(editor_->answering({file("art/far.png"), "Keep Them", "OK"}, "saveAs"),
                        "the art of the sprite \"far\"");
        writeContents(file("other.arcsketch"), project);
        VERIFY_CONTAINS(editor_->answering({file("other.arcsketch"), "OK"}, "export"), "overwrite a project");
        QCOMPARE(contentsOf(file("art/far.png")), art);
        QCOMPARE(contentsOf(file("other.arcsketch")), project);
        QCOMPARE(editor_->document.project().exports.size(), 1U);
    }

    void anExportSparesThePointListThatWasOpened() {
        writeContents(file("zig.json"), "[[0, 0], [100, 50]]");
        editor_->window.files().open(file("zig.json"));
        VERIFY_CONTAINS(editor_->answering({file("zig.json"), "OK"}, "export"), "overwrite the input");
    }

    void aPictureIsNotNamedLikeASprite() {
        QTimer accept; // takes the name that is suggested
        accept.callOnTimeout([] {
            if (QDialog* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
                dialog->accept();
        });
        QSettings().setValue("picture/kind", "still");
        QTimer::singleShot(0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept(); });
        accept.start(5);
        editor_->trigger("exportPicture");
        QCOMPARE(QImage(file("game/ball-picture.png")).size(), QSize(64, 48));
    }

    void savingWithMissingArtKeepsTheGoodSheet() {
        editor_->trigger("save");
        const QByteArray sheet = contentsOf(file("game/shots.ball.png"));
        QVERIFY(QFile::remove(file("game/ball.png")));
        editor_->type("speed", "123");
        VERIFY_CONTAINS(editor_->answering({"OK"}, "save"), "The project was saved", "placeholder", "game/ball.png");
        QCOMPARE(contentsOf(file("game/shots.ball.png")), sheet);
        VERIFY_CONTAINS(contentsOf(path_), "123");
    }

    void keepingMineCountsAsModified() {
        const QByteArray mine = contentsOf(path_);
        writeContents(path_, QByteArray(mine).replace("\"shot\"", "\"pulled\""));
        QTRY_VERIFY(editor_->notice("banner").contains("changed on disk"));
        editor_->find("banner")->findChildren<QPushButton*>().last()->click();
        QVERIFY(editor_->window.isWindowModified());
        VERIFY_CONTAINS(editor_->answering({"Cancel"}, "quit"), "only copy");
        writeContents(path_, mine);
        QTRY_VERIFY(!editor_->window.isWindowModified());
    }

    void aDeletedFileCountsAsModifiedAtOnce() {
        QVERIFY(QFile::remove(path_));
        editor_->answering({"Save"}, "quit");
        VERIFY_CONTAINS(contentsOf(path_), "\"shot\"");
    }

    void artIsFoundThroughALink() {
        SKIP_WITHOUT_SYMBOLIC_LINKS();
        QVERIFY(QDir().mkpath(file("far/away")) && QFile::link(file("game"), file("far/away/folder")) &&
                QFile::link(path_, file("far/away/file.arcsketch")));
        for (const char* link : {"far/away/folder/ball.arcsketch", "far/away/file.arcsketch"}) {
            editor_->window.files().open(file(link));
            QVERIFY(hasArt());
            editor_->trigger("save");
            VERIFY_CONTAINS(contentsOf(path_), "\"../art/far.png\"", "\"ball.png\"", "\"shots.json\"");
        }
    }

    void saveAsFollowsARenamedFolder() {
        editor_->type("speed", "123");
        QVERIFY(QDir().rename(file("game"), file("renamed")));
        editor_->answering({file("renamed/ball.arcsketch")}, "saveAs");
        QVERIFY(hasArt() && QFile::exists(file("renamed/shots.json")));
        editor_->trigger("undo");
        editor_->trigger("undo");
        editor_->trigger("save");
        QCOMPARE(editor_->trajectory().speed, Trajectory().speed);
        VERIFY_CONTAINS(contentsOf(file("renamed/ball.arcsketch")), "\"../art/far.png\"", "\"ball.png\"",
                        "\"shots.json\"");
    }

    void saveAsDeeperInAMovedFolderFindsTheArt() {
        QVERIFY(QDir().rename(file("game"), file("renamed")) && QDir().mkpath(file("renamed/copies")));
        editor_->answering({file("renamed/copies/two.arcsketch"), "Forget Them"}, "saveAs");
        VERIFY_CONTAINS(contentsOf(file("renamed/copies/two.arcsketch")), "\"../../art/far.png\"", "\"../ball.png\"");
    }

    void everyWayOfSavingAsksBeforeItDropsFields() {
        open(R"("author": "me", "$schema": "a.json",)");
        const QByteArray whole = contentsOf(path_);
        editor_->type("speed", "123");
        VERIFY_CONTAINS(editor_->answering({"Cancel"}, "save"), "\"author\"", "\"$schema\"");
        VERIFY_CONTAINS(editor_->answering({path_, "Cancel"}, "saveAs"), "\"author\"");
        VERIFY_CONTAINS(editor_->answering({"Save", "Cancel"}, "quit"), "\"author\"");
        QVERIFY(editor_->window.isVisible());
        QCOMPARE(contentsOf(path_), whole);
        editor_->answering({"Replace"}, "save");
        QVERIFY(!contentsOf(path_).contains("author"));
        editor_->answering({}, "save");
    }

    void aDamagedFileNamesItsCause() {
        writeContents(file("gbk.arcsketch"), contentsOf(path_).replace("\"shot\"", "\"\xb5\xaf\xb5\xc0\""));
        VERIFY_CONTAINS(editor_->answering({file("gbk.arcsketch"), "OK"}, "open"), "line 4", "as UTF-8");
        writeContents(file("merged.arcsketch"), contentsOf(path_).replace("\n", "\n=======\n"));
        VERIFY_CONTAINS(editor_->answering({file("merged.arcsketch"), "OK"}, "open"), "line 2", "merge conflict");
    }

    void cancellingASlowBakeWritesNothing() {
        editor_->waitsForBakes = false;
        editor_->load(R"({"name": "both", "kind": "storyboard", "steps": [{"clips": ["crawl", "wobble"]}]},
            {"name": "crawl", "kind": "trajectory", "speed": 1, "nodes": [{"x": 0, "y": 0}, {"x": 3000, "y": 0}]},
            {"name": "wobble", "kind": "trajectory", "after": "pingpong", "motion": "eased", "easing": "inOutSine",
             "duration": 50, "nodes": [{"x": 0, "y": 0}, {"x": 0, "y": 40}]})");
        QTimer cancel;
        cancel.callOnTimeout([] {
            if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->objectName() == "progress")
                QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        cancel.start(5);
        editor_->answering({file("slow.json")}, "export");
        VERIFY_CONTAINS(editor_->notice(), "Cancelled");
        QVERIFY(editor_->document.project().exports.empty());
        editor_->answering({"pictureKind=Still at the playhead", "Export…", file("slow.png")}, "exportPicture");
        QCOMPARE(QDir(editor_->folder.path()).entryList(QDir::Files | QDir::Hidden), {});
    }

    void closingDuringAnExportOnSaveStillWritesIt() {
        editor_->type("duration", "4321");
        bool closedMeanwhile = false;
        QTimer::singleShot(0, [&] { closedMeanwhile = editor_->notice().isEmpty() && editor_->window.close(); });
        editor_->trigger("save");
        QVERIFY(closedMeanwhile);
        VERIFY_CONTAINS(contentsOf(file("game/shots.json")), "4321");
    }
};

ARCSKETCH_TEST(SafeFilesTest)
#include "safe_files_test.moc"
