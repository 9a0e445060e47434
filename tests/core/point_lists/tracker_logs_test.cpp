#include "tests/core/importers/import_bench.h"

using namespace arcsketch;

namespace {

using Strokes = std::vector<Stroke>;

const Stroke upper{{{100, 400}, 0}, {{140, 346}, 200}, {{180, 304}, 360}};
const Stroke lower{{{10, 20}, 0}, {{90, 20}, 400}};

const QByteArray afterEffects =
    "Adobe After Effects 8.0 Keyframe Data\n\n\tUnits Per Second\t25\n\tSource Width\t1280\n\n"
    "Transform\tPosition\n\tFrame\tX pixels\tY pixels\tZ pixels\t\n"
    "\t3\t100\t400\t0\t\n\t8\t140\t346\t0\t\n\t12\t180\t304\t0\t\n\n";

} // namespace

class TrackerLogsTest : public QObject {
    Q_OBJECT

    test::ImportBench bench_{"log.txt"};

    Strokes strokesOf(const QByteArray& bytes) {
        Strokes strokes;
        for (const Trajectory& trajectory : bench_.trajectories(bytes))
            strokes.push_back(*trajectory.stroke);
        return strokes;
    }

private slots:
    void readsOneTrack_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& warning = {}) {
            QTest::newRow(name) << bytes << warning;
        };
        const QByteArray rows = "0,100,400\n200,140,346\n360,180,304\n";
        row("After Effects", afterEffects + "End of Keyframe Data\n");
        row("other properties",
            afterEffects + "Transform\tScale\n\tFrame\tX percent\tY percent\tZ percent\n\t0\t50\t50\t100\n\n"
                           "Transform\tRotation\n\tFrame\tdegrees\n\t0\t45\n\nEnd of Keyframe Data\n",
            "line 13: a table with other columns was skipped");
        row("Kinovea", "\"Time\",\"Ball/0/X\",\"Ball/0/Y\"\n" + rows);
        row("minutes and seconds", "t,x,y\n0:59.80,100,400\n1:00.00,140,346\n1:00.16,180,304\n");
        row("hundredths", "#T X Y\n0:00:00:00 100 400\n0:00:00:20 140 346\n0:00:00:36 180 304\n",
            "if it counts frames");
        row("footer", "t,x,y\n" + rows + "made by,hand,today\n", "line 5: the text under the table was skipped");
        row("lost frames", "t,x,y\n-9,,\n0,100,400\n40,NaN,nan\n200,140,346\n\n240,,\n360,180,304\n",
            "line 2: points without an x and a y were skipped, 3 in all");
        row("lost in JSON", "[[100,400,0],null,[null,null,80],[140,346,200],[180,304,360]]", "2 in all");
        row("ids that count rows", "id,t,x,y\n1,0,100,400\n2,200,140,346\n3,360,180,304\n");
        row("an empty row", "t,x,y\n0,100,400\n200,140,346\n\n360,180,304\n");
        row("the header again", "t,x,y\n0,100,400\n200,140,346\nt,x,y\n360,180,304\n", "line 5: a new track may start");
        row("a note in GBK", "t,x,y,\xB1\xB8\xD7\xA2\n" + rows);
        row("units in GBK", "t,x (\xCF\xF1\xCB\xD8),y\n\xBA\xC1\xC3\xEB,,\n" + rows, "save the file as UTF-8");
    }
    void readsOneTrack() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, warning);
        QCOMPARE(strokesOf(bytes), Strokes{upper});
        VERIFY_CONTAINS(bench_.warned(), warning);
        QCOMPARE(bench_.warnings.size(), warning.isEmpty() ? 0 : 1);
    }

    void partsTracks_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray first = "0 100 400\n200 140 346\n360 180 304\n", second = "50 10 20\n450 90 20\n";
        const std::vector<std::pair<const char*, QByteArray>> files{
            {"comments", "#T X Y\n\n# Upper\n" + first + "\n# Lower\n" + second},
            {"empty rows", "t x y\n" + first + "\n\n" + second},
            {"titles", "t x y\n" + first + "\nThe other ball\n" + second},
            {"headers", "t x y\n" + first + "t x y\n" + second},
            {"After Effects",
             afterEffects + "Point 2\n\tFrame\tX pixels\tY pixels\tZ pixels\n\t0\t10\t20\t0\n\t10\t90\t20\t0\n"},
            {"ids",
             "ID,Track ID,t,x,y\n1,7,0,100,400\n2,9,50,10,20\n3,7,200,140,346\n4,7,360,180,304\n5,9,450,90,20\n"},
            {"ids in JSON",
             R"([{"id":7,"x":100,"y":400,"t":0}, {"id":9,"x":10,"y":20,"t":0}, {"id":9,"x":90,"y":20,"t":400},
                                {"id":7,"x":140,"y":346,"t":200}, {"id":7,"x":180,"y":304,"t":360}])"}};
        for (const auto& [name, bytes] : files)
            QTest::newRow(name) << bytes;
    }
    void partsTracks() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(strokesOf(bytes), (Strokes{upper, lower}));
        QCOMPARE(bench_.warnings, Warnings());
    }

    void tracksAreNamedAfterTheirIds() {
        QCOMPARE(bench_.project("particle,x,y\nbat,0,0\nbat,9,9\nowl,0,0\nowl,9,9").clipNames(),
                 (QStringList{"log-bat", "log-owl"}));
    }

    void withoutTimesOnlyATitlePartsTracks() {
        QCOMPARE(bench_.project("0,0\n9,9\n\n# next\n5,5\n9,0\n").clipNames(), (QStringList{"log-1", "log-2"}));
        QCOMPARE(strokesOf("0,0\n9,9\n\n5,5\n9,0\n").size(), 1U);
        VERIFY_CONTAINS(bench_.warned(), "line 4: a new track may start here");
        QCOMPARE(strokesOf("0,0\r\r\n9,9\r\r\n5,5\r\r\n9,0\r\r\n").size(), 1U);
        QCOMPARE(bench_.warnings, Warnings());
    }

    void textAmongThePointsIsStillRefused() {
        VERIFY_CONTAINS(bench_.error("x,y\n1,2\noops,oops\n3,4\n"), "line 3: x is \"oops\"");
        VERIFY_CONTAINS(bench_.error("x,y\n1,2\n\n3px,4px\n"), "line 4: x is \"3px\"");
    }
};

ARCSKETCH_TEST(TrackerLogsTest)
#include "tracker_logs_test.moc"
