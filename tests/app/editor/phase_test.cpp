#include "tests/app/editor/encounter_driver.h"

using namespace arcsketch;
using namespace arcsketch::test;

/// Encounters inside encounters, and routes that take over from each other.
class PhaseTest : public QObject, EncounterDriver {
    Q_OBJECT

private slots:
    void init() { editor = std::make_unique<Editor>(); }
    void cleanup() { editor.reset(); }

    void aPhaseOpensInPlaceOnTheFightsClock() {
        open(R"({"clip": "ship"}, {"clip": "phase", "t": 4000, "rate": 2})", {},
             R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ship", "t": 2000}]})");
        auto* ruler = editor->find<LaneView>("ruler");
        editor->mouse(QTest::MouseDClick, lane(), middleOf(1));
        QCOMPARE(editor->clip().name, "phase");
        QCOMPARE(editor->preview.played(), "fight");
        QCOMPARE(editor->preview.playhead(), 4000.0);
        QVERIFY(!editor->find("ownRuler")->isVisible());
        COMPARE_NEAR(lane()->block(0).left(), ruler->xOfTime(5000), 1e-6);
        COMPARE_NEAR(lane()->block(0).right(), ruler->xOfTime(6000), 1e-6);

        dragBy(middleOf(0), 1000);
        QCOMPARE(editor->document.content<Encounter>()->actors.at(0).t, 3000.0);
        editor->mouse(QTest::MouseClick, lane(), {ruler->xOfTime(4500), 60});
        COMPARE_NEAR(editor->preview.playhead(), 4500, 17);
        scrubTo(4500);
        editor->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor->document.content<Encounter>()->actors.at(1).t, 1000.0);
        editor->trigger("addEvent");
        QCOMPARE(editor->baked().events.at(0).t, 1000.0);
        editor->clickOn("crumb-fight");
        COMPARE_NEAR(lane()->block(1).left(), ruler->xOfTime(4000), 1e-6);
    }

    void aPhaseThatIsPlayedAgainShowsThePassAtThePlayhead() {
        open(
            R"({"clip": "phase", "until": 4000}, {"clip": "phase", "t": 1000, "until": 500}, {"clip": "phase", "t": 5000, "count": 2, "interval": 1000, "until": 500})",
            {}, R"(, {"name": "phase", "kind": "encounter", "after": "loop", "actors": [{"clip": "ship"}]})");
        auto* ruler = editor->find<LaneView>("ruler");
        editor->mouse(QTest::MouseDClick, lane(), middleOf(1));
        COMPARE_NEAR(lane()->block(0).left(), ruler->xOfTime(1000), 1e-6);
        for (const auto& [playhead, start] : {std::pair(500, 0), {3000, 2000}, {5200, 5000}, {6200, 6000}}) {
            scrubTo(playhead);
            COMPARE_NEAR(lane()->block(0).left(), ruler->xOfTime(start), 1e-6);
        }
    }

    void aStrokeOutsideItsPhaseIsNotLostFromSight() {
        open(R"({"clip": "phase", "t": 2000, "until": 1000})", {},
             R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ship"}]})");
        editor->mouse(QTest::MouseDClick, lane(), middleOf(0));
        scrubTo(500);
        editor->draw(linePoints({500, 100}, {500, 300}));
        QCOMPARE(editor->preview.playhead(), 2000.0);
        QCOMPARE(editor->notice(), "");
        scrubTo(3500);
        editor->draw(linePoints({400, 100}, {400, 300}));
        QVERIFY(editor->notice().contains("is ended at 3.0 s"));
    }

    void leavingAPhaseShowsItsRow() {
        open(QByteArrayList(20, R"({"clip": "ship"})").join(',') + R"(, {"clip": "phase"})",
             R"(, "events": [{"at": 1, "name": "won"}])",
             R"(, {"name": "phase", "kind": "encounter", "actors": [{"clip": "ship"}]})");
        editor->document.selectItem(Item{Lane::Actors, 20});
        editor->trigger("openActor");
        editor->clickOn("crumb-fight");
        QVERIFY(QRectF(lane()->rect()).contains(lane()->block(20)));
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
        editor->mouse(QTest::MouseClick, lane(), {30, 10});
        editor->trigger("drawNext");
        editor->draw(linePoints({100, 100}, {100, 300})); // from an actor's dot, which it does not grab
        QCOMPARE(undoSteps(), 1);
        QCOMPARE(actors().at(1).t, time);
        COMPARE_POINT(editor->bodiesAt(time - 0.01).at(0).pose.position(), place.x(), place.y(), 0.05);
        const std::vector<Body> after = editor->bodiesAt(time + 0.01);
        QCOMPARE(after.size(), 1U);
        COMPARE_POINT(after[0].pose.position(), place.x(), place.y(), 0.05);
    }

    void nothingFollowsAVolley() {
        open(R"({"clip": "ring"})");
        editor->mouse(QTest::MouseClick, lane(), {30, 10});
        editor->trigger("drawNext");
        QVERIFY(editor->notice().contains("no enemy"));
    }
};

ARCSKETCH_TEST(PhaseTest)
#include "phase_test.moc"
