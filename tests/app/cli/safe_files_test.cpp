#include "tests/app/cli/run.h"
#include "tests/support/links.h"

#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <csignal>
#include <optional>
#endif

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

QByteArray clipShowing(const QByteArray& sprite) {
    return QByteArray(
               R"({"name": "%", "kind": "trajectory", "sprite": "%", "nodes": [{"x": 0, "y": 0}, {"x": 40, "y": 0}]})")
        .replace('%', sprite);
}

void paint(const QString& path) {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::red);
    QVERIFY(QDir().mkpath(QFileInfo(path).path()) && image.save(path, "PNG"));
}

/// Every file and folder under the current one, with its contents.
QMap<QString, QByteArray> disk() {
    QMap<QString, QByteArray> all;
    QDirIterator found(".", QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (found.hasNext()) {
        const QString path = found.next();
        all[path] = QFileInfo(path).isFile() ? contentsOf(path) : QByteArray();
    }
    return all;
}

} // namespace

class SafeFilesTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

private slots:
    /// The one clip shows only "ball".
    void init() {
        folder_.emplace();
        for (const char* path :
             {"ball.png", "spin.gif", "level.png", "walk-0001.png", "pack.ball.png", "frames/1.png", "poses/up.png"})
            paint(path);
        writeContents(
            "atlas.json",
            R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}], "meta": {"image": "pack.ball.png"}})");
        writeContents("line.csv", "0,0\n300,0\n");
        QStringList sprites;
        for (const QString source :
             {"ball.png", "spin.gif", "walk-#.png", "run-#.png", "atlas.json", "frames", "poses"})
            sprites
                << QString(R"({"name": "%1", "source": "%2"})").arg(QFileInfo(source).baseName().remove("-#"), source);
        const QString fields(R"("sprites": [%1], "stage": {"width": 64, "height": 48, "backdrop": "level.png"},)");
        writeContents("game.arcsketch", project(clipShowing("ball"), fields.arg(sprites.join(',')).toUtf8()));
        writeContents("other.arcsketch", "damaged");
        writeContents("project.json", project(""));
        QVERIFY(QFile::link("ball.png", "soft.png") && QFile::link("frames", "linked") &&
                QFile::link("frames/9.png", "dangling.png") && QFile::link("other.arcsketch", "project.png"));
        std::filesystem::create_hard_link("ball.png", "hard.png");
    }

    void refuses_data() {
        QTest::addColumn<QString>("message");
        const auto render = [](const char* output) -> QTestData& {
            return QTest::addRow("render game.arcsketch -o %s", output);
        };
        for (const char* output :
             {"ball.png --at 0", "linked/../ball.png --at 0", "soft.png --at 0", "hard.png --at 0"})
            render(output) << R"(the art of the sprite "ball")";
        render("spin.gif") << R"(the art of the sprite "spin")";
        render("level.png --at 0") << "the backdrop";
        render("walk.png") << R"(walk-0001.png: the output would overwrite the art of the sprite "walk")";
        render("walk-7.png --at 0") << R"(a frame of the sprite "walk")";
        render("run.png") << R"(a frame of the sprite "run")";
        render("pack.ball.png --at 0") << R"(the art of the sprite "atlas")";
        for (const char* output : {"frames/a.png", "linked/2.gif", "dangling.png --at 0"})
            render(output) << R"(a frame of the sprite "frames")";
        render("project.png --at 0") << "a project";
        QTest::newRow("render line.csv --sprite ball.png -o ball.png --at 0") << "the art of";
        QTest::newRow("export game.arcsketch -o pack.json") << R"(pack.ball.png: the output would overwrite the art)";
        QTest::newRow("export game.arcsketch -o atlas.json") << R"(the art of the sprite "atlas")";
        QTest::newRow("export game.arcsketch -o frames/level1.json") << R"(a frame of the sprite "frames")";
        QTest::newRow("export game.arcsketch -o poses/a.lua") << R"(a frame of the sprite "poses")";
        QTest::newRow("export game.arcsketch -o game.arcsketch") << "the input";
        QTest::newRow("export game.arcsketch -o other.arcsketch") << "a project";
        QTest::newRow("export line.csv -o project.json") << "a project";
        QTest::newRow("import game.arcsketch -o hard.png") << "the art of";
        QTest::newRow("import game.arcsketch line.csv -o ./line.csv") << "the input";
    }

    void refuses() {
        QFETCH(QString, message);
        if (QString(QTest::currentDataTag()).contains(QRegularExpression("soft|linked|dangling|project.png")))
            SKIP_WITHOUT_SYMBOLIC_LINKS();
        const auto before = disk();
        const Result result = run(QTest::currentDataTag());
        VERIFY_CONTAINS(result.errors, message);
        QCOMPARE(result.status, ExitStatus::Failed);
        QCOMPARE(disk(), before);
    }

    void writesBesideFramesWhatIsNoFrame() {
        for (int pass = 0; pass < 2; ++pass) {
            QCOMPARE(run("export game.arcsketch -o frames/shots.json").errors, "");
            QCOMPARE(run("render game.arcsketch -o walk.png --at 0").errors, "");
        }
        QCOMPARE(run("export line.csv --sprite frames").output.count("\"time\""), 1);
    }

    void aPictureOfAnExportSparesItsSheets() {
        run("export game.arcsketch -o shots.json");
        VERIFY_CONTAINS(run("render shots.json -o shots.ball.png --at 0").errors, "overwrite the input");
    }

    void missingArtNeverReplacesAGoodSheet() {
        QCOMPARE(run("export game.arcsketch -o shots.json").errors, "");
        QVERIFY(QFile::remove("ball.png"));
        const auto before = disk();
        const Result result = run("export game.arcsketch -o shots.json");
        QCOMPARE(result.status, ExitStatus::Failed);
        VERIFY_CONTAINS(result.errors, "shots.ball.png: the sheet would be a placeholder", "/ball.png");
        QCOMPARE(run("export game.arcsketch -o shots.json --check").status, ExitStatus::Failed);
        QCOMPARE(disk(), before);

        for (int pass = 0; pass < 2; ++pass)
            QCOMPARE(run("export game.arcsketch -o draft.json").status, ExitStatus::Done);
        QCOMPARE(run("export game.arcsketch -o draft.json --check").status, ExitStatus::Failed);
    }

    void importKeepsAProjectThatItWouldLose() {
        const QByteArray game = contentsOf("game.arcsketch");
        const Result result = run("import line.csv -o game.arcsketch");
        QCOMPARE(result.status, ExitStatus::Done);
        VERIFY_CONTAINS(result.errors, "warning: ", R"(clip "ball")", "game.arcsketch.bak");
        QCOMPARE(contentsOf("game.arcsketch.bak"), game);

        const QByteArray line = contentsOf("game.arcsketch");
        VERIFY_CONTAINS(run("import line.csv --speed 9 -o game.arcsketch").errors, R"(clip "line")");
        QCOMPARE(contentsOf("game.arcsketch.bak"), line);
        QCOMPARE(contentsOf("game.arcsketch.bak.1"), game);

        run("import line.csv -o other.arcsketch");
        QCOMPARE(contentsOf("other.arcsketch.bak"), "damaged");
    }

    void importThatLosesNothingMakesNoBackup() {
        for (const char* command : {"import line.csv -o a.arcsketch", "import line.csv -o a.arcsketch",
                                    "import game.arcsketch line.csv -o game.arcsketch"})
            QCOMPARE(run(command).errors, "");
        QCOMPARE(QDir().entryList({"*.bak"}), {});
    }

    void importKeepsAFileWithUnknownFields() {
        const QByteArray old = project(clipShowing("a"), "\"author\": \"me\", // a note\n");
        writeContents("a.arcsketch", old);
        VERIFY_CONTAINS(run("import a.arcsketch line.csv -o a.arcsketch").errors,
                        R"(loses the field "author", its comments,)");
        QCOMPARE(contentsOf("a.arcsketch.bak"), old);
    }

    void artIsFoundThroughALink() {
        SKIP_WITHOUT_SYMBOLIC_LINKS();
        writeContents("shots/p.arcsketch",
                      project(clipShowing("a"), R"("sprites": [{"name": "a", "source": "../ball.png"}],)"));
        QVERIFY(QDir().mkpath("far/away") && QFile::link("../../shots", "far/away/folder") &&
                QFile::link("../../shots/p.arcsketch", "far/away/file.arcsketch"));
        for (const QString path : {"far/away/folder/p.arcsketch", "far/away/file.arcsketch"}) {
            QCOMPARE(run("export " + path + " -o a.json").errors, "");
            QCOMPARE(run("import " + path + " -o " + path).errors, "");
            VERIFY_CONTAINS(contentsOf("shots/p.arcsketch"), R"("../ball.png")");
        }
    }

    void aDamagedFileNamesItsCause() {
        writeContents("gbk.arcsketch", project('\n' + clipShowing("\xb5\xaf\x95\x5c")));
        VERIFY_CONTAINS(run("info gbk.arcsketch").errors, "gbk.arcsketch: line 2: ", "save the file as UTF-8");
        writeContents("gbk.csv", "\xb5\xaf\xb5\xc0\n0,0\n300,0\n");
        QCOMPARE(run("info gbk.csv --json").clip()["length"], 300);

        run("export game.arcsketch -o game.json");
        for (const QString path : {"game.arcsketch", "game.json"}) {
            writeContents(path, contentsOf(path).replace("\"clips\"", "\n<<<<<<< HEAD\n\"clips\""));
            VERIFY_CONTAINS(run("sample " + path + " --at 0").errors, path + ": line ", "merge conflict");
        }
    }

    void exportsMoreSheetsThanFilesMayBeOpen() {
#ifdef Q_OS_UNIX
        QByteArrayList clips, sprites;
        for (int i = 0; i < 1100; ++i) {
            clips << clipShowing(QByteArray::number(i));
            sprites << QByteArray(R"({"name": "%", "source": "ball.png"})").replace('%', QByteArray::number(i));
        }
        writeContents("many.arcsketch", project(clips.join(','), "\"sprites\": [" + sprites.join(',') + "],"));
        QCOMPARE(QProcess::execute(
                     "sh", {"-c", R"(ulimit -n 1024 && "$0" export many.arcsketch -o many.json)", ARCSKETCH_CLI}),
                 0);
        QCOMPARE(QDir().entryList({"many.*.png"}).size(), 1100);
#else
        QSKIP("needs ulimit");
#endif
    }

    void anInterruptedSequenceLeavesNothing() {
#ifdef Q_OS_UNIX
        const auto before = disk();
        for (const int number : {SIGINT, SIGTERM}) {
            QProcess program;
            program.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); }); // a background job ignores it
            program.start(ARCSKETCH_CLI, {"render", "line.csv", "-o", "a.png", "--length", "200000"});
            QTRY_VERIFY_WITH_TIMEOUT(!QDir().entryList({".arcsketch-*"}, QDir::Dirs | QDir::Hidden).isEmpty(), 60'000);
            kill(static_cast<pid_t>(program.processId()), number);
            QVERIFY(program.waitForFinished());
            QCOMPARE(program.exitStatus(), QProcess::CrashExit); // so that a shell's loop stops too
            QCOMPARE(disk(), before);
        }
#else
        QSKIP("needs signals");
#endif
    }
};

ARCSKETCH_TEST(SafeFilesTest)
#include "safe_files_test.moc"
