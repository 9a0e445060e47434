#include "tests/app/cli/run.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonObject>

#include <optional>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr auto shot = R"({"name": "shot", "kind": "trajectory", "nodes": [{"x": 0, "y": 0}, {"x": 600, "y": 0}],
    "homing": true, "events": [{"at": 0, "name": "go"}, {"at": 1, "name": "=hit"}]})";

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

private slots:
    void init() {
        folder_.emplace();
        writeContents("line.csv", "x,y\n0,0\n300,0\n600,0\n");
        writeContents(
            "game.arcsketch",
            project(shot + QByteArray(R"(, {"name": "two", "kind": "volley", "clip": "shot", "count": 2,
                                                     "spread": 180, "interval": 100})"),
                    R"("stage": {"width": 64, "height": 48}, "exports": [{"path": "game.lua", "format": "lua"}],)"));
    }

    void everyCommandHasHelp() {
        for (const QString command : {"export", "import", "info", "sample", "events", "render", "player"}) {
            VERIFY_CONTAINS(run("--help").output, "\n  " + command);
            const Result help = run(command + " --help");
            QCOMPARE(help.status, ExitStatus::Done);
            VERIFY_CONTAINS(help.output, "Usage: arcsketch-cli " + command);
            VERIFY_CONTAINS(help.output, "-h, --help");
        }
        QCOMPARE(run("--version").output, "arcsketch-cli " ARCSKETCH_VERSION "\n");
    }

    void flagsSetFields() {
        QCOMPARE(run("export line.csv").clip()["duration"], 1500);
        QCOMPARE(run("export line.csv --motion accelerate").clip()["duration"], 822.876);
        QCOMPARE(run("export line.csv --scale 0.5").clip()["toX"], 300);
        const QJsonValue clip = run("export --homing line.csv --upright false --after=loop --sprite orb").clip();
        QVERIFY(clip["homing"] == true && clip["upright"] == false && clip["after"] == "loop" &&
                clip["sprite"] == "orb");
        QCOMPARE(run("info line.csv --json --closed --smooth 0").clip()["length"], 1200);
        COMPARE_NEAR(run("sample line.csv --easing inQuad --at 750").output.split(',')[8].toDouble(), 150, 0.25);
        VERIFY_CONTAINS(run("export line.csv --spin 90").errors, "--spin has no effect");
    }

    void anEnginesPathBringsItsNameAndSpeeds() {
        writeContents("dive.path.gmx",
                      "<path><closed>0</closed><points><point>0,0,100</point><point>400,0,50</point></points></path>");
        QCOMPARE(run("import dive.path.gmx -o dive.arcsketch --speed 800").errors, "");
        const QJsonValue clip = run("info dive.arcsketch --json").clip(0);
        QCOMPARE(clip["name"], "dive");
        COMPARE_NEAR(clip["duration"].toDouble(), 1000 * std::log(2), 0.01);
        QVERIFY(clip["keys"].toInt() > 2);
        QCOMPARE(run("info dive.path.gmx --motion uniform --json").clip(0)["keys"], 2);
    }

    void importsThenDescribes() {
        writeContents("my 图/line.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"><path d=\"M0,0 L0,100\"/></svg>");
        QCOMPARE(run(R"(import line.csv "my 图/line.svg" game.arcsketch -o "my 图/a.arcsketch" --speed 200)").errors,
                 "");
        const Result info = run(R"(info "my 图/a.arcsketch" --json)");
        QCOMPARE(info.clip(1), QJsonObject({{"name", "line-2"},
                                            {"kind", "trajectory"},
                                            {"nodes", 2},
                                            {"length", 100},
                                            {"duration", 500},
                                            {"keys", 2}}));
        QCOMPARE(info.clip(3)["kind"], "volley");
        VERIFY_CONTAINS(run("info line.csv").output.simplified(), "trajectory 2 600 1500 2 line");
    }

    void samplesProjectsAndExportsAlike() {
        run("export game.arcsketch -o game.json");
        for (const QString input : {"game.arcsketch", "game.json"}) {
            QCOMPARE(run("sample " + input + " --at 750,2000").output,
                     "t,clip,x,y,angle,size,alpha\n750,shot,300,0,0,1,1\n");
            VERIFY_CONTAINS(run("sample " + input + " --at 750 --from -10,0 --to -10,200").output,
                            "750,shot,-10,100,90,");
            VERIFY_CONTAINS(run("sample " + input + " --at 1500 --target-velocity 0,100").output, "1500,shot,600,150,");
            VERIFY_CONTAINS(run("sample " + input + " --at 200 --clip two").output,
                            "200,shot,0,-80,-90,1,1\n200,shot,0,40,90,1,1\n");
        }
    }

    void firesEachEventOnce() {
        QCOMPARE(run("events game.arcsketch --clip two --at 0,0,1500,9000").output,
                 "t,clip,name\n0,shot,go\n100,shot,go\n1500,shot,'=hit\n1600,shot,'=hit\n");
    }

    void flagsStageAPictureOfAnyInput() {
        run("export game.arcsketch -o game.json");
        for (const QString input : {"game.arcsketch", "game.json", "line.csv"}) {
            QCOMPARE(run("render " + input +
                         " -o still.png --at 0 --from 0,0 --to 40,40 --stage-target-sprite skeleton --stage-backdrop "
                         "builtin:floor")
                         .errors,
                     "");
            QVERIFY2(qGray(QImage("still.png").pixel(36, 13)) > 200, qPrintable(input)); // its skull
        }
    }

    void rendersStillsAndAnimations() {
        QCOMPARE(run("render game.arcsketch -o still.png --at 0 --from 32,24").errors, "");
        const QImage still("still.png");
        QCOMPARE(still.size(), QSize(64, 48));
        QVERIFY(still.pixel(32, 24) != still.pixel(0, 47));
        run("render game.arcsketch -o a.gif --fps 10 --length 300 --from 0,24 --to 200,24");
        QCOMPARE(QImageReader("a.gif").imageCount(), 3);
        run("render game.arcsketch -o frame.png --fps 10 --length 200");
        QCOMPARE(QDir().entryList({"frame*"}), QStringList({"frame-0001.png", "frame-0002.png"}));
    }

    void checkFindsAStaleExportAndWritesNothing() {
        QCOMPARE(run("export line.csv -o a.csv --check").status, ExitStatus::Failed);
        QVERIFY(!QFile::exists("a.csv"));
        run("export line.csv -o a.csv");
        QCOMPARE(contentsOf("a.csv"), run("export line.csv --format csv").output);
        QCOMPARE(run("export line.csv -o a.csv --check").status, ExitStatus::Done);
        VERIFY_CONTAINS(run("export line.csv -o a.csv --check --speed 1").errors, "a.csv: stale");

        VERIFY_CONTAINS(run("export game.arcsketch --targets --check").errors, "game.lua: stale");
        run("export game.arcsketch --targets");
        QCOMPARE(run("export game.arcsketch --targets --check").status, ExitStatus::Done);
    }

    void writesAPlayer() {
        QCOMPARE(run("player c -o lib/c").output, "lib/c/arcsketch.h\n");
        QCOMPARE(contentsOf("lib/c/arcsketch.h"), contentsOf(sourcePath("resources/players/c/arcsketch.h")));
    }

    void mistakes_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("frobnicate") << 2 << "not one of: export, import";
        QTest::newRow("export") << 2 << "INPUT is missing";
        QTest::newRow("export line.csv line.csv") << 2 << "only one";
        QTest::newRow("export line.csv --sped 1") << 2 << "sped";
        QTest::newRow("export line.csv --speed nan") << 2 << "--speed: \"nan\" is not a number";
        QTest::newRow("export line.csv --motion fast") << 2 << "uniform, accelerate";
        QTest::newRow("export line.csv --format xml") << 2 << "json, csv, lua, c, godot";
        QTest::newRow("export line.csv --check") << 2 << "needs -o";
        QTest::newRow("export game.arcsketch --speed 1") << 2 << "only to files that are imported";
        QTest::newRow("import line.csv") << 2 << "--output is missing";
        QTest::newRow("sample line.csv") << 2 << "--at is missing";
        QTest::newRow("sample line.csv --at 1 --from 1") << 2 << "X,Y";
        QTest::newRow("render line.csv -o kept") << 2 << ".png or .gif";
        QTest::newRow("player cobol -o x") << 2 << "cpp, js, lua, gdscript, godot, csharp, c";
        QTest::newRow("export gone.csv -o kept") << 1 << "gone.csv: cannot be read";
        QTest::newRow("export line.csv -o kept --speed 0") << 1 << "line.csv: clip \"line\"";
        QTest::newRow("import line.csv -o kept --speed 0") << 1 << "line.csv: clip \"line\"";
        QTest::newRow("export line.csv -o no/a.json") << 1 << "no/a.json: cannot be written";
        QTest::newRow("export line.csv -o line.csv") << 1 << "overwrite the input";
        QTest::newRow("export game.arcsketch -o kept --clip x") << 1 << "no clip named \"x\"";
        QTest::newRow("sample game.arcsketch --at 0 --clip x") << 1 << "no clip named \"x\"";
    }

    void mistakes() {
        QFETCH(int, status);
        QFETCH(QString, message);
        writeContents("kept", "old");
        const Result result = run(QTest::currentDataTag());
        VERIFY_CONTAINS(result.errors, message);
        QCOMPARE(int(result.status), status);
        QCOMPARE(result.output, "");
        QCOMPARE(contentsOf("kept"), "old");
    }

    void limits_data() {
        QTest::addColumn<QByteArray>("clips");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& fields, const char* message) {
            QTest::newRow(name) << R"({"name": "a", )" + fields + "}, " + shot << QString(message);
        };
        row("points", R"("kind": "trajectory", "stroke": [)" + QByteArray("[0,0],").repeated(200'000) + "[0,0]]",
            "200001 points are more than the limit of 200000");
        row("coordinates", R"("kind": "trajectory", "nodes": [{"x": 0, "y": -2e6}])", "coordinate");
        row("text", "\"kind\": \"blend\", \"sprite\": \"" + QByteArray(5000, 'x') + "\"", "limit of 4096 characters");
        row("depth", R"("x": )" + QByteArray(70, '['), "limit of 64");
        row("duration", R"("kind": "storyboard", "steps": [{"clips": ["shot"], "repeat": 2401}])", "one hour");
        row("keys", R"("kind": "trajectory", "duration": 3600000, "facing": "spin", "spin": 360000)", "keys");
        row("spawns", R"("kind": "volley", "clip": "shot", "count": 1001, "waves": 100)", "100,000 spawns");
        row("bodies", R"("kind": "volley", "clip": "b", "count": 1000},
            {"name": "b", "kind": "volley", "clip": "shot", "count": 1000)",
            "live bodies");
        QByteArray nested;
        for (int level = 0; level < 17; ++level)
            nested += QString(R"("kind": "volley", "clip": "%1"}, {"name": "%1", )").arg(level).toUtf8();
        row("nesting", nested + R"("kind": "trajectory")", "limit of 16");
    }

    void limits() {
        QFETCH(QByteArray, clips);
        QFETCH(QString, message);
        writeContents("big.arcsketch", project(clips));
        const Result result = run("sample big.arcsketch --at 1");
        QCOMPARE(result.status, ExitStatus::Failed);
        VERIFY_CONTAINS(result.errors, "big.arcsketch: ");
        VERIFY_CONTAINS(result.errors, "limit");
        VERIFY_CONTAINS(result.errors, message);
    }

    void anExportHasTheSameLimits() {
        writeContents("long.json", run("export game.arcsketch").output.replace(": 1500,", ": 3600001,"));
        const Result result = run("sample long.json --at 1");
        QCOMPARE(result.status, ExitStatus::Failed);
        VERIFY_CONTAINS(result.errors, "long.json: clip \"shot\"");
        VERIFY_CONTAINS(result.errors, "one hour");
    }

    void theProgramNeedsNoDisplay() {
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        program.setProcessEnvironment(environment);
        const auto exitOf = [&](const QString& command) {
            program.start(ARCSKETCH_CLI, QProcess::splitCommand(command));
            return program.waitForFinished() && program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
        };
        QCOMPARE(exitOf("export line.csv"), 0);
        QCOMPARE(program.readAllStandardOutput(), run("export line.csv").output);
        QCOMPARE(exitOf("render game.arcsketch -o a.png --at 10"), 0);
        QCOMPARE(exitOf("export gone.csv"), 1);
        QCOMPARE(exitOf(""), 2);
    }
};

ARCSKETCH_TEST(CommandLineTest)
#include "command_line_test.moc"
