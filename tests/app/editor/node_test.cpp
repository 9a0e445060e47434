#include "core/geometry/path_query.h"
#include "tests/app/editor/editor.h"

using namespace arcsketch;
using namespace arcsketch::test;

class NodeTest : public QObject {
    Q_OBJECT

    static constexpr auto hill = R"({"x": 100, "y": 300, "out": [40, -60]},
        {"x": 300, "y": 150, "in": [-80, 0], "out": [80, 0]}, {"x": 500, "y": 300, "in": [-40, -60]})";
    std::unique_ptr<Editor> editor_;

    std::set<std::size_t> selected() const { return editor_->document.selection().nodes; }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(hill);
        editor_->key(Qt::Key_N);
    }
    void cleanup() { editor_.reset(); }

    void aDragIsLiveAndOneStepThatEscapeCancels() {
        const Project before = editor_->document.project();
        editor_->mouse(QTest::MousePress, {502, 301});
        editor_->mouse(QTest::MouseMove, {552, 351});
        COMPARE_POINT(editor_->baked().keys.back(), 550, 350, 0);
        editor_->key(Qt::Key_Delete); // no other edit cuts in
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseRelease, {552, 351});
        QCOMPARE(editor_->document.project(), before);

        editor_->drag({500, 300}, {560, 340});
        QCOMPARE(editor_->document.history().count(), 1);
        QCOMPARE(editor_->document.history().undoText(), "Move nodes");
        editor_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor_->document.project(), before);
        editor_->key(Qt::Key_Y, Qt::ControlModifier);
        COMPARE_POINT(editor_->nodes()[2].position, 560, 340, 0);
    }

    void aSmoothNodesHandlesStayInLineUnlessAltIsHeld() {
        editor_->click({300, 150});
        editor_->drag({380, 150}, {360, 230});
        COMPARE_POINT(editor_->nodes()[1].out, 60, 80, 1e-9);
        COMPARE_POINT(editor_->nodes()[1].in, -48, -64, 1e-9);
        editor_->drag({360, 230}, {400, 150}, Qt::AltModifier);
        COMPARE_POINT(editor_->nodes()[1].in, -48, -64, 1e-9);
        QVERIFY(!isSmooth(editor_->nodes()[1]));
    }

    void aDoubleClickSwitchesSmoothAndCorner() {
        editor_->doubleClick({300, 150});
        QVERIFY(!isSmooth(editor_->nodes()[1]));
        editor_->doubleClick({300, 150});
        QVERIFY(isSmooth(editor_->nodes()[1]));
        editor_->key(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(!isSmooth(editor_->nodes()[1]));
    }

    void insertingKeepsTheCurveAndUndoesExactly() {
        editor_->loadPath(R"({"x": 0, "y": 0, "out": [0, 100]}, {"x": 100, "y": 0, "in": [0, 100]})");
        const Path before = editor_->trajectory().path;
        editor_->doubleClick({50, 75});
        QCOMPARE(editor_->nodes().size(), 3U);
        COMPARE_POINT(editor_->nodes()[1].position, 50, 75, 1e-4);
        for (int step = 0; step <= 10; ++step)
            QVERIFY(nearestPoint(editor_->trajectory().path, before.at({0, step / 10.0}))->distance < 1e-4);
        editor_->trigger("undo");
        QCOMPARE(editor_->trajectory().path, before);
    }

    void picksTheSegmentUnderThePointer() {
        editor_->loadPath(
            R"({"x": 0, "y": 0}, {"x": 0, "y": 200}, {"x": 100, "y": 100}, {"x": 0, "y": 100}, {"x": -100, "y": 0})");
        editor_->click({50, 150});
        QCOMPARE(selected(), (std::set<std::size_t>{1, 2}));
        editor_->key(Qt::Key_I);
        COMPARE_POINT(editor_->nodes()[2].position, 50, 150, 1e-9);
    }

    void deletingRefitsTheNeighbours() {
        editor_->click({300, 150});
        editor_->key(Qt::Key_Delete);
        QCOMPARE(editor_->nodes().size(), 2U);
        QVERIFY(nearestPoint(editor_->trajectory().path, {300, 150})->distance < 15);
    }

    void boxAndShiftSelectSeveralThatMoveTogether() {
        editor_->drag({50, 100}, {350, 350});
        QCOMPARE(selected(), (std::set<std::size_t>{0, 1}));
        editor_->click({500, 300}, Qt::ShiftModifier);
        editor_->click({100, 300}, Qt::ShiftModifier);
        QCOMPARE(selected(), (std::set<std::size_t>{1, 2}));
        editor_->drag({300, 150}, {310, 170});
        editor_->key(Qt::Key_Right, Qt::ShiftModifier);
        editor_->key(Qt::Key_Up);
        COMPARE_POINT(editor_->nodes()[0].position, 100, 300, 0);
        COMPARE_POINT(editor_->nodes()[2].position, 520, 319, 0);
    }

    void draggingTheCurveBringsItUnderThePointer() {
        const Vec2 on = editor_->trajectory().path.at({0, 0.5});
        editor_->drag(on, on + Vec2{-30, -40});
        QVERIFY(nearestPoint(editor_->trajectory().path, on + Vec2{-30, -40})->distance < 1);
    }

    void numbersCanBeTyped() {
        editor_->key(Qt::Key_BracketRight);
        editor_->type("positionX", "123.5");
        editor_->type("outY", "-10");
        COMPARE_POINT(editor_->nodes()[0].position, 123.5, 300, 0);
        COMPARE_POINT(editor_->nodes()[0].out, 40, -10, 0);
    }

    void snapsToTheGridAndToFifteenDegrees() {
        editor_->trigger("snap");
        editor_->drag({500, 300}, {549, 323});
        COMPARE_POINT(editor_->nodes()[2].position, 544, 320, 0);
        editor_->click({300, 150});
        editor_->drag({380, 150}, {400, 203}, Qt::ShiftModifier);
        COMPARE_NEAR(angleOf(editor_->nodes()[1].out), 30, 1e-9);
    }

    void closesOpensAndReverses() {
        const std::vector<Key> open = editor_->baked().keys;
        editor_->key(Qt::Key_C);
        QVERIFY(editor_->trajectory().path.closed);
        editor_->key(Qt::Key_C);
        QCOMPARE(editor_->baked().keys, open);
        editor_->loadPath(hill);
        editor_->key(Qt::Key_R, Qt::ShiftModifier);
        COMPARE_POINT(editor_->baked().keys.front(), 500, 300, 0);
    }

    void transformMovesScalesAndRotates() {
        editor_->key(Qt::Key_T);
        editor_->drag({300, 250}, {320, 260});
        COMPARE_POINT(editor_->nodes()[0].position, 120, 310, 1e-9);
        editor_->drag({520, 310}, {320, 385});
        COMPARE_POINT(editor_->nodes()[1].position, 220, 160, 1e-9);
        COMPARE_POINT(editor_->nodes()[2].position, 320, 385, 1e-9);
        editor_->loadPath(R"({"x": 200, "y": 200}, {"x": 400, "y": 200})");
        editor_->drag({300, 174}, {400, 203}, Qt::ShiftModifier);
        COMPARE_POINT(editor_->nodes()[1].position, 300, 300, 1e-9);
    }

    void aFlipTurnsTheHeadingToo() {
        editor_->loadPath(R"({"x": 0, "y": 0}, {"x": 100, "y": 100})");
        editor_->key(Qt::Key_H, Qt::ShiftModifier);
        COMPARE_POINT(editor_->baked().keys.back(), 0, 100, 0);
        QCOMPARE(editor_->baked().keys.back().angle, 135.0);
    }

    void anEditPastTheLimitIsRefused() {
        editor_->drag({50, 100}, {550, 350});
        editor_->type("positionX", "1000000");
        QVERIFY(editor_->notice().contains("limit on coordinates"));
        QCOMPARE(editor_->document.history().count(), 0);
    }
};

ARCSKETCH_TEST(NodeTest)
#include "node_test.moc"
