#include "app/document/clip_commands.h"
#include "tests/app/editor/editor.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <ranges>

using namespace arcsketch;
using namespace arcsketch::test;

class PreviewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    /// Lets an exact time pass, with the real clock stopped.
    void wait(double time) {
        editor_->preview.transport().setPlaying(false);
        editor_->preview.transport().advance(time);
    }
    double lastLaunch() const { return editor_->preview.shotTimes().back(); }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->load(
            R"({"name": "lob", "kind": "trajectory", "duration": 100000, "nodes": [{"x": 100, "y": 300, "out": [100, -200]}, {"x": 500, "y": 300, "in": [-100, -200]}]},
                         {"name": "down", "kind": "trajectory", "duration": 200000, "nodes": [{"x": 600, "y": 0}, {"x": 600, "y": 400}]})");
        editor_->key(Qt::Key_P);
    }
    void cleanup() { editor_.reset(); }

    void draggingTheCasterAndTargetAimsWithoutEditing() {
        editor_->drag({500, 300}, {200, 350});
        editor_->drag({100, 300}, {600, 350});
        COMPARE_POINT(editor_->bodiesAt(50'000).at(0).pose, 400, 200, 0.25); // upright, though fired left
        COMPARE_POINT(editor_->bodiesAt(100'000).at(0).pose, 200, 350, 0.001);
        QCOMPARE(editor_->document.history().count(), 0);
    }

    void aRenameKeepsTheTargetTheShotsAndThePlayhead() {
        editor_->choose("targetRule", "Follows \"down\"");
        editor_->click({300, 50});
        wait(50'000);
        const double time = editor_->preview.transport().time();
        const Vec2 target = editor_->preview.target();
        changeClipName(editor_->document, "down", "player");
        editor_->type("ownName", "rocket");
        for (const char* followed : {"player", "player", "down"}) {
            QCOMPARE(editor_->preview.followedClip(), followed);
            QCOMPARE(editor_->preview.transport().time(), time);
            QCOMPARE(editor_->preview.target(), target);
            QCOMPARE(editor_->bodiesAt(time).size(), 2U);
            editor_->trigger("undo");
        }
        deleteClips(editor_->document, {"down"});
        QCOMPARE(editor_->preview.targetRule(), TargetRule::Stays);
    }

    void eachClickFiresAtThePointer() {
        editor_->click({300, 50});
        const double fired = lastLaunch();
        wait(1000);
        editor_->click({700, 400});
        QCOMPARE(editor_->bodiesAt(50'000).size(), 3U);
        const std::vector<Body> bodies = editor_->bodiesAt(fired + 100'000);
        COMPARE_POINT(bodies.at(bodies.size() - 2).pose, 300, 50, 0.001);
        editor_->trigger("startOver");
        QCOMPARE(editor_->bodiesAt(50'000).size(), 1U);
    }

    void aHomingShotLandsOnThePointerAndScrubbingReplaysIt() {
        editor_->clickOn("homing");
        editor_->choose("targetRule", "Follows the pointer");
        std::vector<std::pair<double, Vec2>> seen;
        for (int step = 1; step <= 9; ++step) {
            wait(0);
            editor_->mouse(QTest::MouseMove, {500.0 + 10 * step, 300.0 - 20 * step});
            wait(10'000);
            const double now = editor_->preview.transport().time();
            seen.emplace_back(now, editor_->bodiesAt(now).at(0).pose.position());
        }
        COMPARE_POINT(editor_->bodiesAt(100'000).at(0).pose, 590, 120, 0.001);
        for (const auto& [time, position] : seen | std::views::reverse)
            COMPARE_POINT(editor_->bodiesAt(time).at(0).pose, position.x, position.y, 1e-9);
    }

    void aClickOnTheTargetFiresAtIt() {
        wait(1000);
        editor_->click({502, 301});
        QCOMPARE(editor_->preview.shotTimes().size(), 2U);
        COMPARE_POINT(editor_->bodiesAt(lastLaunch() + 100'000).back().pose, 500, 300, 0.001);
    }

    void aShotFiredAfterAPausedMoveHomesOnThePointer() {
        editor_->clickOn("homing");
        editor_->choose("targetRule", "Follows the pointer");
        wait(1000);
        editor_->mouse(QTest::MouseMove, {600, 100});
        editor_->click({600, 100});
        wait(1000);
        COMPARE_POINT(editor_->bodiesAt(lastLaunch() + 100'000).back().pose, 600, 100, 0.001);
    }

    void theTargetCanFollowAnotherClip() {
        editor_->clickOn("homing");
        editor_->choose("targetRule", "Follows \"down\"");
        COMPARE_POINT(editor_->bodiesAt(100'000).at(0).pose, 600, 200, 0.001);
    }

    void numberKeysCrossFadeWithoutAJump() {
        editor_->type("switchFade", "10000");
        wait(50'000);
        editor_->key(Qt::Key_2);
        const double switched = lastLaunch();
        const Vec2 before = editor_->bodiesAt(switched - 1).at(0).pose.position();
        QVERIFY(distance(editor_->bodiesAt(switched + 1).at(0).pose.position(), before) < 0.1);
        COMPARE_POINT(editor_->bodiesAt(switched + 10'000).at(0).pose, 600, 20, 0.001);
    }

    void theLinkSendsEditsAndPlaysWhatAGameAsks() {
        editor_->key(Qt::Key_P);
        editor_->window.link().listen(0);
        QTcpSocket game;
        game.connectToHost(QHostAddress::LocalHost, editor_->window.link().port());
        QTRY_VERIFY(game.canReadLine());
        QVERIFY(game.readLine().startsWith("clips {"));
        QVERIFY(editor_->find<QLabel>("linkStatus")->text().contains(QString::number(game.localPort())));
        editor_->type("duration", "4321");
        QTRY_VERIFY(game.canReadLine());
        QVERIFY(game.readLine().contains("4321"));

        game.write("animate down:10,20:10,220\n");
        QTRY_COMPARE(editor_->bodiesAt(0).size(), 2U);
        QTRY_VERIFY(editor_->bodiesAt(0).back().pose.y > 20.01); // in real time, while the playhead rests
        COMPARE_NEAR(editor_->bodiesAt(0).back().pose.x, 10, 0.001);
        QCOMPARE(editor_->preview.mode(), Mode::Edit);
    }

    void aPortInUseIsAClearMessage() {
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        const QString said = editor_->answering({"OK"}, [&] { editor_->window.link().listen(taken.serverPort()); });
        QVERIFY2(said.contains(QString::number(taken.serverPort())) && said.contains("use"), qPrintable(said));
        QVERIFY(!editor_->window.findChild<QAction*>("link")->isChecked());
    }
};

ARCSKETCH_TEST(PreviewTest)
#include "preview_test.moc"
