#include "core/geometry/path_measure.h"
#include "core/geometry/path_query.h"
#include "core/importers/importers.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <numbers>

using namespace arcsketch;

namespace {

QByteArray svg(const QByteArray& body, const QByteArray& attributes = {}) {
    return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + ">" + body + "</svg>";
}

const QByteArray diagonal = "<path id='diagonal' d='M0,0 L10,10'/>";

} // namespace

class SvgTest : public QObject {
    Q_OBJECT

    Warnings warnings_;

    std::vector<Path> pathsOf(const QByteArray& bytes) {
        warnings_.clear();
        std::vector<Path> paths;
        for (const Shared<Clip>& clip : importProject("art.svg", bytes, {}, warnings_).clips)
            paths.push_back(clip->as<Trajectory>()->path);
        return paths;
    }

    QString errorOf(const QByteArray& bytes) {
        return test::errorOf([&] { pathsOf(bytes); });
    }

private slots:
    void eachSubpathIsAClipInDocumentOrder() {
        const auto clips = importProject("art.svg", svg("<path d='M1,2 C1,50 90,50 90,2 M5,5 h10 v10 z M7,7'/>"),
                                         {.speed = 5}, warnings_)
                               .clips;
        QCOMPARE(clips.size(), 2U);
        QCOMPARE(clips[1]->name, "art-2");
        QCOMPARE(clips[0]->as<Trajectory>()->path, (Path{{{{1, 2}, {}, {0, 48}}, {{90, 2}, {0, 48}}}}));
        const Trajectory& triangle = *clips[1]->as<Trajectory>();
        QVERIFY(triangle.speed == 5 && triangle.path.closed && triangle.path.nodes.size() == 3 &&
                triangle.path.nodes[0].corner);
    }

    void aShapeGivesOnePathHoweverItIsPainted() {
        const std::vector<std::pair<QByteArray, double>> shapes{
            {"rect width='30' height='10'", 80},
            {"rect width='30' height='20' rx='10'", 20 + 20 * std::numbers::pi},
            {"circle r='10'", 20 * std::numbers::pi},
            {"ellipse rx='10'", 20 * std::numbers::pi},
            {"ellipse rx='auto' ry='10'", 20 * std::numbers::pi},
            {"rect width='30' height='20' rx='0' ry='10'", 100},
            {"rect width='20' height='20' ry='50'", 20 * std::numbers::pi},
            {"path d='M50 50H150A0 0 0 0 1 150 150H250'", 300},
            {"path d='M0 0a0 9 0 0 1 0 30 10 10 0 0 1 0 20'", 30 + 10 * std::numbers::pi},
            {"line x2='30' y2='40'", 50},
            {"polyline points='0,0 30,0 30,40'", 70},
            {"polygon points='0,0 30,0 30,40'", 120}};
        for (const auto& [shape, size] : shapes) {
            for (const char* paint : {"", "fill='red' stroke='blue' stroke-dasharray='0.001'", "fill='none'"}) {
                const std::vector<Path> paths = pathsOf(svg("<" + shape + " " + paint + "/>"));
                QCOMPARE(paths.size(), 1U);
                COMPARE_NEAR(PathMeasure(paths[0]).length(), size, 0.2);
            }
        }
    }

    void placesAsABrowserDoes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QPointF>("end");
        const auto row = [](const char* name, const QByteArray& bytes, QPointF end) {
            QTest::newRow(name) << bytes << end;
        };
        row("no size", svg(diagonal), {10, 10});
        row("viewBox alone", svg(diagonal, "viewBox='-5 2 20.5 20.5' width='100%'"), {15, 8});
        row("millimetres", svg(diagonal, "width='25.4mm' height='25.4mm' viewBox='0 0 10 10'"), {96, 96});
        row("one side", svg(diagonal, "height='72pt' viewBox='0 0 20 10'"), {96, 96});
        row("centred", svg(diagonal, "width='40' height='20' viewBox='0 0 10 10'"), {30, 20});
        row("stretched", svg(diagonal, "width='40' height='20' viewBox='0 0 10 10' preserveAspectRatio='none'"),
            {40, 20});
        row("sliced", svg(diagonal, "width='40' height='20' viewBox='0 0 10 10' preserveAspectRatio='xMinYMax slice'"),
            {40, 20});
        row("groups", svg("<g transform='translate(5)'><a transform='rotate(90) scale(2)'>" + diagonal + "</a></g>"),
            {-15, 20});
        row("units", svg("<line x2='1in' y2='50%'/>", "viewBox='0 0 200 80'"), {96, 40});
        row("nested", svg("<svg x='5' width='20' height='20' viewBox='0 0 10 10'>" + diagonal + "</svg>"), {25, 20});
        row("use", svg("<use xlink:href='#diagonal' x='1' transform='scale(2)'/><defs>" + diagonal + "</defs>"),
            {22, 20});
        row("symbol",
            svg("<symbol id='s' viewBox='0 0 10 10'>" + diagonal + "</symbol><use href='#s' width='30' height='30'/>"),
            {30, 30});
    }
    void placesAsABrowserDoes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QPointF, end);
        const std::vector<Path> paths = pathsOf(bytes);
        QCOMPARE(paths.size(), 1U);
        COMPARE_POINT(paths[0].nodes.back().position, end.x(), end.y(), 1e-6);
    }

    void hiddenShapesTextAndImagesGiveNone() {
        const QByteArray others =
            "<style>.a, .off { fill: red; display: none }</style><circle class='big off' r='5'/>"
            "<g style='display:none'><circle r='5'/></g><g visibility='hidden'><circle r='5'/></g>"
            "<clipPath><circle r='5'/></clipPath><text>Hi</text><image href='a.png'/>";
        QCOMPARE(pathsOf(svg(others + diagonal)).size(), 1U);
        QCOMPARE(warnings_, Warnings{"art.svg: line 1: text and images are skipped"});
        QVERIFY(errorOf(svg(others)).contains("no paths or shapes"));
    }

    void aBackgroundIsNamedInAWarning() {
        for (const QByteArray box : {"<rect width='100%' height='100%'/>", "<path d='M.5.5H79.5V79.5H.5z'/>",
                                     "<rect width='80' height='80' rx='8'/>"}) {
            QCOMPARE(pathsOf(svg(box + diagonal, "viewBox='0 0 80 80'")).size(), 2U);
            VERIFY_CONTAINS(warnings_.join('\n'), "\"art-1\" runs round the whole page");
        }
        pathsOf(svg("<circle cx='40' cy='40' r='40'/><rect width='70' height='80'/>", "viewBox='0 0 80 80'"));
        QCOMPARE(warnings_, Warnings());
    }

    void badDataIsReadAsFarAsItGoesWithAWarning() {
        for (const QByteArray fault : {"L7#", "L7", "L7 L9,9", "X 3 L9,9", "L7,1e", "A1,1 0 2 0 9,9"}) {
            QCOMPARE(pathsOf(svg(diagonal + "<path d='M0,0 L5,5 " + fault + "'/>")).at(1).nodes.size(), 2U);
            QVERIFY2(warnings_.size() == 1 && warnings_[0].contains("path data is invalid"), fault);
        }
    }

    void tersePathDataIsValid() {
        const Path path = pathsOf(svg("<path d='m0,0 1.5.5-1e1+2.a1 1 0 011 1'/>")).at(0);
        COMPARE_POINT(path.nodes.back().position, -7.5, 3.5, 1e-6);
        QCOMPARE(warnings_, Warnings());
    }

    void aLongPathIsNeverCutShortSilently() {
        const QByteArray bytes = svg("<path d='M0,0" + QByteArray(" l1,1 l1,-1").repeated(20'000) + "'/>");
        QVERIFY(errorOf(bytes).contains("past the limit"));
    }

    void otherFilesAreNotRead() {
        const QTemporaryDir folder;
        const QByteArray other = folder.filePath("other.svg").toUtf8();
        test::writeContents(other, svg(diagonal));
        const QByteArray doctype = "<!DOCTYPE svg [<!ENTITY other SYSTEM '" + other + "'>]>";
        const QByteArray links = "<image href='" + other + "'/><use href='" + other + "#diagonal'/>&other;";
        QVERIFY(errorOf(doctype + svg(links)).contains("no paths or shapes"));
    }

    void refusesWhatWouldNeverEnd() {
        QVERIFY(errorOf(svg("<g id='a'><use href='#a'/></g>")).contains("contains itself"));
        QVERIFY(errorOf(svg(QByteArray("<g>").repeated(5000) + QByteArray("</g>").repeated(5000))).contains("nested"));
        QString doubling = "<g id='0'/>";
        for (int i = 1; i < 40; ++i)
            doubling += QString("<g id='%1'><use href='#%2'/><use href='#%2'/></g>").arg(i).arg(i - 1);
        QVERIFY(errorOf(svg(doubling.toUtf8())).contains("past the limit"));

        const QByteArray heavy = "<g id='a' transform='" + QByteArray(1'000'000, ' ') + "'/>";
        QVERIFY(errorOf(svg(heavy + QByteArray("<use href='#a'/>").repeated(50'000))).contains("past the limit"));
        QVERIFY(errorOf(svg("", QByteArray("a='' ").repeated(100'000))).contains("limit on attributes"));
    }

    void refusesWhatIsNoDrawing() {
        QVERIFY(errorOf("<svg>\n<path></svg>").startsWith("art.svg: line 2: this is not valid SVG"));
        QVERIFY(errorOf("<html/>").contains("not SVG"));
        QVERIFY(errorOf(svg("<path d='M0,0 L2e6,0'/>")).contains("limit on coordinates"));
    }
};

ARCSKETCH_TEST(SvgTest)
#include "svg_test.moc"
