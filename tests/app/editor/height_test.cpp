#include "core/edits/lob_edits.h"
#include "core/playback/keys.h"
#include "tests/app/editor/editor.h"

using namespace arcsketch;
using namespace arcsketch::test;

class HeightTest : public QObject {
    Q_OBJECT
    std::unique_ptr<Editor> editor_;

    Lob lob() const { return lobOf(editor_->clip()).value(); }
    bool isShown(const QString& name) const { return editor_->find(name)->isVisible(); }

    /// Its hops cover 280, 140 and 70 px, and are 171.5, 42.9 and 10.7 px high.
    void drawBouncingLob(bool fromAbove) {
        editor_->trigger("shape-lob");
        editor_->drag({100, 350}, {590, 350});
        if (fromAbove)
            tick("fromAbove");
        editor_->type("bounces", "2");
    }

    void tick(const QString& name) {
        QWidget* box = editor_->find(name);
        editor_->mouse(QTest::MouseClick, box, {8, box->height() / 2.0});
    }

private slots:
    void init() { editor_ = std::make_unique<Editor>(); }
    void cleanup() { editor_.reset(); }

    void aGrenadeHopsUpTheScreenWhicheverWayItIsThrown() {
        drawBouncingLob(true);
        QVERIFY(editor_->baked().shadow && isShown("shadow") && isShown("lane6"));
        const double duration = editor_->baked().duration;
        COMPARE_NEAR(duration, 1750 * std::sqrt(8 * 171.5 / 1200), 0.01);
        editor_->trigger("previewMode");
        for (const Vec2 way : {Vec2{0, -490}, {0, 490}, {-490, 0}}) {
            editor_->preview.setTarget(Vec2{100, 350} + way);
            for (const auto& [sevenths, height] : {std::pair(2, 171.5), {4, 0}, {5, 42.875}, {6, 0}}) {
                const Vec2 ground = Vec2{100, 350} + way * (sevenths / 7.0);
                COMPARE_POINT(editor_->bodiesAt(duration * sevenths / 7).at(0).pose, ground.x, ground.y - height, 0.3);
                COMPARE_POINT(keyAt(editor_->preview.routes().at(0), duration * sevenths / 7), ground.x,
                              ground.y - height, 0.3);
            }
        }
    }

    void theTopsOfALobAreDragged_data() {
        QTest::addColumn<bool>("fromAbove");
        QTest::newRow("from the side") << false;
        QTest::newRow("from above") << true;
    }

    void theTopsOfALobAreDragged() {
        QFETCH(bool, fromAbove);
        drawBouncingLob(fromAbove);
        editor_->drag({240, 178}, {240, 250});
        QCOMPARE(editor_->document.history().undoText(), "Change height");
        COMPARE_NEAR(lob().height, 100, 1e-6);
        COMPARE_NEAR(editor_->baked().duration, 1750 * std::sqrt(8 * 100.0 / 1200), 0.01);
        editor_->drag({450, 325}, {450, 286});
        QCOMPARE(lob().bounciness, 0.8);
        editor_->type("lob1", "800");
        COMPARE_NEAR(editor_->baked().duration, 1000 + 800 + 640, 0.01);
        QCOMPARE(editor_->clipNames().size(), 1);
    }

    void altDragsOneKeyOfALobAlone() {
        drawBouncingLob(true);
        editor_->drag({240, 178}, {240, 250}, Qt::AltModifier);
        QCOMPARE(editor_->clip().tracks.height[1].value, 100);
        COMPARE_NEAR(editor_->clip().tracks.height[3].value, 42.875, 1e-6);
        QVERIFY(!isShown("bounces"));
    }

    void seenFromTheSideAgainItHasNoHeight() {
        drawBouncingLob(true);
        tick("fromAbove");
        QVERIFY(editor_->clip().tracks.height.empty() && !isShown("shadow") && !isShown("lane6"));
        COMPARE_POINT(editor_->nodes().at(1).position, 380, 350, 1e-6);
    }

    void aKeyIsAddedLiftedAndDeleted() {
        editor_->loadPath(R"({"x": 100, "y": 300}, {"x": 500, "y": 300})");
        QVERIFY(!isShown("shadow") && !isShown("fromAbove"));
        editor_->preview.transport().setPlaying(false);
        editor_->preview.transport().seek(500);
        editor_->trigger("addHeight");
        editor_->drag({300, 300}, {310, 200});
        QCOMPARE(editor_->clip().tracks.height, (Track<double>{{0.5, 100}}));
        editor_->type("keyValue", "60");
        COMPARE_POINT(editor_->bodiesAt(500).at(0).pose, 300, 240, 0.01);
        tick("shadow");
        QVERIFY(editor_->baked().shadow);
        editor_->key(Qt::Key_Delete);
        QVERIFY(!isShown("lane6") && isShown("shadow"));
    }

    void theFlightIsClickedAndFramed() {
        drawBouncingLob(true);
        editor_->document.select({});
        editor_->click({170, 350 - 0.75 * 171.5});
        QCOMPARE(editor_->document.selection().clip, "lob");
        editor_->type("lob0", "300");
        editor_->trigger("frameSelection");
        StageView& stage = editor_->window.stage();
        for (const Vec2 point : {Vec2{240, 350 - 3 * 490}, {590, 350}})
            QVERIFY(QRectF(stage.rect()).contains(stage.view().toScreen(point)));
    }
};

ARCSKETCH_TEST(HeightTest)
#include "height_test.moc"
