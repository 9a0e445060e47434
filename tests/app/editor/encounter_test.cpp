#include "app/document/variant_commands.h"
#include "app/preview/actor_routes.h"
#include "tests/app/editor/encounter_driver.h"

#include <QComboBox>

using namespace arcsketch;
using namespace arcsketch::test;

class EncounterTest : public QObject, EncounterDriver {
    Q_OBJECT

private slots:
    void init() { editor = std::make_unique<Editor>(); }
    void cleanup() { editor.reset(); }

    void strokesEnterAtThePlayhead() {
        editor->trigger("newEncounter");
        QVERIFY(lane()->isVisible());
        editor->draw(linePoints({100, 60}, {300, 60}));
        scrubTo(4000); // past all that there is
        editor->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor->clipNames(), (QStringList{"encounter", "enemy", "enemy-2"}));
        QCOMPARE(editor->clip().name, "encounter");
        QCOMPARE(editor->document.project().find("enemy-2")->fit, Fit::Move);
        QCOMPARE(editor->preview.playhead(), 4000.0);
        COMPARE_POINT(editor->bodiesAt(4500).at(0).pose.position(), 500, 200, 0.5);
        editor->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor->clipNames(), (QStringList{"encounter", "enemy"}));
    }

    void aPinnedEncounterStaysOpen() {
        open(R"({"clip": "ship"})");
        editor->key(Qt::Key_P, Qt::ShiftModifier);
        editor->mouse(QTest::MouseDClick, lane(), middleOf(0));
        QCOMPARE(editor->clip().name, "ship");
        QVERIFY(lane()->isVisible());
        scrubTo(5000);
        editor->draw(linePoints({500, 100}, {500, 250}));
        QCOMPARE(actors().at(1).t, 5000.0);
        editor->document.selectClip("shot");
        editor->settle();
        dragBy(middleOf(0), 1000);
        QCOMPARE(actors().at(0).t, 1000.0);
    }

    void aClipInsideAPinnedOneHasItsOwnTime() {
        open(R"({"clip": "ship", "t": 3000})");
        editor->key(Qt::Key_P, Qt::ShiftModifier);
        scrubTo(4000);
        editor->mouse(QTest::MouseDClick, lane(), middleOf(0));
        auto* own = editor->find<LaneView>("ownRuler");
        QCOMPARE(own->xOfTime(2000), lane()->xOfTime(10'000));
        editor->mouse(QTest::MouseClick, own, {own->xOfTime(500), 10});
        editor->trigger("addSize");
        QCOMPARE(editor->clip().tracks.size.at(0).at, 0.25);
        QCOMPARE(editor->preview.playhead(), 4000.0);
    }

    void aShapeBecomesAnActorAndAClosedOneGoesRound() {
        open("");
        editor->trigger("shape-circle");
        editor->drag({300, 200}, {400, 200});
        QCOMPARE(editor->document.project().find(actors().at(0).clip)->after, After::Loop);
    }

    void selectedClipsEnterInTurn() {
        open(R"({"clip": "ship", "t": 500})");
        editor->document.select({.clip = "fight", .others = {"ship"}});
        editor->trigger("newEncounterOfClips");
        const std::vector<Actor> phases{{.clip = "fight"}, {.clip = "ship", .t = 2500}};
        QCOMPARE(editor->clip().as<Encounter>()->actors, phases);
        COMPARE_POINT(editor->bodiesAt(1000).at(0).pose.position(), 150, 100, 0.01);
    }

    void clipsAreDroppedAtAnyTime() {
        open("");
        QVERIFY(drop({"ship"}, lane(), {lane()->xOfTime(3000), 30}));
        QVERIFY(drop({"ring"}, lane(), {lane()->xOfTime(4000), 30}));
        QVERIFY(!drop({"fight"}, lane(), {lane()->xOfTime(4000), 30}));
        QCOMPARE(actors(), (std::vector<Actor>{{.clip = "ship", .t = 3000}, {.clip = "ring", .t = 4000}}));
        QCOMPARE(editor->bodiesAt(4100).size(), 5U);
    }

    void aClipDroppedOnTheStageEntersThere() {
        open("");
        scrubTo(1000);
        StageView& stage = editor->window.stage();
        QVERIFY(drop({"ship"}, &stage, stage.view().toScreen({400, 250})));
        COMPARE_POINT(editor->bodiesAt(1500).at(0).pose.position(), 450, 250, 0.01);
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
        editor->mouse(QTest::MousePress, lane(), middleOf(0));
        editor->mouse(QTest::MouseMove, lane(), {400, 10});
        editor->key(Qt::Key_Delete);
        QVERIFY(actors().at(0).t > 0);
        editor->key(Qt::Key_Escape);
        editor->mouse(QTest::MouseRelease, lane(), {400, 10});
        QCOMPARE(actors().at(0).t, 0.0);
        QCOMPARE(undoSteps(), 0);
    }

    void draggingItsEndKillsEachOfAFile() {
        open(R"({"clip": "ship"})");
        editor->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor->type("count", "3");
        editor->type("interval", "500");
        COMPARE_NEAR(lane()->block(0).right(), lane()->xOfTime(3000), 1e-6);
        dragBy(endOf(0), -1200);
        QCOMPARE(actors()[0].until, 800.0);
        QCOMPARE(editor->bodiesAt(1100).size(), 2U);
        dragBy(endOf(0), 1200);
        QVERIFY(!actors()[0].until);
        QCOMPARE(editor->bodiesAt(1100).size(), 3U);
        editor->type("until", "0.7s");
        QCOMPARE(actors()[0].until, 700.0);
        editor->type("until", "0");
        QVERIFY(!actors()[0].until);
    }

    void actorsAreDuplicatedAndDeleted() {
        open(R"({"clip": "ship", "count": 2})");
        dragBy(middleOf(0), 5000, Qt::AltModifier);
        editor->key(Qt::Key_D, Qt::ControlModifier);
        const Actor first{.clip = "ship", .count = 2}, copy{.clip = "ship", .t = 5000, .count = 2};
        QCOMPARE(actors(), (std::vector{first, copy, copy}));
        QCOMPARE(item(), (Item{Lane::Actors, 2}));
        editor->mouse(QTest::MouseClick, lane(), {30, middleOf(0).y()}); // its name
        editor->key(Qt::Key_Delete);
        QCOMPARE(actors(), (std::vector{copy, copy}));
        QCOMPARE(editor->clipNames().size(), 4);
    }

    void aDoubleClickOpensTheClip() {
        open(R"({"clip": "ship"})");
        editor->mouse(QTest::MouseDClick, lane(), middleOf(0));
        QCOMPARE(editor->clip().name, "ship");
        editor->key(Qt::Key_PageUp);
        editor->doubleClick({100, 100});
        QCOMPARE(editor->clip().name, "ship");
    }

    void aStrokeIsNoEnemyWhileABulletIsSelected() {
        open(R"({"clip": "ring"})");
        editor->key(Qt::Key_P, Qt::ShiftModifier);
        editor->document.selectClip("shot");
        editor->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor->clip().name, "shot-2");
        QCOMPARE(actors().size(), 1U);
    }

    void aRowIsDraggedByItsNameAndItsVariantFollows() {
        open(R"({"clip": "ship"}, {"clip": "ring"}, {"clip": "shot"})");
        addEmptyVariant(editor->document, "hard");
        editor->mouse(QTest::MouseClick, lane(), {30, 10});
        editor->type("count", "3");
        editor->dragIn(lane(), {30, 10}, {30, 90});
        QCOMPARE(actors(), (std::vector<Actor>{{.clip = "ring"}, {.clip = "shot"}, {.clip = "ship", .count = 3}}));
        QCOMPARE(item(), (Item{Lane::Actors, 2}));
        editor->document.showVariant({});
        editor->dragIn(lane(), {30, 50}, {30, 30});
        QCOMPARE(actors(), (std::vector<Actor>{{.clip = "ring"}, {.clip = "ship"}, {.clip = "shot"}}));
    }

    void aVariantsWeaponIsMarkedAndReset() {
        open(R"({"clip": "ship"})");
        editor->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor->choose("fires", "shot");
        addEmptyVariant(editor->document, "hard");
        editor->type("every", "250");
        QVERIFY(editor->find("everyVaried")->toolTip().contains("Original: 1"));
        editor->find<QAbstractButton>("everyVaried")->click();
        QCOMPARE(editor->document.project().find("ship")->spawns.at(0).every, 1000.0);
        editor->choose("fires", "ring");
        QVERIFY(editor->find("firesVaried")->toolTip().contains("Original: shot"));
        editor->clickOn("resetClip");
        QCOMPARE(editor->document.project().find("ship")->spawns.at(0).clip, "shot");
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
        editor->mouse(QTest::MouseDClick, lane(), middleOf(0));
        const QSize size = editor->window.stage().size();
        editor->clickOn("crumb-fight");
        editor->clickOn("crumb-ship");
        QCOMPARE(editor->window.stage().size(), size);
    }

    void manyRowsScroll() {
        open(QByteArrayList(30, R"({"clip": "ship"})").join(','));
        QWheelEvent wheel({300, 30}, {}, {}, {0, -240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(lane(), &wheel);
        editor->mouse(QTest::MouseClick, lane(), {30, 10});
        QCOMPARE(item(), (Item{Lane::Actors, 4}));
        editor->key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(QRectF(lane()->rect()).contains(lane()->block(30)));
    }

    void anActorIsMovedAndMirroredOnTheStage() {
        open(R"({"clip": "ship"})");
        editor->drag({100, 100}, {500, 150});
        COMPARE_POINT(editor->bodiesAt(500).at(0).pose.position(), 550, 150, 0.01);
        editor->key(Qt::Key_Right, Qt::ShiftModifier);
        editor->click(*editor->window.stage().tools().actors.mirrorButton());
        COMPARE_POINT(editor->bodiesAt(500).at(0).pose.position(), 1280 - 560, 150, 0.01);
        editor->key(Qt::Key_M);
        COMPARE_POINT(editor->bodiesAt(500).at(0).pose.position(), 560, 150, 0.01);
        editor->clickOn("mirror");
        COMPARE_POINT(editor->bodiesAt(500).at(0).pose.position(), 1280 - 560, 150, 0.01);
        QCOMPARE(editor->clipNames().size(), 4);
    }

    void aClickSelectsAnActorByItsRouteOrFromAPile() {
        open(R"({"clip": "ship", "t": 900}, {"clip": "ship", "t": 1000}, {"clip": "ship", "t": 1000, "y": 200})");
        editor->click({200, 300});
        QCOMPARE(item(), (Item{Lane::Actors, 2}));
        editor->click({600, 200});
        QCOMPARE(editor->document.selection(), Selection{.clip = "fight"});
        editor->click({100, 100});
        QCOMPARE(item(), (Item{Lane::Actors, 1}));
        editor->click({100, 100});
        QCOMPARE(item(), (Item{Lane::Actors, 0}));
    }

    void routesAreShownWhereTheyPlay() {
        for (const char* clip : {"ship", "shot", "ring", "phase"}) {
            open(QByteArray(R"({"mirror": true, "x": -300, "y": 40, "clip": "NAME"})").replace("NAME", clip), {},
                 R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ring", "x": 70, "mirror": true}]})");
            const std::vector<Route> routes =
                routesOf(actors()[0], editor->document.project(), editor->preview.scene().library());
            const std::vector<Body> bodies = editor->bodiesAt(routes.at(0).back().t);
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
        QCOMPARE(editor->baked().events[0].t, 1500.0);
        QCOMPARE(editor->baked().events[1].t, 5000.0);
        editor->type("duration", "1000");
        QCOMPARE(editor->baked().events[0].t, 1000.0);
        editor->type("duration", "0");
        QCOMPARE(editor->baked().events[0].t, 1500.0);
        editor->document.selectClip("ship");
        editor->type("speed", "50");
        editor->document.selectClip("fight");
        QCOMPARE(editor->baked().events[0].t, 1500.0);
        QCOMPARE(editor->baked().events[1].t, 7000.0);
    }

    void anActorIsArmedInOneStep() {
        open(R"({"clip": "ship"})");
        editor->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor->choose("fires", "New: Single shot");
        QCOMPARE(undoSteps(), 1);
        // It leaves at 300 ms, at 180 px/s.
        const Vec2 muzzle{130, 100}, expected = muzzle + unitAt(angleOf(Vec2{640, 612} - muzzle)) * 90;
        COMPARE_POINT(bodiesOf("bullet", 800).at(0).pose.position(), expected.x, expected.y, 0.01);
        editor->type("every", "500");
        QCOMPARE(bodiesOf("bullet", 1400).size(), 3U);
        editor->choose("fires", "ring");
        QCOMPARE(bodiesOf("shot", 400).size(), 4U);
        editor->choose("fires", "Nothing");
        QVERIFY(editor->document.project().find("ship")->spawns.empty());
    }

    void anEndlessVolleyDoesNotPileUpOnABossThatLoops() {
        open(R"({"clip": "boss", "until": 9000})", {}, R"(,
            {"name": "boss", "kind": "trajectory", "after": "loop", "duration": 1680, "nodes": [{"x": 600, "y": 300}]},
            {"name": "endless", "kind": "volley", "clip": "shot", "after": "loop"})");
        editor->mouse(QTest::MouseClick, lane(), middleOf(0));
        editor->choose("fires", "endless");
        QVERIFY(editor->notice().contains("never ends"));
        editor->choose("fires", "New: Spiral");
        // Three arms, every 70 ms.
        QCOMPARE(std::ranges::count_if(bodiesOf("bullet", 8030), [](const Body& body) { return body.age < 700; }), 30);
    }

    void theInspectorHasOnlyWhatMatters() {
        open(R"({"clip": "ship"})");
        for (const char* field : {"sprite", "size", "after", "life", "fit", "homing", "from", "count", "addToClip"})
            QVERIFY2(!editor->find(field)->isVisible(), field);
        editor->choose("addActor", "ring");
        QCOMPARE(actors().at(1).t, 2000.0);
        editor->clickOn("loops");
        COMPARE_POINT(bodiesOf("ship", 3500).at(0).pose.position(), 150, 100, 0.01);
    }

    void stepsAndBlendsTakeNoEncounter() {
        open("");
        editor->trigger("newStoryboard");
        QVERIFY(editor->clip().as<Storyboard>()->steps.empty());
        QVERIFY(!drop({"fight"}, editor->find("stepsLane"), {300, 20}));
        QCOMPARE(editor->find<QComboBox>("addStep")->findText("fight"), -1);
        editor->choose("addStep", "ship");
        QCOMPARE(editor->find<QComboBox>("stack")->findText("fight"), -1);
        editor->trigger("newBlend");
        QCOMPARE(editor->find<QComboBox>("addPart")->findText("fight"), -1);
    }

    void aStoryboardThatParksItsBossPointsToAnEncounter() {
        open("", {}, R"(, {"name": "level", "kind": "storyboard", "events": [{"at": 0.5, "name": "boss"}],
                          "steps": [{"clips": ["ring"], "repeat": 2}, {"clips": ["ship"]}]})");
        editor->document.selectClip("level");
        editor->settle();
        editor->clickOn("encounterFromStepsButton");
        QVERIFY(editor->clip().as<Encounter>());
        QVERIFY(!editor->find("encounterFromStepsButton")->isVisible());
        QCOMPARE(editor->baked().events.at(0).t, 2000.0);
        QCOMPARE(bodiesOf("shot", 1100).size(), 4U);
        QVERIFY(bodiesOf("ship", 1900).empty());
        COMPARE_POINT(bodiesOf("ship", 2500).at(0).pose.position(), 150, 100, 0.01);
    }
};

ARCSKETCH_TEST(EncounterTest)
#include "encounter_test.moc"
