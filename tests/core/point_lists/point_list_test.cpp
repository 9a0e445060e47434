#include "core/base/limits.h"
#include "core/importers/importers.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QStringEncoder>

using namespace arcsketch;

namespace {

const Stroke expected{{{10.5, -20}, 0}, {{1200.25, 40}, 125}, {{300, 500}, 1500}};

Stroke strokeOf(const QByteArray& bytes, Warnings& warnings) {
    return *importProject("arc.csv", bytes, {}, warnings).clips.front()->as<Trajectory>()->stroke;
}

QString errorOf(const QByteArray& bytes) {
    Warnings warnings;
    return test::errorOf([&] { strokeOf(bytes, warnings); });
}

void addRows(const std::vector<std::pair<QByteArray, QString>>& rows) {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    for (const auto& [bytes, message] : rows)
        QTest::newRow(bytes.left(70).toPercentEncoding(" ,;\"[]{}:#()").constData()) << bytes << message;
}

} // namespace

class PointListTest : public QObject {
    Q_OBJECT
private slots:
    void readsFilesAsPeopleSaveThem_data() {
        const QByteArray rows = "10.5,-20,0\n1200.25,40,125\n300,500,1500\n";
        QTest::addColumn<QByteArray>("bytes");
        const std::vector<std::pair<const char*, QByteArray>> files{
            {"clean", "x,y,t\n" + rows},
            {"no header", rows},
            {"mark", "\xEF\xBB\xBFx,y,t\n" + rows},
            {"UTF-16",
             QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString("x,y,t\n" + rows))},
            {"code page", "Trac\xE9 du tir\nx,y,t\n" + rows},
            {"line ends", "x,y,t\r10.5,-20,0\r\n1200.25,40,125\n\r300,500,1500"},
            {"semicolons", "x;y;t\n10,5;-20;0\n1.200,25;40;125\n300;500;1.500\n;;\n"},
            {"declared", "sep=:\n10.5:-20:0\n1200.25:40:125\n300:500:1500"},
            {"tabs", "x\ty\tt\t\n10,5\t−20\t0\t\n1\u00A0200,25\t40\t125\t\n300\t500\t1500\t\n"},
            {"spaces", "X (px)  Y (px)  time (s)\n 10.5 -20 0 # launch\n1200.25\t40  0.125\n3e2 +500 1.5\n"},
            {"spaces and decimal commas", "10,5 -20 0\n1200,25 40 125\n300 500 1500\n"},
            {"quotes",
             "\"x\", \"note\",\"y\",t\n10.5,\"a, \"\"b\"\"\nc\",-20,0\n\"1,200.25\",5\" gun,40,125\n300,,500,1500"},
            {"titles", "Plot of x and y\nPoints,3\n\n# made today\nx,y,t\n\n" + rows + "# end"},
            {"titles without header", "# x and y are pixels\nMy lob\n" + rows},
            {"commented header", "# t x y\n0 10.5 -20\n125 1200.25 40\n1500 300 500\n"},
            {"order", "#,Time_ms,PosY,velocity x,pos_x\n1,50,-20,9,10.5\n2,175,40,9,1200.25\n3,1550,500,9,300\n"},
            {"units row", "x,y,t\n[px],[px],[s]\n10.5,-20,0\n1200.25,40,0.125\n300,500,1.5\n"},
            {"no units", "x,y,t\n-,-,-\n" + rows},
            {"fenced", "```json\n[[10.5,-20,0],[1200.25,40,125],[300,500,1500]]\n```\n"},
            {"Chinese", "横坐标,纵坐标,时间（毫秒）\n" + rows},
            {"seconds since 1970",
             "x,y,timestamp\n10.5,-20,1700000000.1\n1200.25,40,1700000000.225\n300,500,1700000001.6"},
            {"ms since 1970", "x,y,timestamp\n10.5,-20,1700000000000\n1200.25,40,1700000000125\n300,500,1700000001500"},
            {"ns since 1970", "x,y,ts\n10.5,-20,1.7e18\n1200.25,40,1700000000125000000\n300,500,1700000001500000000"},
            {"dates", "x,y,time\n10.5,-20,2024-02-29T23:59:59Z\n1200.25,40,2024-02-29 "
                      "23:59:59.125\n300,500,2024-03-01T01:00:00.5+01:00"},
            {"JSON lists", "// a lob\n[[10.5,-20,0],[1200.25,40,125],[300,\"500\",1500]]"},
            {"JSON objects",
             R"({"Points":[{"X":10.5,"Y":-20,"Time":7},{"time":132,"y":40,"x":1200.25,"id":1},{"x":300,"y":500,"t":1507}]})"},
        };
        for (const auto& [name, bytes] : files)
            QTest::newRow(name) << bytes;
    }
    void readsFilesAsPeopleSaveThem() {
        QFETCH(QByteArray, bytes);
        Warnings warnings;
        QCOMPARE(strokeOf(bytes, warnings), expected);
        QCOMPARE(warnings, Warnings());
    }

    void refusesWithThePlaceAndTheCause_data() {
        addRows({
            {"", "arc.csv: the file is empty"},
            {"x,y\n", "there are no points"},
            {"Dear diary\n", "line 1: found no points"},
            {QByteArray("PK\3\4\0\0\0\1\x80\x90\0", 11), "not a text file"},
            {"x,y\n1,2\n\nNaN,4\n", "line 4: x is \"NaN\""},
            {"x,y\n1,2\n3,1e999\n", "line 3: y is \"1e999\""},
            {"x,y\n1,2\n#N/A,4\n", "line 3: x is \"#N/A\""},
            {"oops,2\n3,4\n", "line 1: x is \"oops\""},
            {"x,y,t\n1,2,0\n3,4\n", "line 3: t is missing"},
            {"x,y\n1,5,2,5\n", "line 2: 4 cells, where the first row has 2"},
            {"1 2 3\n4 5\n", "line 2: 2 cells"},
            {"x;y\n1,5;2\n2.5;3\n", "line 3: x is \"2.5\", but the file's decimal mark is \",\""},
            {"x,y\n\"1,250\",2\n", "line 2: \"1,250\" could be 1250 or 1.25"},
            {"0,0 50,0 100,0\n", "each point on its own line"},
            {"x,y,X\n1,2,3\n", "line 1: \"x\" and \"X\" name the same thing"},
            {"t,left,top\n1,2,3\n", "line 1: the header needs a column named x and one named y"},
            {"x,y,time (frames)\n1,2,3\n", "line 1: unknown unit \"frames\"; use one of: ms, s"},
            {"0,5,90\n10,6,50\n20,7,20\n", "add a header such as t,x,y"},
            {"x,y\n1,2\n1000001,0\n", "line 3: 1000001 is past the limit on coordinates of ±1,000,000"},
            {QByteArray("1,2\n").repeated(limits::strokePoints + 1), "limit of 200,000 points"},
            {"[" + QByteArray("[1,2],").repeated(limits::strokePoints) + "[1,2]]", "limit of 200,000 points"},
            {"[]", "there are no points"},
            {"{\"x\": [1, 2]}", "expected a list of points"},
            {"[[1,2],\n[3,null]]", "line 2, point 2: expected a number, not null"},
            {"[[1,2,0],[3,4]]", "point 2: some points have a time"},
            {"[{\"x\":1}]", "point 1: a point needs an x and a y"},
        });
    }
    void refusesWithThePlaceAndTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        QVERIFY2(errorOf(bytes).contains(message), qPrintable(errorOf(bytes)));
    }

    void saysWhatItHadToGuess_data() {
        addRows({
            {"x,y\n3,4\n", "the points never move"},
            {"a,b\n1,2\n30,4\n", "read in the order x, y, t"},
            {"1,5,0,5\n30,5,400,5\n", "4 columns and no header"},
            {"x,y,t\n0,0,0\n50,0,0.5\n99,0,1.25\n", "if they are seconds"},
            {"x,y,t\n0,0,1700000000\n50,0,1700000001\n", "read as seconds since 1970"},
            {"x,y,t\n0,0,0\n50,0,1\n99,0,2\n", "if they are seconds"},
            {"x,y,t\n0,0,0\n600,0,130.5\n0,0,260.2\n", "if they are seconds"},
            {"1,600,100\n2,570,220\n3,540,340\n", "the first column was read as x, but rises like a time"},
            {"0,600,100\n40,570,220\n80,540,340\n", "the first column was read as x, but rises like a time"},
            {"0,1\n100,500\n180,420\n", "line 1: this row was read as a point"},
            {"x,y\n0.1,0.9\n0.5,0.1\n", "the points span only 0.8 px"},
            {"[[-1,0],[1,0.5]]", "the points span only 2 px"},
            {"x,y,t\n0,0,0\n9,0,200\n20,0,400\n0,9,0\n9,9,400\n", "line 5: a new track may start here"},
            {"x,y,\xCA\xB1\xBC\xE4\n0,0,0\n50,0,500\n", "line 1: some names or units could not be read"},
            {"x,y,t\n0,0,\n50,0,\n", "the time column is empty"},
            {"x;y\n1,250;0\n50;0\n", "could be 1250 or 1.25; it was read as the smaller"},
            {"name,x,y\na,1,2\nb,30,4\nTotal,31,6\n", "line 4: the row \"Total\" was skipped"},
            {"5,5\nx,y\n0,0\n50,0\n", "line 1: numbers above the header were skipped"},
        });
    }
    void saysWhatItHadToGuess() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        Warnings warnings;
        strokeOf(bytes, warnings);
        QVERIFY2(warnings.size() == 1 && warnings[0].startsWith("arc.csv: ") && warnings[0].contains(message),
                 qPrintable(warnings.join('\n')));
    }

    void aClipTakesTheFilesNameAndTheSettings() {
        Warnings warnings;
        const Trajectory settings{.path = {.closed = true}, .smooth = 0, .speed = 90};
        const Clip clip =
            *importProject("/my shots/弧.v2.dat", "x (in),y\n0,0\n1,0\n1,96\n", settings, warnings).clips.at(0);
        QCOMPARE(clip.name, "弧.v2");
        const Trajectory& trajectory = *clip.as<Trajectory>();
        QVERIFY(trajectory.speed == 90 && trajectory.path.segmentCount() == 3);
        COMPARE_POINT(trajectory.path.nodes[2].position, 96, 96, 0);
    }
};

ARCSKETCH_TEST(PointListTest)
#include "point_list_test.moc"
