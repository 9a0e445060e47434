#include "tests/app/editor/editor.h"

using namespace arcsketch;
using namespace arcsketch::test;

/// Changes to a trajectory that come after other changes.
class RouteTest : public QObject {
    Q_OBJECT
    std::unique_ptr<Editor> editor_;

    double xAt(double time) { return editor_->bodiesAt(time).at(0).pose.x; }
    QString speedLabel() const { return editor_->find<QLabel>("speedLabel")->text(); }

    void drawWave() {
        editor_->trigger("shape-wave");
        editor_->drag({100, 250}, {500, 250});
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(R"({"x": 100, "y": 100}, {"x": 500, "y": 100})");
    }
    void cleanup() { editor_.reset(); }

    void aHoldAtTheEndIsAPauseAtTheEnd() {
        editor_->clickOn("motion-decelerate");
        editor_->type("speed", "0");
        editor_->preview.transport().seek(500);
        editor_->trigger("addEvent");
        editor_->preview.transport().seek(1000);
        editor_->trigger("addHold");
        COMPARE_NEAR(editor_->baked().duration, 1200, 0.001);
        COMPARE_NEAR(editor_->baked().events.at(0).t, 500, 0.001);
        for (int time = 0; time <= 1200; time += 100) {
            const double seconds = std::min(time, 1000) / 1000.0;
            COMPARE_NEAR(xAt(time), 100 + 800 * seconds - 400 * seconds * seconds, 0.25);
        }
    }

    void nothingHurriesAfterAHold() {
        editor_->preview.transport().seek(900);
        editor_->trigger("addHold");
        COMPARE_NEAR(xAt(900), 460, 0.25);
        COMPARE_NEAR(xAt(1100), 460, 0.25);
        COMPARE_NEAR(xAt(1150), 480, 0.25);
    }

    void aSpeedOfNothingBecomesTheAverage() {
        editor_->clickOn("motion-accelerate");
        editor_->type("speed", "0");
        editor_->type("acceleration", "200");
        for (const QStringList& motions : {QStringList{"uniform"}, {"eased"}, {"keyed", "uniform"}}) {
            for (const QString& motion : motions)
                editor_->clickOn("motion-" + motion);
            QCOMPARE(editor_->trajectory().speed, 200.0);
            COMPARE_NEAR(editor_->baked().duration, 2000, 0.001);
            editor_->document.editTrajectory("Again", [](Trajectory& it, Selection&) {
                it = {.path = it.path, .motion = Motion::Accelerate, .speed = 0, .acceleration = 200};
            });
        }
    }

    void theSpeedSaysWhichItIs() {
        QCOMPARE(speedLabel(), "Speed");
        editor_->clickOn("motion-decelerate");
        QCOMPARE(speedLabel(), "Final speed");
        editor_->clickOn("motion-accelerate");
        QCOMPARE(speedLabel(), "Starting speed");
    }

    void aShapeIsReshapedAfterItWasReversedFlippedOrMoved() {
        drawWave();
        editor_->trigger("reverse");
        editor_->type("wave1", "80");
        COMPARE_POINT(editor_->nodes().front().position, 500, 250, 0.001);
        COMPARE_NEAR(editor_->nodes().at(1).position.y, 330, 0.001);
        editor_->trigger("flipDown");
        editor_->window.stage().setFocus();
        editor_->key(Qt::Key_Down, Qt::ShiftModifier);
        editor_->type("wave1", "20");
        editor_->type("wave0", "1");
        QCOMPARE(editor_->nodes().size(), 4U);
        COMPARE_POINT(editor_->nodes().at(1).position, 400, 240, 0.001);
    }

    void aShapeWithEditedNodesSaysThatItStays() {
        drawWave();
        editor_->trigger("nextNode");
        editor_->window.stage().setFocus();
        editor_->key(Qt::Key_Down);
        editor_->trigger("shape-wave");
        const Path edited = editor_->trajectory().path;
        editor_->type("wave1", "80");
        QVERIFY(editor_->trajectory().path == edited && editor_->notice().contains("next shape"));
    }

    void aRouteFlipsAboutTheStagesCentreAndKeepsItsTarget() {
        editor_->loadPath(R"({"x": 100, "y": 100}, {"x": 500, "y": 200})", R"("fit": "move", "to": [300, 600])");
        editor_->key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        COMPARE_POINT(editor_->nodes().front().position, 1180, 100, 0);
        editor_->trigger("flipDownStage");
        COMPARE_POINT(editor_->nodes().back().position, 780, 520, 0);
        QCOMPARE(editor_->clip().to, (Vec2{300, 600}));
    }
};

ARCSKETCH_TEST(RouteTest)
#include "route_test.moc"
