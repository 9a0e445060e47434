#include "app/timeline/lane_view.h"
#include "tests/app/editor/editor.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// The target is at 640,612. The shot comes straight down at it and touches it after 1257.5 ms, and the other passes 14
/// px to its side.
QByteArray fight(const QByteArray& shotFields = {}) {
    return R"({"name": "fight", "kind": "encounter", "duration": 12000,
               "actors": [{"clip": "shot"}, {"clip": "shot", "x": 14, "t": 1000}, {"clip": "shot", "t": 7000}]},
              {"name": "boom", "kind": "trajectory", "duration": 300},
              {"name": "shot", "kind": "trajectory", "after": "continue", "life": "stage", "onHit": "boom",
               "nodes": [{"x": 640, "y": 100}, {"x": 640, "y": 300}])" +
           shotFields + "}";
}

/// Its clock moves only when it is told to.
struct Player : Editor {
    explicit Player(const QByteArray& clips, double start = 0) {
        load(clips);
        transport.setSuspended(true);
        transport.setPlaying(false);
        transport.seek(start);
        key(Qt::Key_F5);
    }

    void play(double ms) {
        for (int frame = 0; frame < ms / 10 && transport.isPlaying(); ++frame)
            transport.advance(10);
    }
    void hold(const std::vector<Qt::Key>& keys, double ms, Qt::KeyboardModifiers modifiers = {}) {
        for (const Qt::Key held : keys)
            QTest::keyPress(window.windowHandle(), held, modifiers);
        play(ms);
        for (const Qt::Key held : keys)
            QTest::keyRelease(window.windowHandle(), held, modifiers);
    }
    /// The clips of the bodies on the stage.
    QStringList shownAt(double time) {
        transport.seek(time);
        std::vector<Body> bodies;
        Ribbons ribbons;
        preview.bodies(bodies, ribbons);
        QStringList names;
        for (const Body& body : bodies)
            names << QString::fromStdString(body.clip->name);
        return names;
    }
    QString tally() const { return find<QLabel>("tally")->text().simplified(); }

    Transport& transport = preview.transport();
};

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void keysSteerAtTheTargetsSpeedWithinTheStage() {
        Player player(fight());
        QCOMPARE(player.preview.mode(), Mode::Playtest);
        player.hold({Qt::Key_Left}, 500);
        COMPARE_POINT(player.preview.target(), 520, 612, 1e-6);
        player.hold({Qt::Key_D, Qt::Key_W}, 250); // D is no longer the Draw tool
        COMPARE_POINT(player.preview.target(), 520 + 60 / std::sqrt(2), 612 - 60 / std::sqrt(2), 1e-6);
        const Vec2 before = player.preview.target();
        player.hold({Qt::Key_A}, 500, Qt::ShiftModifier);
        COMPARE_POINT(player.preview.target(), before.x - 48, before.y, 1e-6);
        player.hold({Qt::Key_S}, 2000);
        COMPARE_POINT(player.preview.target(), before.x - 48, 720, 1e-6);
        QCOMPARE(player.tally(), "Hits: 0 Near misses: 0");
        QCOMPARE(player.document.history().count(), 0);
        player.key(Qt::Key_Escape);
        QCOMPARE(player.preview.mode(), Mode::Edit);
    }

    void thePointerIsFollowedAtTheSameSpeed() {
        Player player(fight());
        player.mouse(QTest::MousePress, {640, 312});
        player.play(500);
        COMPARE_POINT(player.preview.target(), 640, 492, 0.5);
        player.mouse(QTest::MouseRelease, {640, 312});
        player.play(100);
        COMPARE_POINT(player.preview.target(), 640, 492, 0.5);
        player.clickOn("followsPointer");
        player.mouse(QTest::MouseMove, {400, 300});
        player.play(2000);
        COMPARE_POINT(player.preview.target(), 400, 300, 0.5);
    }

    void hitsEndTheBulletAndAreMarkedAndCanBeScrubbed() {
        Player player(fight());
        player.play(20'000);
        QVERIFY(!player.transport.isPlaying());
        COMPARE_NEAR(player.transport.time(), 12'000, 10);
        QCOMPARE(player.tally(), "Hits: 2 Near misses: 1");
        QCOMPARE(player.preview.playtest().marks().front().time, 1260);
        for (const double time : {8300, 1300, 8300}) // across a checkpoint, both ways
            QCOMPARE(player.shownAt(time), time > 5000 ? QStringList{"boom"} : (QStringList{"shot", "boom"}));
        QCOMPARE(player.shownAt(1200), (QStringList{"shot", "shot"}));

        auto* lane = player.find<LaneView>("hitsLane");
        player.mouse(QTest::MouseClick, lane, {lane->xOfTime(8260) + 4, 12});
        QCOMPARE(player.transport.time(), 8260);
    }

    void steeringTakesOverFromAReplay() {
        Player player(fight());
        player.play(9000);
        player.transport.setPlaying(false);
        player.transport.seek(6000);
        player.hold({Qt::Key_Right}, 3000);
        QCOMPARE(player.tally(), "Hits: 1 Near misses: 1");
        QCOMPARE(player.shownAt(8300), QStringList{"shot"});
    }

    void itStartsFromThePlayheadAndTriesAgainFromThere() {
        Player player(fight(), 3000);
        player.play(6000);
        QCOMPARE(player.tally(), "Hits: 1 Near misses: 0");
        player.play(20'000);
        player.key(Qt::Key_Space); // at the end, it replays the take
        QCOMPARE(player.transport.time(), 3000);
        player.play(500);
        player.key(Qt::Key_R);
        QCOMPARE(player.transport.time(), 3000);
        player.play(100);
        QCOMPARE(player.tally(), "Hits: 0 Near misses: 0");
        player.key(Qt::Key_Home);
        player.key(Qt::Key_R);
        QCOMPARE(player.preview.playtest().start(), 0);
    }

    void aMissileFollowsTheTarget() {
        Player player(fight(R"(, "seek": {"turnRate": 360})"));
        player.hold({Qt::Key_Left}, 800);
        player.play(900);
        QCOMPARE(player.tally(), "Hits: 1 Near misses: 0");
        QVERIFY(player.shownAt(player.preview.playtest().marks().front().time + 50).contains("boom"));
    }

    void aLaserHitsOnceItIsHarmfulAndStays() {
        Player player(R"({"name": "laser", "kind": "trajectory", "duration": 100, "life": 2000, "hitFrom": 1000,
                          "trail": {"beam": true, "hits": true, "width": 10, "endWidth": 10},
                          "nodes": [{"x": 0, "y": 612}, {"x": 1280, "y": 612}]})");
        player.play(1200);
        QCOMPARE(player.tally(), "Hits: 1 Near misses: 0");
        QCOMPARE(player.preview.playtest().marks().front().time, 1000);
        QCOMPARE(player.shownAt(1150), QStringList{"laser"});
    }

    void onlyAnEditOfWhatPlaysEndsTheTake() {
        Player player(fight() + R"(, {"name": "other", "kind": "trajectory", "duration": 300})");
        player.play(2000);
        const auto change = [&](const QString& name) {
            player.document.edit("edit", [&](Project& project, Selection&) { project.edit(name).hitFrom = 10; });
            player.settle();
        };
        change("other");
        QVERIFY(player.preview.playtest().hasTake());
        change("shot");
        QVERIFY(!player.preview.playtest().hasTake());
        QCOMPARE(player.transport.time(), 2000);
    }
};

ARCSKETCH_TEST(PlaytestTest)
#include "playtest_test.moc"
