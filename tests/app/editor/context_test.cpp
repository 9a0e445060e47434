#include "app/document/clip_commands.h"
#include "app/timeline/ruler.h"
#include "tests/app/editor/editor.h"

#include <QToolButton>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// At 2 s the boss fires a ring of four pellets from 300,150, and the scout fires one at the target from 100,100.
constexpr auto fight = R"(
    {"name": "stage", "kind": "encounter", "actors": [{"clip": "scout"}, {"clip": "boss", "t": 2000}]},
    {"name": "scout", "kind": "trajectory", "fit": "move", "duration": 10000, "nodes": [{"x": 100, "y": 100}],
     "spawns": [{"at": 0.2, "clip": "aimed", "aim": "root"}]},
    {"name": "aimed", "kind": "volley", "clip": "pellet", "count": 1, "aim": "root"},
    {"name": "boss", "kind": "storyboard", "fit": "move", "steps": [{"clips": ["hover", "ring"]}]},
    {"name": "hover", "kind": "trajectory", "duration": 10000, "nodes": [{"x": 300, "y": 150}]},
    {"name": "ring", "kind": "volley", "clip": "pellet", "count": 4, "spread": 360, "aim": "drawn"},
    {"name": "pellet", "kind": "trajectory", "fit": "turn", "speed": 100, "nodes": [{"x": 600, "y": 50}, {"x": 600, "y": 350}]},
    {"name": "other", "kind": "trajectory", "speed": 50, "nodes": [{"x": 450, "y": 50}, {"x": 450, "y": 350}]})";

constexpr Vec2 ringPellet{300, 250}, aimedPellet{100, 200}; // at 3 s

} // namespace

class ContextTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    Preview& preview() const { return editor_->preview; }
    Transport& transport() const { return preview().transport(); }
    QString selected() const { return editor_->document.selection().clip; }
    void select(const QString& name) const {
        editor_->document.selectClip(name);
        editor_->settle();
    }

    QStringList crumbs() const {
        QStringList names;
        for (const auto* button : editor_->find("breadcrumb")->findChildren<QToolButton*>())
            if (button->isVisible() && button->objectName().startsWith("crumb-"))
                names << button->text();
        return names;
    }

    /// At the playhead, which it leaves alone.
    bool hasBodyAt(Vec2 place) const {
        std::vector<Body> bodies;
        Ribbons ribbons;
        preview().bodies(bodies, ribbons);
        return std::ranges::any_of(bodies,
                                   [&](const Body& body) { return distance(body.pose.position(), place) < 0.01; });
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->load(fight);
        editor_->document.edit("Target", [](Project& project, Selection&) { project.target = {.x = 100, .y = 380}; });
        editor_->bodiesAt(3000);
    }
    void cleanup() { editor_.reset(); }

    void aClickOnABulletSelectsItsClipAndTheFightPlaysOn() {
        editor_->click(ringPellet);
        QCOMPARE(selected(), "pellet");
        QCOMPARE(preview().pinned(), "stage");
        QCOMPARE(crumbs(), (QStringList{"stage", "boss", "ring", "pellet"}));
        editor_->type("speed", "150");
        QCOMPARE(transport().time(), 3000);
        QVERIFY(hasBodyAt({300, 300}));
    }

    void theBreadcrumbShowsWhoFiredThatVeryBullet() {
        editor_->click(ringPellet);
        editor_->click(aimedPellet);
        QCOMPARE(crumbs(), (QStringList{"stage", "scout", "aimed", "pellet"}));
        editor_->clickOn("crumb-aimed");
        QCOMPARE(selected(), "aimed");
        editor_->clickOn("crumb-pellet");
        QCOMPARE(selected(), "pellet");
        select("hover");
        QCOMPARE(crumbs(), (QStringList{"stage", "boss", "hover"}));
        QCOMPARE(transport().time(), 3000);
    }

    void aLateClickStillCatchesAFlyingBullet() {
        select("pellet");
        editor_->type("speed", "250");
        select("stage");
        transport().seek(2550); // it was at `ringPellet` 150 ms ago, and is 37 px on
        transport().setSuspended(true);
        transport().setPlaying(true);
        editor_->click(ringPellet);
        QCOMPARE(selected(), "pellet");
        QVERIFY(transport().isPlaying());
    }

    void everyToolPicksBullets() {
        for (const Qt::Key tool : {Qt::Key_N, Qt::Key_T, Qt::Key_S}) {
            editor_->key(tool);
            editor_->click(ringPellet);
            QCOMPARE(selected(), "pellet");
            QCOMPARE(transport().time(), 3000);
            editor_->clickOn("crumb-stage");
        }
    }

    void aDragFromABulletStillDraws() {
        select("boss");
        editor_->bodiesAt(1000);
        editor_->draw(linePoints(ringPellet, {400, 350}));
        COMPARE_POINT(editor_->nodes().front().position, ringPellet.x, ringPellet.y, 0.01);
    }

    void aClickPinsOnlyForAsLongAsYouStayInside() {
        select("boss");
        editor_->bodiesAt(1000);
        editor_->click(ringPellet);
        QCOMPARE(preview().pinned(), "boss");
        editor_->draw(linePoints({500, 300}, {400, 350}));
        QCOMPARE(preview().played(), "shot");
        QVERIFY(crumbs().isEmpty() && transport().isPlaying());
    }

    void aNodeWinsOverTheBulletOnIt() {
        editor_->key(Qt::Key_P, Qt::ShiftModifier);
        select("hover");
        editor_->key(Qt::Key_N);
        editor_->click({300, 150});
        QCOMPARE(selected(), "hover");
        QCOMPARE(editor_->document.selection().nodes.size(), 1U);
    }

    void anEditShowsInThePinnedClipInTheMiddleOfADrag() {
        editor_->clickOn("pinButton");
        select("hover"); // which is baked into the boss, so that the boss must be baked again too
        editor_->key(Qt::Key_N);
        editor_->mouse(QTest::MousePress, {300, 150});
        editor_->mouse(QTest::MouseMove, {350, 170});
        editor_->settle();
        QVERIFY(editor_->document.isDragging());
        QVERIFY(hasBodyAt({350, 170}) && hasBodyAt({350, 270}));
        editor_->key(Qt::Key_Escape);
        QVERIFY(hasBodyAt(ringPellet));
    }

    void aPinOutlastsOtherSelectionsModesAndRedrawing() {
        editor_->key(Qt::Key_P, Qt::ShiftModifier);
        select("other");
        QCOMPARE(preview().played(), "stage");
        select("pellet");
        editor_->key(Qt::Key_R);
        editor_->draw(linePoints({650, 50}, {650, 350}));
        QVERIFY(hasBodyAt(ringPellet));
        transport().setSuspended(true);
        editor_->key(Qt::Key_P);
        QVERIFY(hasBodyAt(ringPellet) && hasBodyAt(aimedPellet));
        for (const char* pinned : {"stage", "stage", ""}) { // it leaves Preview, deselects, and then unpins
            editor_->key(Qt::Key_Escape);
            QCOMPARE(preview().pinned(), pinned);
        }
    }

    void pinsFollowRenamesAndDeletion() {
        editor_->click(ringPellet);
        for (const auto& [from, to] : {std::pair{"stage", "level"}, {"ring", "circle"}})
            changeClipName(editor_->document, from, to);
        editor_->settle();
        QCOMPARE(crumbs(), (QStringList{"level", "boss", "circle", "pellet"}));
        QVERIFY(hasBodyAt(ringPellet));
        editor_->trigger("undo");
        editor_->trigger("undo");
        QCOMPARE(preview().pinned(), "stage");
        deleteClips(editor_->document, {"ring"});
        editor_->settle();
        QCOMPARE(crumbs(), (QStringList{"stage", "scout", "aimed", "pellet"}));
        deleteClips(editor_->document, {"stage"});
        editor_->settle();
        QCOMPARE(preview().pinned(), "");
        QCOMPARE(preview().played(), "pellet");
    }

    void inPreviewAClickFiresUnlessPausedOrWithCtrl() {
        select("boss");
        transport().setSuspended(true);
        editor_->key(Qt::Key_P);
        transport().seek(1000);
        editor_->click(ringPellet, Qt::ControlModifier);
        QCOMPARE(selected(), "pellet");
        QVERIFY(!preview().isRecording());
        editor_->click(ringPellet);
        QCOMPARE(preview().launches().size(), 2U);
        QCOMPARE(preview().launches().back().clip, "boss");
    }

    void twoClipsPlayOnOneClock() {
        select("pellet");
        editor_->key(Qt::Key_P, Qt::ShiftModifier);
        select("other");
        editor_->clickOn("compareButton");
        QCOMPARE(preview().compared(), "other");
        QCOMPARE(preview().recordedSpan(), 6000); // the longer one's
        COMPARE_POINT(editor_->bodiesAt(2000).at(0).pose, 600, 250, 0.01);
        std::vector<Body> compared;
        preview().comparedScene().bodiesAt(2000, compared);
        COMPARE_POINT(compared.at(0).pose, 450, 150, 0.01);
        editor_->click({600, 250});
        QCOMPARE(selected(), "pellet");
        deleteClips(editor_->document, {"pellet"});
        QCOMPARE(preview().pins().clips(), QStringList{"other"});
    }

    void aLoopRangeRepeats() {
        editor_->key(Qt::Key_I, Qt::ShiftModifier);
        transport().seek(3500);
        editor_->key(Qt::Key_O, Qt::ShiftModifier);
        QCOMPARE(transport().range(), (LoopRange{3000, 3500}));
        transport().seek(3400);
        transport().advance(250);
        QCOMPARE(transport().time(), 3150);
        editor_->click({300, 265});
        QCOMPARE(selected(), "pellet");
        transport().seek(0);
        transport().advance(10);
        QCOMPARE(transport().time(), 3010);
        editor_->key(Qt::Key_L);
        transport().advance(600);
        QCOMPARE(transport().time(), 3500);
        editor_->key(Qt::Key_L, Qt::ShiftModifier);
        transport().advance(600);
        QCOMPARE(transport().time(), 4100);
    }

    void aLoopRangeIsDraggedOnTheRuler() {
        auto* ruler = editor_->find<Ruler>("ruler");
        const auto at = [ruler](double time) { return QPointF(ruler->xOfTime(time), 10); };
        const double within = 2000 / (at(1000) - at(0)).x() + 50; // two pixels, and a step of the snapping
        editor_->mouse(QTest::MousePress, ruler, at(5000), Qt::ShiftModifier);
        editor_->mouse(QTest::MouseMove, ruler, at(2000), Qt::ShiftModifier);
        editor_->mouse(QTest::MouseRelease, ruler, at(2000), Qt::ShiftModifier);
        COMPARE_NEAR(transport().range().value().start, 2000, within);
        COMPARE_NEAR(transport().range()->end, 5000, within);
        editor_->dragIn(ruler, at(transport().range()->end), at(8000));
        const LoopRange dragged = transport().range().value();
        COMPARE_NEAR(dragged.end, 8000, within);
        editor_->mouse(QTest::MousePress, ruler, at(dragged.start));
        editor_->mouse(QTest::MouseMove, ruler, at(6000));
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseRelease, ruler, at(6000));
        QCOMPARE(transport().range(), dragged);
        QCOMPARE(transport().time(), 3000);
        QCOMPARE(editor_->document.history().undoText(), "Target");
    }

    void aLoopRangeGoesWithItsClip() {
        editor_->key(Qt::Key_O, Qt::ShiftModifier);
        QCOMPARE(transport().range(), (LoopRange{0, 3000}));
        select("other");
        QVERIFY(!transport().range());
    }

    void theTargetIsDraggedWhileABulletIsSelected() {
        editor_->click(aimedPellet);
        editor_->drag({100, 380}, {400, 100});
        QVERIFY(hasBodyAt({200, 100}));
    }

    void anEncounterStaysOnTheStageInPreview() {
        select("other");
        editor_->key(Qt::Key_P);
        editor_->drag({450, 50}, {500, 80});
        select("stage");
        editor_->click({500, 300});
        QVERIFY(!preview().isRecording());
        editor_->drag({100, 380}, {400, 100});
        editor_->bodiesAt(3000);
        QVERIFY(hasBodyAt(ringPellet) && hasBodyAt({200, 100}));
    }

    void whatIsOutsideTheStageIsDimmed() {
        editor_->loadPath(R"({"x": 100, "y": 200}, {"x": -100, "y": 200})", R"("speed": 200)");
        editor_->window.stage().view().panBy({200, 0});
        const auto lightAt = [this](double time) {
            const Vec2 place = editor_->bodiesAt(time).at(0).pose.position();
            editor_->settle();
            StageView& stage = editor_->window.stage();
            return qGray(stage.grab().toImage().pixel(stage.view().toScreen(place).toPoint()));
        };
        const double inside = lightAt(250), outside = lightAt(750);
        QVERIFY(inside > 150);
        COMPARE_NEAR(outside / inside, 0.53, 0.05);
    }

    void reopeningSelectsTheSameClip() {
        const QString path = editor_->folder.filePath("fight.arcsketch");
        editor_->answering({path}, "saveAs");
        select("ring");
        editor_->trigger("new");
        editor_->window.files().open(path);
        QCOMPARE(selected(), "ring");
    }

    void aTrackpadPansThoughItGivesNoPixels() {
        const QPointingDevice pad("SYNA2393:00 06CB:7A13 Touchpad", 77, QInputDevice::DeviceType::Mouse,
                                  QPointingDevice::PointerType::Generic, QInputDevice::Capability::Scroll, 1, 3);
        QWheelEvent scroll({320, 220}, {}, {}, {0, 36}, {}, {}, Qt::NoScrollPhase, false, Qt::MouseEventNotSynthesized,
                           &pad);
        QCoreApplication::sendEvent(&editor_->window.stage(), &scroll);
        QCOMPARE(static_cast<View&>(editor_->window.stage().view()), View(1, {20, 32}));
    }

    void anImportedPathComesWhollyIntoView() {
        QFile file(editor_->folder.filePath("long.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("x,y\n100,100\n600,150\n1100,100\n") > 0);
        file.close();
        editor_->drop({file.fileName()});
        StageView& stage = editor_->window.stage();
        for (const Vec2 end : {Vec2{100, 100}, Vec2{1100, 100}})
            QVERIFY(QRectF(stage.rect()).contains(stage.view().toScreen(end)));
    }

    void previewsToolbarFitsANarrowWindow() {
        select("other");
        editor_->key(Qt::Key_P);
        editor_->window.resize(1020, 720);
        editor_->settle();
        for (const auto* button : editor_->find("toolBar")->findChildren<QAbstractButton*>())
            QVERIFY2(!button->isVisible() || button->width() >= button->sizeHint().width(), qPrintable(button->text()));
    }
};

ARCSKETCH_TEST(ContextTest)
#include "context_test.moc"
