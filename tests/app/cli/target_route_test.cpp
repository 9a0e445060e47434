#include "tests/app/cli/run.h"

#include <optional>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr auto clips = R"(
    {"name": "shot", "kind": "trajectory", "homing": true, "duration": 1000, "hitRadius": 2,
     "nodes": [{"x": 0, "y": 0}, {"x": 100, "y": 0}], "events": [{"at": 1, "name": "end"}]},
    {"name": "volley", "kind": "volley", "clip": "shot", "count": 1},
    {"name": "enemy", "kind": "trajectory", "duration": 1000, "nodes": [{"x": 0, "y": 0}, {"x": 0, "y": 100}],
     "spawns": [{"clip": "shot", "at": 1, "aim": "root", "size": 2, "tint": "#ff0000"}]},
    {"name": "ring", "kind": "volley", "clip": "shot", "count": 1000, "layers": 50, "aim": "root"},
    {"name": "rings", "kind": "volley", "clip": "ring", "count": 1000, "layers": 50, "aim": "once"})";

/// The last row that `sample` prints against route.csv.
QByteArray lastRow(const QString& options) {
    return run("sample game.arcsketch --target-route route.csv " + options).output.trimmed().split('\n').last();
}

} // namespace

class TargetRouteTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

private slots:
    void init() {
        folder_.emplace();
        writeContents("game.arcsketch", project(clips));
        writeContents("route.csv", "t,x,y\n0,500,500\n500,500,600\n1500,700,600\n");
    }

    void aVolleyTakesTheRouteAndOtherClipsFlyAsDrawn() {
        QVERIFY(lastRow("--clip volley --at 1000").startsWith("1000,shot,600,600,"));
        QCOMPARE(lastRow("--clip shot --at 1000"), "1000,shot,100,0,0,1,1");
        QCOMPARE(lastRow("--clip enemy --at 999"), "999,enemy,0,99.9,90,1,1");
        QVERIFY(lastRow("--clip enemy --at 2000").startsWith("2000,shot,700,600,"));
        VERIFY_CONTAINS(run("events game.arcsketch --clip enemy --target-route route.csv --at 3000").output,
                        "2000,shot,end");
        QCOMPARE(run("render game.arcsketch --clip enemy --target-route route.csv --at 1500 -o a.png").status,
                 ExitStatus::Done);
    }

    void allAddsTheTintAndTheRadius() {
        const QByteArray output = run("sample game.arcsketch --clip enemy --at 1500 --all").output;
        QVERIFY(output.startsWith("t,clip,x,y,angle,size,alpha,z,r,g,b,radius\n1500,shot,320,356,"));
        QVERIFY(output.endsWith(",2,1,0,1,0,0,4\n"));
    }

    void onePointStandsStillAndTwoAtOneTimeJump() {
        writeContents("route.csv", "[[30, 40, 0]]");
        QVERIFY(lastRow("--clip volley --at 1000").startsWith("1000,shot,30,40,"));
        writeContents("route.csv", "t,x,y\n0,30,40\n900,30,40\n900,70,80\n");
        QVERIFY(lastRow("--clip volley --at 1000").startsWith("1000,shot,70,80,"));
    }

    void aBadRouteIsRefusedWithItsFile() {
        for (const auto& [text, cause] : {std::pair{"x,y\n0,0\n50,50\n", "needs a time"},
                                          {"t,x,y\n0,0,0\n900,9,9\n400,50,50\n", "point 3"},
                                          {"id,t,x,y\na,0,0,0\na,500,9,9\nb,0,5,5\nb,500,7,7\n", "there are 2"},
                                          {"", "is empty"}}) {
            writeContents("route.csv", text);
            VERIFY_CONTAINS(run("sample game.arcsketch --target-route route.csv --at 0").errors, "route.csv", cause);
        }
        VERIFY_CONTAINS(run("sample game.arcsketch --target-route route.csv --to 1,1 --at 0").errors,
                        "takes the place");
    }

    void volleysOfVolleysAreRefused() {
        VERIFY_CONTAINS(run("sample game.arcsketch --clip rings --at 100").errors, "game.arcsketch",
                        "clip \"rings\", layers", "200,000 bodies");
    }
};

ARCSKETCH_TEST(TargetRouteTest)
#include "target_route_test.moc"
