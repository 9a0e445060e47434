#include "tests/core/importers/import_bench.h"

using namespace arcsketch;

namespace {

QByteArray page(const QByteArray& body) {
    return "<svg xmlns='http://www.w3.org/2000/svg' width='500' height='400'>" + body + "</svg>";
}

/// Starts at 100,100, in a box from there to 300,200.
QByteArray hook(const QByteArray& attributes) {
    return "<path id='a' class='big lob' d='M100 100H300V200' " + attributes + "/>";
}

QByteArray ruled(const QByteArray& rules, const QByteArray& attributes = {}) {
    return page(hook(attributes) + "<style>" + rules + "</style>");
}

} // namespace

class StylesTest : public QObject {
    Q_OBJECT

    test::ImportBench bench_{"art.svg"};

private slots:
    void startsWhereABrowserDoes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QPointF>("start");
        const auto row = [](const char* name, const QByteArray& bytes, QPointF start) {
            QTest::newRow(name) << bytes << start;
        };
        const auto styled = [&](const QByteArray& style, QPointF start) {
            row(style.constData(), page(hook("transform='scale(-1)' style='" + style + "'")), start);
        };
        styled("transform-box: fill-box; transform-origin: 50% 50%", {300, 200});
        styled("transform-box: fill-box; transform-origin: bottom left", {100, 300});
        styled("transform-box: fill-box", {100, 100});
        styled("transform-origin: center", {400, 300});
        styled("transform-origin: 10px", {-80, 300});
        styled("transform: none", {100, 100});
        styled("TRANSFORM: translateX(10%) Rotate(0.25turn)", {-50, 100});
        styled("transform: skewX(45deg) scale(50%, 2)", {250, 200});
        styled("scale: 2 1; rotate: 90deg; translate: 1in 5px", {196, -195});
        styled("d: path(\"M7 8 L9 9\")", {-7, -8});
        row("origin attribute", page(hook("transform='rotate(90)' transform-origin='100 0'")), {0, 0});
        row("a group's box",
            page("<g style='transform-box:fill-box;transform-origin:center' transform='scale(-1)'>" +
                 hook("transform='translate(10)'") + "</g>"),
            {310, 200});
        row("class", ruled(".lob{transform:translate(100px,50px)}"), {200, 150});
        row("specificity", ruled("#a{translate:1px} path.lob{translate:2px} *{translate:3px}"),
            {104, 100}); // the page moves too
        row("order", ruled(".lob{translate:1px} /* } */ .x, .big{translate:2px}"), {102, 100});
        row("inline", ruled("#a{translate:1px}", "style='translate:2px'"), {102, 100});
        row("important", ruled("path{translate:1px !important}", "style='translate:2px'"), {101, 100});
        row("shown again", ruled(".lob{display:none}", "style='display:inline'"), {100, 100});
        row("keyframes", ruled("@keyframes spin{to{rotate:1turn}} g > path{fill:red} path{translate:1px}"), {101, 100});
        row("geometry", page("<rect x='1' width='9' height='9' style='x:20px;y:10%'/>"), {20, 40});
        row("page size", "<svg viewBox='0 0 100 100' style='width:800px;height:800px'><path d='M10 20H90'/></svg>",
            {80, 160});
        row("fluid page", "<svg viewBox='0 0 100 100' width='200' style='width:100%'><path d='M10 20H90'/></svg>",
            {20, 40});
    }
    void startsWhereABrowserDoes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QPointF, start);
        COMPARE_POINT(bench_.path(bytes).nodes.front().position, start.x(), start.y(), 1e-6);
        QCOMPARE(bench_.warnings, Warnings());
    }

    void warnsOfWhatItCannotApply() {
        const std::vector<std::pair<QByteArray, QString>> files{
            {ruled("svg > .lob{translate:9px}"), "the style rule \"svg > .lob\" is ignored"},
            {ruled("@media screen{.lob{display:none}}"), "\"@media screen\" is ignored"},
            {ruled(".lob{transform:translate(calc(1px + 2%))}"), "a transform that is invalid"},
            {page(hook("style='transform:translate(5,5)'")), "a transform that is invalid"},
            {page(hook("transform='scale(2) shift(5)'")), "a transform that is invalid"},
            {page("<line x1='100' y1='100' x2='var(--x)'/>"), "a length that is invalid"}};
        for (const auto& [bytes, warning] : files) {
            COMPARE_POINT(bench_.path(bytes).nodes.front().position, 100, 100, 0);
            VERIFY_CONTAINS(bench_.warned(), warning);
        }
    }

    void boxesWithinBoxesAreRefusedBeforeTheyMultiply() {
        const QByteArray nest = QByteArray("<g>").repeated(60) + QByteArray("</g>").repeated(60);
        VERIFY_CONTAINS(bench_.error(page("<style>g{transform-box:fill-box;scale:1}</style>" + nest)),
                        "past the limit");
    }
};

ARCSKETCH_TEST(StylesTest)
#include "styles_test.moc"
