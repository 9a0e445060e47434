#include "app/timeline/marker_lane.h"
#include "app/timeline/speed_lane.h"
#include "app/widgets/bezier_editor.h"
#include "app/widgets/typed_number.h"
#include "tests/app/editor/editor.h"

#include <QColorDialog>
#include <QPushButton>

using namespace arcsketch;
using namespace arcsketch::test;

class TimelineTest : public QObject {
    Q_OBJECT

    static constexpr auto line = R"({"x": 100, "y": 200}, {"x": 500, "y": 200})"; // takes 1000 ms
    std::unique_ptr<Editor> editor_;

    Transport& transport() { return editor_->preview.transport(); }
    MarkerLane* lane(Lane which) { return editor_->find<MarkerLane>(QString("lane%1").arg(static_cast<int>(which))); }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(line);
    }
    void cleanup() { editor_.reset(); }

    void spacePlaysAndSpaceDragPans() {
        editor_->key(Qt::Key_Space);
        QVERIFY(transport().isPlaying());
        QTRY_VERIFY(transport().time() > 0);
        QTest::keyPress(editor_->window.windowHandle(), Qt::Key_Space);
        editor_->dragIn(&editor_->window.stage(), {300, 300}, {340, 330});
        QTest::keyRelease(editor_->window.windowHandle(), Qt::Key_Space);
        QCOMPARE(editor_->window.stage().view().toScreen({}), QPointF(60, 50));
        QVERIFY(transport().isPlaying());
        QCOMPARE(editor_->clipNames().size(), 1);
    }

    void theWheelZoomsAtThePointer() {
        const Viewport& view = editor_->window.stage().view();
        QWheelEvent wheel({320, 220}, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor_->window.stage(), &wheel);
        COMPARE_NEAR(view.zoom(), 1.44, 1e-9);
        COMPARE_POINT(view.toStage(QPointF(320, 220)), 300, 200, 1e-9);
    }

    void scrubsStepsAndLoops() {
        auto* ruler = editor_->find<LaneView>("ruler");
        editor_->dragIn(ruler, {ruler->xOfTime(100), 10}, {ruler->xOfTime(505), 10});
        QCOMPARE(transport().time(), 500.0); // the nearest frame
        editor_->key(Qt::Key_Period);
        editor_->key(Qt::Key_Period);
        editor_->key(Qt::Key_Comma);
        COMPARE_NEAR(transport().time(), 31 * 1000.0 / 60, 1e-9);

        editor_->key(Qt::Key_Home);
        editor_->trigger("speed0.5");
        transport().advance(600);
        QCOMPARE(transport().time(), 300.0);
        transport().advance(1400 + Transport::rest + 20);
        COMPARE_NEAR(transport().time(), 10, 1e-9);
        editor_->key(Qt::Key_L);
        transport().setPlaying(true);
        transport().advance(5000);
        QVERIFY(!transport().isPlaying());
        QCOMPARE(transport().time(), 1000.0);
    }

    void everyMotionConvertsToKeyedUnchanged() {
        for (const char* motion : {"uniform", "accelerate", "decelerate", "eased"}) {
            editor_->clickOn(QString("motion-") + motion);
            const double duration = editor_->baked().duration, x = editor_->bodiesAt(duration * 0.3).at(0).pose.x;
            editor_->clickOn("motion-keyed");
            QCOMPARE(editor_->trajectory().motion, Motion::Keyed);
            COMPARE_NEAR(editor_->baked().duration, duration, 0.001);
            COMPARE_NEAR(editor_->bodiesAt(duration * 0.3).at(0).pose.x, x, 0.5);
        }
    }

    void stagesAreAddedAndDraggedOnTheGraph() {
        auto* graph = editor_->find<SpeedLane>("speedLane");
        editor_->mouse(QTest::MouseDClick, graph, {graph->xOfMoment(0.5), 20});
        QCOMPARE(editor_->trajectory().progress.size(), 3U);
        editor_->dragIn(graph, graph->positionOf(editor_->trajectory().progress[1]), graph->positionOf({0.25, 0.75}));
        COMPARE_NEAR(editor_->trajectory().progress[1].at, 0.25, 0.003);
        COMPARE_NEAR(editor_->trajectory().progress[1].value, 0.75, 0.02);
        editor_->type("keyValue", "80");
        editor_->type("at", "20");
        COMPARE_NEAR(editor_->bodiesAt(200).at(0).pose.x, 420, 0.25);
        editor_->key(Qt::Key_Delete);
        QCOMPARE(editor_->trajectory().progress.size(), 2U);
    }

    void addingAStageLeavesTheMotionAsItIs() {
        for (const QString& name : Easing::names().mid(2)) {
            editor_->loadPath(line, "\"motion\": \"eased\", \"easing\": \"" + name.toLatin1() + '"');
            transport().seek(300);
            editor_->key(Qt::Key_K);
            QCOMPARE(editor_->trajectory().progress.at(editor_->document.selection().item->index).at, 0.3);
            const double within = name.endsWith("Bounce") || name.endsWith("Circ") ? 0.03 : 0.006; // these have cusps
            for (int step = 0; step <= 50; ++step)
                COMPARE_NEAR(valueAt(editor_->trajectory().progress, step / 50.0, 0.0),
                             (*Easing::parse(name))(step / 50.0), within);
        }
    }

    void aHoldStandsStill() {
        transport().seek(400);
        editor_->trigger("addHold");
        COMPARE_NEAR(editor_->bodiesAt(410).at(0).pose.x, 260, 0.25);
        COMPARE_NEAR(editor_->bodiesAt(590).at(0).pose.x, 260, 0.25);
    }

    void easingsArePickedByPictureOrShapedByHandles() {
        editor_->clickOn("motion-eased");
        editor_->clickOn("easing");
        editor_->clickOn("outExpo");
        QCOMPARE(editor_->trajectory().easing.name(), "outExpo");
        editor_->clickOn("linear");
        auto* curve = editor_->window.findChild<BezierEditor*>();
        editor_->dragIn(curve, curve->handlePosition(0), {0, curve->height() / 2.0});
        QCOMPARE(editor_->trajectory().easing.name(), "cubic-bezier(0,0.5,0.67,0.67)");
        editor_->mouse(QTest::MousePress, curve, curve->handlePosition(1));
        editor_->mouse(QTest::MouseMove, curve, {20, 20});
        QVERIFY(editor_->trajectory().easing.handles()->at(3) > 1);
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseRelease, curve, {20, 20});
        QCOMPARE(editor_->trajectory().easing.name(), "cubic-bezier(0,0.5,0.67,0.67)");
    }

    void aShapeFadesAsItArrives() {
        transport().seek(500);
        editor_->trigger("addAlpha");
        MarkerLane* alpha = lane(Lane::Alpha);
        QVERIFY(alpha->isVisible());
        editor_->mouse(QTest::MouseDClick, alpha, {alpha->xOfMoment(1), 10});
        editor_->type("keyValue", "0");
        COMPARE_NEAR(editor_->bodiesAt(750).at(0).pose.alpha, 0.5, 0.005);
        editor_->dragIn(alpha, {alpha->xOfMoment(1), 10}, {alpha->xOfMoment(0.2), 10}); // past the other key
        COMPARE_NEAR(editor_->clip().tracks.alpha[0].at, 0.2, 0.003);
        QCOMPARE(editor_->clip().tracks.alpha[0].value, 0.0);
        QCOMPARE(editor_->document.selection().item, (Item{Lane::Alpha, 0}));
    }

    void sizeRotationAndTintKeysReachTheBullet() {
        editor_->trigger("addSize");
        editor_->type("keyValue", "250");
        editor_->trigger("addRotation");
        editor_->type("keyValue", "45");
        editor_->trigger("addTint");
        QTimer::singleShot(0, this, [] {
            auto* dialog = qobject_cast<QColorDialog*>(QApplication::activeModalWidget());
            dialog->setCurrentColor(QColor(255, 0, 51));
            dialog->accept();
        });
        editor_->find<QPushButton>("keyTint")->click();
        const Pose pose = editor_->bodiesAt(300).at(0).pose;
        QCOMPARE(pose.size, 2.5);
        QCOMPARE(pose.angle, 45.0);
        QCOMPARE(pose.b, 0.2);
    }

    void anEventFlashesWhereItFires() {
        transport().seek(250);
        editor_->key(Qt::Key_E);
        QTest::keyClicks(QApplication::focusWidget(), "whoosh");
        editor_->key(Qt::Key_Return);
        transport().seek(240);
        QVERIFY(editor_->preview.flashes().empty());
        transport().seek(300);
        QCOMPARE(editor_->preview.flashes().at(0).name(), "whoosh");
        COMPARE_POINT(editor_->preview.flashes().at(0).position, 200, 200, 0.001);
    }

    void everyEndingPlays() {
        const std::vector<std::pair<QString, double>> endings{
            {"Fly straight on", 600}, {"Loop", 200}, {"Repeat onwards", 600}, {"Back and forth", 400}};
        for (const auto& [ending, x] : endings) {
            editor_->choose("after", ending);
            COMPARE_NEAR(editor_->bodiesAt(1250).at(0).pose.x, x, 0.01);
        }
        editor_->choose("after", "Stop");
        editor_->type("life", "2000");
        COMPARE_NEAR(editor_->bodiesAt(1900).at(0).pose.x, 500, 0);
        editor_->trigger("lifeReset");
        QCOMPARE(editor_->baked().life, 1000.0);
    }

    void zeroSpeedIsExplainedAndNothingIsLost() {
        editor_->type("speed", "0");
        QVERIFY(editor_->document.baked().problem.contains("speed"));
        QVERIFY(editor_->answering({editor_->folder.filePath("out.json"), "OK"}, "export").contains("speed"));
        QVERIFY(!QFile::exists(editor_->folder.filePath("out.json")));
        editor_->type("speed", "200");
        QCOMPARE(editor_->baked().duration, 2000.0);
    }

    void escapeCancelsDraggingALabelAndNoOtherKeyCutsIn() {
        QWidget* label = editor_->find("speedLabel");
        editor_->mouse(QTest::MousePress, label, {10, 8});
        editor_->mouse(QTest::MouseMove, label, {42, 8});
        editor_->key(Qt::Key_Delete);
        QCOMPARE(editor_->trajectory().speed, 500.0);
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseMove, label, {60, 8});
        editor_->mouse(QTest::MouseRelease, label, {60, 8});
        QCOMPARE(editor_->trajectory().speed, 400.0);
        QCOMPARE(editor_->document.history().count(), 0);
        editor_->key(Qt::Key_Delete);
        QVERIFY(editor_->clipNames().isEmpty());
    }

    void aNumberFieldTakesSumsAndSecondsAndStaysInRange() {
        const std::vector<std::pair<QString, double>> typed{{"250", 250},
                                                            {"200*2 + 50", 450},
                                                            {"900/3-2*25", 250},
                                                            {"1.5s", 1500},
                                                            {"700ms", 700},
                                                            {"1000/3", 333.333},
                                                            {"fast", 333.333},
                                                            {"1/0", 333.333},
                                                            {"\b", 0},
                                                            {"1,5", 1.5},
                                                            {"1,500", 1500},
                                                            {"500+1s", 1500},
                                                            {"1 S + 600ms", 1600},
                                                            {"auto", 0},
                                                            {"99999999", 3'600'000},
                                                            {"-5", 0}};
        for (const auto& [text, duration] : typed) {
            editor_->type("duration", text);
            QCOMPARE(editor_->trajectory().duration, duration);
        }
    }

    void eitherDecimalMarkIsReadInAnyLocale() {
        for (const char* name : {"de_DE", "en_US", "fr_FR", "sv_SE", "ar_EG"}) {
            const QLocale locale(name);
            for (const QString& text : {QString("-301.5"), QString("-301,5"), locale.toString(-301.5)})
                QCOMPARE(typedNumber(text, "px", locale), -301.5);
            for (const char* text : {"1.250s", "1,250s"})
                QCOMPARE(typedNumber(text, "ms", locale), 1250);
        }
        QCOMPARE(typedNumber("12.500,5", "px", QLocale("de_DE")), 12500.5);
        QCOMPARE(typedNumber("0.125", "px", QLocale("de_DE")), 0.125);
        QVERIFY(!typedNumber("2s", "px", QLocale::c()) && !typedNumber("1.2.3", "px", QLocale::c()));
    }

    void commandsThatNeedAClosedPanelOpenIt() {
        for (const auto& [dock, key] : {std::pair{"inspectorDock", Qt::Key_E}, {"clipsDock", Qt::Key_F2}}) {
            editor_->find(dock)->hide();
            editor_->key(key);
            QVERIFY(editor_->find(dock)->isAncestorOf(QApplication::focusWidget()) && editor_->find(dock)->isVisible());
            editor_->key(Qt::Key_Return);
        }
    }

    void draggingALabelIsOneStep() {
        editor_->dragIn(editor_->find("speedLabel"), {10, 8}, {42, 8});
        QCOMPARE(editor_->trajectory().speed, 500.0);
        QCOMPARE(editor_->document.history().count(), 1);
    }
};

ARCSKETCH_TEST(TimelineTest)
#include "timeline_test.moc"
