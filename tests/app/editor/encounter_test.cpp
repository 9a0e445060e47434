#include "app/document/clipboard.h"
#include "app/document/variant_commands.h"
#include "app/preview/actor_routes.h"
#include "app/timeline/actors_lane.h"
#include "tests/app/editor/editor.h"

#include <QComboBox>

using namespace arcsketch;
using namespace arcsketch::test;

class EncounterTest : public QObject {
    Q_OBJECT

    /// "ship" takes 2000 ms, at 100 px/s to the right.
    static constexpr auto others = R"(
        {"name": "ship", "kind": "trajectory", "fit": "move", "speed": 100, "nodes": [{"x": 100, "y": 100}, {"x": 300, "y": 100}]},
        {"name": "shot", "kind": "trajectory", "nodes": [{"x": 400, "y": 50}, {"x": 400, "y": 250}]},
        {"name": "ring", "kind": "volley", "clip": "shot", "count": 4, "spread": 360, "waveInterval": 1000})";
    std::unique_ptr<Editor> editor_;

    void open(const QByteArray& actors, const QByteArray& moreFields = {}, const QByteArray& moreClips = {}) {
        editor_->load(R"({"name": "fight", "kind": "encounter", "actors": [)" + actors + "]" + moreFields + "}," +
                      others + moreClips);
    }
    const std::vector<Actor>& actors() { return editor_->document.project().find("fight")->as<Encounter>()->actors; }
    ActorsLane* lane() { return editor_->find<ActorsLane>("actorsLane"); }
    std::optional<Item> item() { return editor_->document.selection().item; }
    int undoSteps() { return editor_->document.history().count(); }

    void scrubTo(double time) {
        auto* ruler = editor_->find<LaneView>("ruler");
        editor_->mouse(QTest::MouseClick, ruler, {ruler->xOfTime(time), 10});
    }
    void dragBy(QPointF from, double ms, Qt::KeyboardModifiers modifiers = {}) {
        const QPointF to = from + QPointF(lane()->xOfTime(ms) - lane()->xOfTime(0), 0);
        editor_->mouse(QTest::MousePress, lane(), from, modifiers);
        editor_->mouse(QTest::MouseMove, lane(), (from + to) / 2, modifiers);
        editor_->settle();
        editor_->mouse(QTest::MouseMove, lane(), to, modifiers);
        editor_->mouse(QTest::MouseRelease, lane(), to, modifiers);
    }
    QPointF middleOf(std::size_t actor) { return lane()->block(actor).center().toPoint(); }
    QPointF endOf(std::size_t actor) { return QPointF(lane()->block(actor).right(), middleOf(actor).y()).toPoint(); }
    bool drop(const QStringList& clips, QWidget* widget, QPointF point) {
        const bool taken = dropOn(widget, point.toPoint(), *clipDrag(clips));
        editor_->settle();
        return taken;
    }
    std::vector<Body> bodiesOf(const std::string& clip, double time) {
        std::vector<Body> bodies = editor_->bodiesAt(time);
        std::erase_if(bodies, [&](const Body& body) { return body.clip->name != clip; });
        return bodies;
    }

private slots:
    void init() { editor_ = std::make_unique<Editor>(); }
    void cleanup() { editor_.reset(); }

    void strokesEnterAtThePlayhead() {
        editor_->trigger("newEncounter");
        QVERIFY(lane()->isVisible());
        editor_->draw(linePoints({100, 60}, {300, 60}));
        scrubTo(4000); // past all that there is
        editor_->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor_->clipNames(), (QStringList{"encounter", "enemy", "enemy-2"}));
        QCOMPARE(editor_->clip().name, "encounter");
        QCOMPARE(editor_->document.project().find("enemy-2")->fit, Fit::Move);
        QCOMPARE(editor_->preview.playhead(), 4000.0);
        COMPARE_POINT(editor_->bodiesAt(4500).at(0).pose.position(), 500, 200, 0.5);
        editor_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor_->clipNames(), (QStringList{"encounter", "enemy"}));
    }

    void aPinnedEncounterStaysOpen() {
        open(R"({"clip": "ship"})");
        editor_->key(Qt::Key_P, Qt::ShiftModifier);
        editor_->mouse(QTest::MouseDClick, lane(), middleOf(0));
        QCOMPARE(editor_->clip().name, "ship");
        QVERIFY(lane()->isVisible());
        scrubTo(5000);
        editor_->draw(linePoints({500, 100}, {500, 250}));
        QCOMPARE(actors().at(1).t, 5000.0);
        editor_->document.selectClip("shot");
        editor_->settle();
        dragBy(middleOf(0), 1000);
        QCOMPARE(actors().at(0).t, 1000.0);
    }

    void aClipInsideAPinnedOneHasItsOwnTime() {
        open(R"({"clip": "ship", "t": 3000})");
        editor_->key(Qt::Key_P, Qt::ShiftModifier);
        scrubTo(4000);
        editor_->mouse(QTest::MouseDClick, lane(), middleOf(0));
        auto* own = editor_->find<LaneView>("ownRuler");
        QCOMPARE(own->xOfTime(2000), lane()->xOfTime(10'000));
        editor_->mouse(QTest::MouseClick, own, {own->xOfTime(500), 10});
        editor_->trigger("addSize");
        QCOMPARE(editor_->clip().tracks.size.at(0).at, 0.25);
        QCOMPARE(editor_->preview.playhead(), 4000.0);
    }

    void aShapeBecomesAnActorAndAClosedOneGoesRound() {
        open("");
        editor_->trigger("shape-circle");
        editor_->drag({300, 200}, {400, 200});
        QCOMPARE(editor_->document.project().find(actors().at(0).clip)->after, After::Loop);
    }

    void selectedClipsEnterInTurn() {
        open(R"({"clip": "ship", "t": 500})");
        editor_->document.select({.clip = "fight", .others = {"ship"}});
        editor_->trigger("newEncounterOfClips");
        const std::vector<Actor> phases{{.clip = "fight"}, {.clip = "ship", .t = 2500}};
        QCOMPARE(editor_->clip().as<Encounter>()->actors, phases);
        COMPARE_POINT(editor_->bodiesAt(1000).at(0).pose.position(), 150, 100, 0.01);
    }

    void clipsAreDroppedAtAnyTime() {
        open("");
        QVERIFY(drop({"ship"}, lane(), {lane()->xOfTime(3000), 30}));
        QVERIFY(drop({"ring"}, lane(), {lane()->xOfTime(4000), 30}));
        QVERIFY(!drop({"fight"}, lane(), {lane()->xOfTime(4000), 30}));
        QCOMPARE(actors(), (std::vector<Actor>{{.clip = "ship", .t = 3000}, {.clip = "ring", .t = 4000}}));
        QCOMPARE(editor_->bodiesAt(4100).size(), 5U);
    }

    void aClipDroppedOnTheStageEntersThere() {
        open("");
        scrubTo(1000);
        StageView& stage = editor_->window.stage();
        QVERIFY(drop({"ship"}, &stage, stage.view().toScreen({400, 250})));
        COMPARE_POINT(editor_->bodiesAt(1500).at(0).pose.position(), 450, 250, 0.01);
    }

    void aBlockIsDraggedInOneStepAndSticksToOthers() {
        open(R"({"clip": "ship", "t": 4010}, {"clip": "ship"})");
        dragBy(middleOf(1), 3010);
        QCOMPARE(actors()[1].t, 3000.0);
        QCOMPARE(undoSteps(), 1);
        dragBy(middleOf(1), 3040);
        QCOMPARE(actors()[1].t, 6010.0); // the other's end
        dragBy(middleOf(1), -1950, Qt::ControlModifier);
        COMPARE_NEAR(actors()[1].t, 4060, 15);
        dragBy(middleOf(1), -4500);
        QCOMPARE(actors()[1].t, 0.0);
    }

    void theScaleHoldsWhileTheLastBlockIsDragged() {
        open(R"({"clip": "ship"})");
        dragBy(middleOf(0), 9500 - 1000);
        QCOMPARE(actors()[0].t, 8500.0);
        QVERIFY(lane()->block(0).right() < lane()->width() - 50);
    }

    void escapeCancelsADrag() {
        open(R"({"clip": "ship"})");
        editor_->mouse(QTest::MousePress, lane(), middleOf(0));
        editor_->mouse(QTest::MouseMove, lane(), {400, 10});
        editor_->key(Qt::Key_Delete);
        QVERIFY(actors().at(0).t > 0);
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseRelease, lane(), {400, 10});
        QCOMPARE(actors().at(0).t, 0.0);
        QCOMPARE(undoSteps(), 0);
    }

    void draggingItsEndKillsEachOfAFile() {
        open(R"({"clip": "ship"})");
        editor_->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor_->type("count", "3");
        editor_->type("interval", "500");
        COMPARE_NEAR(lane()->block(0).right(), lane()->xOfTime(3000), 1e-6);
        dragBy(endOf(0), -1200);
        QCOMPARE(actors()[0].until, 800.0);
        QCOMPARE(editor_->bodiesAt(1100).size(), 2U);
        dragBy(endOf(0), 1200);
        QVERIFY(!actors()[0].until);
        QCOMPARE(editor_->bodiesAt(1100).size(), 3U);
        editor_->type("until", "0.7s");
        QCOMPARE(actors()[0].until, 700.0);
        editor_->type("until", "0");
        QVERIFY(!actors()[0].until);
    }

    void actorsAreDuplicatedAndDeleted() {
        open(R"({"clip": "ship", "count": 2})");
        dragBy(middleOf(0), 5000, Qt::AltModifier);
        editor_->key(Qt::Key_D, Qt::ControlModifier);
        const Actor first{.clip = "ship", .count = 2}, copy{.clip = "ship", .t = 5000, .count = 2};
        QCOMPARE(actors(), (std::vector{first, copy, copy}));
        QCOMPARE(item(), (Item{Lane::Actors, 2}));
        editor_->mouse(QTest::MouseClick, lane(), {30, middleOf(0).y()}); // its name
        editor_->key(Qt::Key_Delete);
        QCOMPARE(actors(), (std::vector{copy, copy}));
        QCOMPARE(editor_->clipNames().size(), 4);
    }

    void aDoubleClickOpensTheClip() {
        open(R"({"clip": "ship"})");
        editor_->mouse(QTest::MouseDClick, lane(), middleOf(0));
        QCOMPARE(editor_->clip().name, "ship");
        editor_->key(Qt::Key_PageUp);
        editor_->doubleClick({100, 100});
        QCOMPARE(editor_->clip().name, "ship");
    }

    void aPhaseOpensInPlaceOnTheFightsClock() {
        open(R"({"clip": "ship"}, {"clip": "phase", "t": 4000, "rate": 2})", {},
             R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ship", "t": 2000}]})");
        auto* ruler = editor_->find<LaneView>("ruler");
        editor_->mouse(QTest::MouseDClick, lane(), middleOf(1));
        QCOMPARE(editor_->clip().name, "phase");
        QCOMPARE(editor_->preview.played(), "fight");
        QCOMPARE(editor_->preview.playhead(), 4000.0);
        QVERIFY(!editor_->find("ownRuler")->isVisible());
        COMPARE_NEAR(lane()->block(0).left(), ruler->xOfTime(5000), 1e-6);
        COMPARE_NEAR(lane()->block(0).right(), ruler->xOfTime(6000), 1e-6);

        dragBy(middleOf(0), 1000);
        QCOMPARE(editor_->document.content<Encounter>()->actors.at(0).t, 3000.0);
        editor_->mouse(QTest::MouseClick, lane(), {ruler->xOfTime(4500), 60});
        COMPARE_NEAR(editor_->preview.playhead(), 4500, 17);
        scrubTo(4500);
        editor_->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor_->document.content<Encounter>()->actors.at(1).t, 1000.0);
        editor_->trigger("addEvent");
        QCOMPARE(editor_->baked().events.at(0).t, 1000.0);
        editor_->clickOn("crumb-fight");
        COMPARE_NEAR(lane()->block(1).left(), ruler->xOfTime(4000), 1e-6);
    }

    void aPhaseThatIsPlayedAgainShowsThePassAtThePlayhead() {
        open(
            R"({"clip": "phase", "until": 4000}, {"clip": "phase", "t": 1000, "until": 500}, {"clip": "phase", "t": 5000, "count": 2, "interval": 1000, "until": 500})",
            {}, R"(, {"name": "phase", "kind": "encounter", "after": "loop", "actors": [{"clip": "ship"}]})");
        auto* ruler = editor_->find<LaneView>("ruler");
        editor_->mouse(QTest::MouseDClick, lane(), middleOf(1));
        COMPARE_NEAR(lane()->block(0).left(), ruler->xOfTime(1000), 1e-6);
        for (const auto& [playhead, start] : {std::pair(500, 0), {3000, 2000}, {5200, 5000}, {6200, 6000}}) {
            scrubTo(playhead);
            COMPARE_NEAR(lane()->block(0).left(), ruler->xOfTime(start), 1e-6);
        }
    }

    void aStrokeOutsideItsPhaseIsNotLostFromSight() {
        open(R"({"clip": "phase", "t": 2000, "until": 1000})", {},
             R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ship"}]})");
        editor_->mouse(QTest::MouseDClick, lane(), middleOf(0));
        scrubTo(500);
        editor_->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor_->preview.playhead(), 2000.0);
        QCOMPARE(editor_->notice(), "");
        scrubTo(3500);
        editor_->draw(linePoints({400, 100}, {400, 300}));
        QVERIFY(editor_->notice().contains("is ended at 3.0 s"));
    }

    void leavingAPhaseShowsItsRow() {
        open(QByteArrayList(20, R"({"clip": "ship"})").join(',') + R"(, {"clip": "phase"})",
             R"(, "events": [{"at": 1, "name": "won"}])",
             R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ship"}]})");
        editor_->document.selectItem(Item{Lane::Actors, 20});
        editor_->trigger("openActor");
        editor_->clickOn("crumb-fight");
        QVERIFY(QRectF(lane()->rect()).contains(lane()->block(20)));
    }

    void aStrokeIsNoEnemyWhileABulletIsSelected() {
        open(R"({"clip": "ring"})");
        editor_->key(Qt::Key_P, Qt::ShiftModifier);
        editor_->document.selectClip("shot");
        editor_->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor_->clip().name, "shot-2");
        QCOMPARE(actors().size(), 1U);
    }

    void whatFollowsTakesOverWithNoJump_data() {
        QTest::addColumn<QByteArray>("actor");
        QTest::addColumn<double>("time");
        QTest::addColumn<QPointF>("place");
        QTest::newRow("at its end") << QByteArray(R"({"clip": "ship", "t": 500})") << 2500.0 << QPointF(300, 100);
        QTest::newRow("killed") << QByteArray(R"({"clip": "ship", "until": 250, "rate": 2})") << 250.0
                                << QPointF(150, 100);
        QTest::newRow("mirrored") << QByteArray(R"({"clip": "ship", "mirror": true, "x": -600})") << 2000.0
                                  << QPointF(380, 100);
        QTest::newRow("endless") << QByteArray(R"({"clip": "boss"})") << 3500.0 << QPointF(250, 200);
        QTest::newRow("a phase") << QByteArray(R"({"clip": "phase", "until": 1000})") << 1000.0 << QPointF(200, 250);
    }
    void whatFollowsTakesOverWithNoJump() {
        QFETCH(QByteArray, actor);
        QFETCH(double, time);
        QFETCH(QPointF, place);
        open(actor, {}, R"(,
            {"name": "boss", "kind": "trajectory", "fit": "move", "after": "loop", "speed": 100, "nodes": [{"x": 100, "y": 200}, {"x": 300, "y": 200}]},
            {"name": "phase", "kind": "encounter", "actors": [{"clip": "ship", "t": 500}, {"clip": "boss", "y": 50}]})");
        scrubTo(3500);
        editor_->mouse(QTest::MouseClick, lane(), {30, 10});
        editor_->trigger("drawNext");
        editor_->draw(linePoints({100, 100}, {100, 300})); // from an actor's dot, which it does not grab
        QCOMPARE(undoSteps(), 1);
        QCOMPARE(actors().at(1).t, time);
        COMPARE_POINT(editor_->bodiesAt(time - 0.01).at(0).pose.position(), place.x(), place.y(), 0.05);
        const std::vector<Body> after = editor_->bodiesAt(time + 0.01);
        QCOMPARE(after.size(), 1U);
        COMPARE_POINT(after[0].pose.position(), place.x(), place.y(), 0.05);
    }

    void nothingFollowsAVolley() {
        open(R"({"clip": "ring"})");
        editor_->mouse(QTest::MouseClick, lane(), {30, 10});
        editor_->trigger("drawNext");
        QVERIFY(editor_->notice().contains("no enemy"));
    }

    void aRowIsDraggedByItsNameAndItsVariantFollows() {
        open(R"({"clip": "ship"}, {"clip": "ring"}, {"clip": "shot"})");
        addEmptyVariant(editor_->document, "hard");
        editor_->mouse(QTest::MouseClick, lane(), {30, 10});
        editor_->type("count", "3");
        editor_->dragIn(lane(), {30, 10}, {30, 90});
        QCOMPARE(actors(), (std::vector<Actor>{{.clip = "ring"}, {.clip = "shot"}, {.clip = "ship", .count = 3}}));
        QCOMPARE(item(), (Item{Lane::Actors, 2}));
        editor_->document.showVariant({});
        editor_->dragIn(lane(), {30, 50}, {30, 30});
        QCOMPARE(actors(), (std::vector<Actor>{{.clip = "ring"}, {.clip = "ship"}, {.clip = "shot"}}));
    }

    void aVariantsWeaponIsMarkedAndReset() {
        open(R"({"clip": "ship"})");
        editor_->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor_->choose("fires", "shot");
        addEmptyVariant(editor_->document, "hard");
        editor_->type("every", "250");
        QVERIFY(editor_->find("everyVaried")->toolTip().contains("Original: 1"));
        editor_->find<QAbstractButton>("everyVaried")->click();
        QCOMPARE(editor_->document.project().find("ship")->spawns.at(0).every, 1000.0);
        editor_->choose("fires", "ring");
        QVERIFY(editor_->find("firesVaried")->toolTip().contains("Original: shot"));
        editor_->clickOn("resetClip");
        QCOMPARE(editor_->document.project().find("ship")->spawns.at(0).clip, "shot");
    }

    void theRowsFollowThePlayhead() {
        QByteArrayList file;
        for (int index = 0; index < 30; ++index)
            file << R"({"clip": "ship", "t": )" + QByteArray::number(index * 200) + "}";
        open(file.join(','));
        scrubTo(5100);
        QVERIFY(QRectF(lane()->rect()).contains(lane()->block(25)));
        scrubTo(300);
        QVERIFY(QRectF(lane()->rect()).contains(lane()->block(1)));
    }

    void theStageKeepsItsSizeInsideAPinnedFight() {
        open(R"({"clip": "ship"})");
        editor_->mouse(QTest::MouseDClick, lane(), middleOf(0));
        const QSize size = editor_->window.stage().size();
        editor_->clickOn("crumb-fight");
        editor_->clickOn("crumb-ship");
        QCOMPARE(editor_->window.stage().size(), size);
    }

    void manyRowsScroll() {
        open(QByteArrayList(30, R"({"clip": "ship"})").join(','));
        QWheelEvent wheel({300, 30}, {}, {}, {0, -240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(lane(), &wheel);
        editor_->mouse(QTest::MouseClick, lane(), {30, 10});
        QCOMPARE(item(), (Item{Lane::Actors, 4}));
        editor_->key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(QRectF(lane()->rect()).contains(lane()->block(30)));
    }

    void anActorIsMovedAndMirroredOnTheStage() {
        open(R"({"clip": "ship"})");
        editor_->drag({100, 100}, {500, 150});
        COMPARE_POINT(editor_->bodiesAt(500).at(0).pose.position(), 550, 150, 0.01);
        editor_->key(Qt::Key_Right, Qt::ShiftModifier);
        editor_->click(*editor_->window.stage().tools().actors.mirrorButton());
        COMPARE_POINT(editor_->bodiesAt(500).at(0).pose.position(), 1280 - 560, 150, 0.01);
        editor_->key(Qt::Key_M);
        COMPARE_POINT(editor_->bodiesAt(500).at(0).pose.position(), 560, 150, 0.01);
        editor_->clickOn("mirror");
        COMPARE_POINT(editor_->bodiesAt(500).at(0).pose.position(), 1280 - 560, 150, 0.01);
        QCOMPARE(editor_->clipNames().size(), 4);
    }

    void aClickSelectsAnActorByItsRouteOrFromAPile() {
        open(R"({"clip": "ship", "t": 900}, {"clip": "ship", "t": 1000}, {"clip": "ship", "t": 1000, "y": 200})");
        editor_->click({200, 300});
        QCOMPARE(item(), (Item{Lane::Actors, 2}));
        editor_->click({600, 200});
        QCOMPARE(editor_->document.selection(), Selection{.clip = "fight"});
        editor_->click({100, 100});
        QCOMPARE(item(), (Item{Lane::Actors, 1}));
        editor_->click({100, 100});
        QCOMPARE(item(), (Item{Lane::Actors, 0}));
    }

    void routesAreShownWhereTheyPlay() {
        for (const char* clip : {"ship", "shot", "ring", "phase"}) {
            open(QByteArray(R"({"mirror": true, "x": -300, "y": 40, "clip": "NAME"})").replace("NAME", clip), {},
                 R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ring", "x": 70, "mirror": true}]})");
            const std::vector<Route> routes =
                routesOf(actors()[0], editor_->document.project(), editor_->preview.scene().library());
            const std::vector<Body> bodies = editor_->bodiesAt(routes.at(0).back().t);
            QCOMPARE(bodies.size(), routes.size());
            for (const Body& body : bodies)
                QVERIFY2(std::ranges::any_of(routes,
                                             [&](const Route& route) {
                                                 return distance(route.back().position(), body.pose.position()) < 0.01;
                                             }),
                         clip);
        }
    }

    void eventsKeepTheirTime() {
        open(R"({"clip": "ship"})", R"(, "events": [{"at": 0.75, "name": "warn"}, {"at": 1, "name": "won"}])");
        dragBy(middleOf(0), 3000);
        QCOMPARE(editor_->baked().events[0].t, 1500.0);
        QCOMPARE(editor_->baked().events[1].t, 5000.0);
        editor_->type("duration", "1000");
        QCOMPARE(editor_->baked().events[0].t, 1000.0);
        editor_->type("duration", "0");
        QCOMPARE(editor_->baked().events[0].t, 1500.0);
        editor_->document.selectClip("ship");
        editor_->type("speed", "50");
        editor_->document.selectClip("fight");
        QCOMPARE(editor_->baked().events[0].t, 1500.0);
        QCOMPARE(editor_->baked().events[1].t, 7000.0);
    }

    void anActorIsArmedInOneStep() {
        open(R"({"clip": "ship"})");
        editor_->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor_->choose("fires", "New: Single shot");
        QCOMPARE(undoSteps(), 1);
        // It leaves at 300 ms, at 180 px/s.
        const Vec2 muzzle{130, 100}, expected = muzzle + unitAt(angleOf(Vec2{640, 612} - muzzle)) * 90;
        COMPARE_POINT(bodiesOf("bullet", 800).at(0).pose.position(), expected.x, expected.y, 0.01);
        editor_->type("every", "500");
        QCOMPARE(bodiesOf("bullet", 1400).size(), 3U);
        editor_->choose("fires", "ring");
        QCOMPARE(bodiesOf("shot", 400).size(), 4U);
        editor_->choose("fires", "Nothing");
        QVERIFY(editor_->document.project().find("ship")->spawns.empty());
    }

    void anEndlessVolleyDoesNotPileUpOnABossThatLoops() {
        open(R"({"clip": "boss", "until": 9000})", {}, R"(,
            {"name": "boss", "kind": "trajectory", "after": "loop", "duration": 1680, "nodes": [{"x": 600, "y": 300}]},
            {"name": "endless", "kind": "volley", "clip": "shot", "after": "loop"})");
        editor_->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor_->choose("fires", "endless");
        QVERIFY(editor_->notice().contains("never ends"));
        editor_->choose("fires", "New: Spiral");
        // Three arms, every 70 ms.
        QCOMPARE(std::ranges::count_if(bodiesOf("bullet", 8030), [](const Body& body) { return body.age < 700; }), 30);
    }

    void theInspectorHasOnlyWhatMatters() {
        open(R"({"clip": "ship"})");
        for (const char* field : {"sprite", "size", "after", "life", "fit", "homing", "from", "count", "addToClip"})
            QVERIFY2(!editor_->find(field)->isVisible(), field);
        editor_->choose("addActor", "ring");
        QCOMPARE(actors().at(1).t, 2000.0);
        editor_->clickOn("loops");
        COMPARE_POINT(bodiesOf("ship", 3500).at(0).pose.position(), 150, 100, 0.01);
    }

    void stepsAndBlendsTakeNoEncounter() {
        open("");
        editor_->trigger("newStoryboard");
        QVERIFY(editor_->clip().as<Storyboard>()->steps.empty());
        QVERIFY(!drop({"fight"}, editor_->find("stepsLane"), {300, 20}));
        QCOMPARE(editor_->find<QComboBox>("addStep")->findText("fight"), -1);
        editor_->choose("addStep", "ship");
        QCOMPARE(editor_->find<QComboBox>("stack")->findText("fight"), -1);
        editor_->trigger("newBlend");
        QCOMPARE(editor_->find<QComboBox>("addPart")->findText("fight"), -1);
    }

    void aStoryboardThatParksItsBossPointsToAnEncounter() {
        open("", {}, R"(, {"name": "level", "kind": "storyboard", "events": [{"at": 0.5, "name": "boss"}],
                          "steps": [{"clips": ["ring"], "repeat": 2}, {"clips": ["ship"]}]})");
        editor_->document.selectClip("level");
        editor_->settle();
        editor_->clickOn("encounterFromStepsButton");
        QVERIFY(editor_->clip().as<Encounter>());
        QVERIFY(!editor_->find("encounterFromStepsButton")->isVisible());
        QCOMPARE(editor_->baked().events.at(0).t, 2000.0);
        QCOMPARE(bodiesOf("shot", 1100).size(), 4U);
        QVERIFY(bodiesOf("ship", 1900).empty());
        COMPARE_POINT(bodiesOf("ship", 2500).at(0).pose.position(), 150, 100, 0.01);
    }
};

ARCSKETCH_TEST(EncounterTest)
#include "encounter_test.moc"
