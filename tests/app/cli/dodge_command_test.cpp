#include "tests/app/cli/run.h"

#include <QImage>

#include <algorithm>
#include <optional>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// The wall's bullets are 10 px apart, and its gap of four leaves 32 px free about x = 640.
constexpr auto clips = R"(
    {"name": "wall", "kind": "volley", "clip": "shot", "count": 140, "spread": 0, "width": 1390, "gap": 4, "aim": "drawn"},
    {"name": "gun", "kind": "volley", "clip": "shot", "count": 1, "waves": 8, "waveInterval": 200, "aim": "root"},
    {"name": "shot", "kind": "trajectory", "fit": "turn", "after": "continue", "life": "stage",
     "nodes": [{"x": 640, "y": 100}, {"x": 640, "y": 300}]},
    {"name": "spark", "kind": "trajectory", "duration": 500})";
constexpr auto variants =
    R"("variants": [{"name": "shut", "changes": [{"clip": "wall", "field": "gap", "value": 0}]}],)";

QJsonDocument answerTo(const QString& options) {
    return QJsonDocument::fromJson(run("dodge --json " + options).output);
}

} // namespace

class DodgeCommandTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

private slots:
    void init() {
        folder_.emplace();
        writeContents("game.arcsketch", project(clips, variants));
    }

    void printsEachVerdict() {
        QCOMPARE(run("dodge game.arcsketch --json").output,
                 R"({"verdict": "dodgeable", "clearance": 16, "until": 1710, "peak": 136})"
                 "\n");
        QCOMPARE(run("dodge game.arcsketch --json --clip spark").output,
                 R"({"verdict": "dodgeable", "clearance": null, "until": 500, "peak": 0})"
                 "\n");
        const QJsonDocument shut = answerTo("game.arcsketch --variant shut");
        QCOMPARE(shut["verdict"], "impossible");
        QVERIFY(shut["clearance"].isNull());
        COMPARE_NEAR(shut["until"].toDouble(), (720 - 7.5 - 100) / 0.4, 20);
        QCOMPARE(answerTo("game.arcsketch --variant shut --length 1000")["verdict"], "dodgeable");
        QCOMPARE(answerTo("game.arcsketch --clip gun --target-speed 0")["verdict"], "impossible");
    }

    void checkFailsUnlessItIsDodgeable() {
        const Result open = run("dodge game.arcsketch --check");
        QCOMPARE(open.status, ExitStatus::Done);
        QVERIFY(open.output.startsWith("Dodgeable, with 16 px to spare at 1."));
        QCOMPARE(run("dodge game.arcsketch --variant shut").status, ExitStatus::Done);
        const Result shut = run("dodge game.arcsketch --variant shut --check");
        QCOMPARE(shut.status, ExitStatus::Failed);
        VERIFY_CONTAINS(shut.errors, "game.arcsketch", "wall", "Impossible: every way is shut by 1.5 s");
    }

    void itSaysWhenTheFirstClipIsOnlyAPart() {
        QCOMPARE(run("dodge game.arcsketch").errors, "");
        writeContents("game.arcsketch", project(R"({"name": "a", "kind": "trajectory", "duration": 9},
                                                   {"name": "b", "kind": "volley", "clip": "a"})"));
        VERIFY_CONTAINS(run("dodge game.arcsketch").errors, "is a part of \"b\"");
    }

    void anExportIsCheckedAndSaysWhatWasAssumed() {
        QCOMPARE(run("export game.arcsketch -o game.json --clip wall").status, ExitStatus::Done);
        QCOMPARE(answerTo("game.json")["clearance"].toDouble(), 16);
        QCOMPARE(run("export game.arcsketch -o game.json --scale 2").status, ExitStatus::Done);
        VERIFY_CONTAINS(run("dodge game.json --clip spark").errors, "2560 x 1440", "at 1280, 1224", "480 px/s");
    }

    void theRouteIsOneThatSamplePlays() {
        const double clearance = answerTo("game.arcsketch --clip gun --route route.csv")["clearance"].toDouble();
        double narrowest = INFINITY;
        for (const QByteArray& point : contentsOf("route.csv").trimmed().split('\n').mid(1)) {
            const QByteArrayList place = point.split(',');
            const Result bodies = run("sample game.arcsketch --clip gun --target-route route.csv --at " + place[0]);
            QCOMPARE(bodies.errors, "");
            for (const QByteArray& row : bodies.output.trimmed().split('\n').mid(1)) {
                const QByteArrayList body = row.split(',');
                narrowest = std::min(
                    narrowest,
                    std::hypot(body[2].toDouble() - place[1].toDouble(), body[3].toDouble() - place[2].toDouble()) - 9);
            }
        }
        QVERIFY(clearance > 20 && narrowest >= clearance - 0.01 && narrowest < clearance + 10);
    }

    void theMapShowsSafeSpotsAndWarns() {
        VERIFY_CONTAINS(run("dodge game.arcsketch --map map.png").errors, "Standing still beats it");
        const QImage map("map.png");
        QCOMPARE(map.size(), QSize(1280, 720));
        QCOMPARE(map.pixel(640, 500), map.pixel(100, 20));
        QVERIFY(qGreen(map.pixel(640, 500)) > 200 && qGreen(map.pixel(700, 500)) < 150);
        QVERIFY(qBlue(map.pixel(700, 700)) > qBlue(map.pixel(700, 200)));
    }

    void badRequestsAreRefused() {
        const QByteArray before = contentsOf("game.arcsketch");
        QCOMPARE(run("dodge game.arcsketch --route game.arcsketch").status, ExitStatus::Failed);
        QCOMPARE(contentsOf("game.arcsketch"), before);
        QCOMPARE(run("dodge game.arcsketch --map map.gif").status, ExitStatus::BadUsage);
        QCOMPARE(run("dodge game.arcsketch --map a.png --route a.png").status, ExitStatus::BadUsage);
        VERIFY_CONTAINS(run("dodge game.arcsketch --clip nothing").errors, "game.arcsketch", "nothing");
        VERIFY_CONTAINS(run("dodge game.arcsketch --length 700000").errors, "game.arcsketch", "600 s at most");
    }
};

ARCSKETCH_TEST(DodgeCommandTest)
#include "dodge_command_test.moc"
