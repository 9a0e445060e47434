#include "app/document/shown_marks.h"
#include "app/widgets/number_box.h"
#include "tests/app/editor/editor.h"

using namespace arcsketch;
using namespace arcsketch::test;

class TargetTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    void load(const QByteArray& more = {}) {
        editor_->load(R"({"name": "shot", "kind": "trajectory", "nodes": [{"x": 100, "y": 200, "out": [100, -150]},
                                                                         {"x": 600, "y": 200, "in": [-100, -150]}]})" +
                      more);
        editor_->document.edit("Target", [](Project& project, Selection&) { project.target = {.x = 500, .y = 380}; });
        editor_->settle();
    }

    void select(const QString& name) const {
        editor_->document.selectClip(name);
        editor_->settle();
    }

    void checkPreviewFliesAsEdit() {
        const double end = editor_->preview.scene().end();
        const std::vector<Body> edited = editor_->bodiesAt(1200);
        const Route route = editor_->preview.routes().at(0);
        editor_->key(Qt::Key_P);
        COMPARE_NEAR(editor_->preview.scene().end(), end, 1e-6);
        const std::vector<Body> previewed = editor_->bodiesAt(1200);
        QVERIFY(!edited.empty() && previewed.size() == edited.size());
        for (std::size_t index = 0; index < edited.size(); ++index)
            COMPARE_POINT(previewed[index].pose, edited[index].pose.x, edited[index].pose.y, 1e-6);
        COMPARE_POINT(editor_->preview.routes().at(0).back(), route.back().x, route.back().y, 1e-6);
        editor_->key(Qt::Key_P);
    }

private slots:
    void init() { editor_ = std::make_unique<Editor>(); }
    void cleanup() { editor_.reset(); }

    void aMissileFliesTheSameInBothModes() {
        load();
        editor_->trigger("addSteering");
        editor_->drag({500, 380}, {150, 380});
        checkPreviewFliesAsEdit();
        editor_->trigger("volley-fan");
        checkPreviewFliesAsEdit();
    }

    void draggingTheCasterMovesAMissileWithoutTurningIt() {
        load();
        editor_->trigger("addSteering");
        const Vec2 before = editor_->bodiesAt(200).at(0).pose.position();
        editor_->key(Qt::Key_P);
        editor_->drag({100, 200}, {150, 300});
        COMPARE_POINT(editor_->bodiesAt(200).at(0).pose, before.x + 50, before.y + 100, 1e-6);
    }

    void everyClipHasTheProjectsTargetOnceAnyAimsAtIt() {
        load(R"(, {"name": "fan", "kind": "volley", "clip": "shot"},
                  {"name": "aimed", "kind": "volley", "clip": "shot", "aim": "root"})");
        editor_->key(Qt::Key_P);
        for (const char* name : {"fan", "aimed", "shot"}) {
            select(name);
            QCOMPARE(editor_->preview.target(), (Vec2{500, 380}));
        }
        const Project before = editor_->document.project();
        editor_->mouse(QTest::MousePress, {500, 380});
        editor_->mouse(QTest::MouseMove, {400, 300});
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseRelease, {400, 300});
        QVERIFY(editor_->document.project() == before);

        editor_->drag({500, 380}, {300, 350});
        QCOMPARE(editor_->document.history().undoText(), "Move target");
        editor_->key(Qt::Key_P);
        select("aimed");
        QCOMPARE(shownTarget(editor_->document), (Vec2{300, 350}));
        QCOMPARE(editor_->find<NumberBox>("targetAtX")->value(), 300);
        editor_->type("targetAtY", "320");
        QCOMPARE(shownTarget(editor_->document), (Vec2{300, 320}));
    }

    void draggedMarkersAreKeptForAnotherClip() {
        load(
            R"(, {"name": "line", "kind": "trajectory", "duration": 1000, "nodes": [{"x": 0, "y": 0}, {"x": 50, "y": 0}]})");
        editor_->key(Qt::Key_P);
        editor_->drag({100, 200}, {200, 100});
        editor_->drag({600, 200}, {400, 300});
        editor_->key(Qt::Key_PageDown);
        COMPARE_POINT(editor_->bodiesAt(500).at(0).pose, 300, 200, 0.001);
    }

    void anEnemyKeepsItsRouteAndFiresAtTheHero() {
        load(
            R"(, {"name": "enemy", "kind": "trajectory", "duration": 4000, "nodes": [{"x": 100, "y": 80}, {"x": 500, "y": 80}],
                   "spawns": [{"at": 0.5, "clip": "shot"}]})");
        editor_->key(Qt::Key_P);
        editor_->drag({100, 200}, {150, 250});
        editor_->key(Qt::Key_P);
        editor_->document.select({.clip = "enemy", .item = Item{Lane::Spawns, 0}});
        editor_->settle();
        editor_->choose("aim", "At the target");
        QCOMPARE(shownTarget(editor_->document), (Vec2{500, 380}));
        const double landing = 2000 + editor_->document.baked("shot").clip->duration;
        for (int mode = 0; mode < 2; ++mode) {
            const std::vector<Body> bodies = editor_->bodiesAt(landing);
            COMPARE_POINT(bodies.at(0).pose, 100 + landing / 10, 80, 0.01);
            COMPARE_POINT(bodies.at(1).pose, 500, 380, 0.01);
            editor_->key(Qt::Key_P);
        }
    }

    void theTimelineHoldsTheHitWhateverItLaunches() {
        load(
            R"(, {"name": "burn", "kind": "trajectory", "duration": 300, "after": "loop", "nodes": [{"x": 0, "y": 0}]})");
        editor_->trigger("addSteering");
        editor_->drag({500, 380}, {150, 380});
        const double hit = editor_->preview.scene().end();
        QVERIFY(hit > editor_->baked().duration);
        editor_->document.editClip("Hit", [](Clip& clip, Selection&) { clip.onHit = "burn"; });
        QCOMPARE(editor_->bodiesAt(hit + 100).at(0).clip->name, "burn");
        COMPARE_NEAR(editor_->preview.playhead(), hit + 100, 1e-6);
        const double span = editor_->preview.recordedSpan();
        editor_->preview.transport().advance(span + Transport::rest - hit);
        COMPARE_NEAR(editor_->preview.playhead(), 100, 1e-6); // round again
    }

    void thePathShowsWhereLifetimeEnds() {
        editor_->loadPath(R"({"x": 100, "y": 200}, {"x": 500, "y": 200})");
        const auto lightAt = [this](Vec2 place) {
            StageView& stage = editor_->window.stage();
            return qGray(stage.grab().toImage().pixel(stage.view().toScreen(place).toPoint()));
        };
        const Vec2 onCross{303, 203};
        QVERIFY(lightAt(onCross) < 60);
        editor_->type("life", "500");
        QVERIFY(lightAt(onCross) > 150);
    }
};

ARCSKETCH_TEST(TargetTest)
#include "target_test.moc"
