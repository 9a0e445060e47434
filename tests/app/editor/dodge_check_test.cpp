#include "app/document/variant_commands.h"
#include "app/timeline/room_lane.h"
#include "tests/app/editor/editor.h"
#include "tests/support/errors.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Its bullets are 10 px apart, so a gap of n leaves 10 n - 8 px free. That lies at about x = 490.
QByteArray wall(int gap) {
    return R"({"name": "wall", "kind": "volley", "clip": "shot", "count": 140, "spread": 0, "width": 1390,
               "aim": "drawn", "gapAt": 0.61, "gap": )" +
           QByteArray::number(gap) + R"(},
              {"name": "shot", "kind": "trajectory", "fit": "turn", "after": "continue", "life": "stage",
               "nodes": [{"x": 640, "y": 100}, {"x": 640, "y": 300}]})";
}

struct Checker : Editor {
    explicit Checker(const QByteArray& clips) {
        load(clips);
        preview.transport().setSuspended(true);
    }

    /// Once the work is done.
    QString sentence() {
        if (!QTest::qWaitFor([this] { return !check.isBusy(); }, 120'000))
            qFatal("the check never ended");
        settle();
        return find<QLabel>("dodgeSentence")->text();
    }
    void setGap(int gap) {
        document.edit("edit", [gap](Project& project, Selection&) { project.edit("wall").as<Volley>()->gap = gap; });
    }

    DodgeCheck& check = workspace.dodge;
};

} // namespace

class DodgeCheckTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainShotHasNoButton() {
        Editor editor;
        QVERIFY(!editor.find("dodgeButton")->isVisible());
        editor.draw(linePoints({100, 100}, {400, 300}));
        QVERIFY(!editor.find("dodgeButton")->isVisible() && !editor.find("dodgeBar")->isVisible());
    }

    void oneClickGivesTheSentenceTheGhostAndTheMap() {
        Checker editor(wall(4));
        editor.clickOn("dodgeButton");
        VERIFY_CONTAINS(editor.sentence(), "Dodgeable, with 16 px to spare at 1.");
        VERIFY_CONTAINS(editor.find<QLabel>("dodgeNote")->text(), "Standing still beats it");
        QCOMPARE(editor.preview.mode(), Mode::Playtest);
        QVERIFY(editor.preview.playtest().isGhost() && editor.preview.transport().isPlaying());

        auto* room = editor.find<RoomLane>("roomLane");
        editor.mouse(QTest::MouseClick, room, room->markOf({}));
        QCOMPARE(editor.preview.transport().time(), editor.check.answer().result->tightest.time);
        COMPARE_NEAR(editor.preview.target().x, 490, 10);

        editor.showActualSize();
        const auto greenAboveTheWall = [&] {
            const QPoint point = editor.window.stage().view().toScreen({333, 77}).toPoint();
            return qGreen(editor.window.stage().grab().toImage().pixel(point));
        };
        const int withMap = greenAboveTheWall();
        editor.clickOn("safeSpotsButton");
        QVERIFY(withMap > greenAboveTheWall() + 30);
    }

    void anImpossibleOneStopsWhereTheWayIsShut() {
        Checker editor(wall(0));
        editor.key(Qt::Key_F6);
        QCOMPARE(editor.sentence(), "Impossible: every way is shut by 1.5 s");
        QVERIFY(!editor.preview.transport().isPlaying());
        COMPARE_NEAR(editor.preview.transport().time(), (720 - 7.5 - 100) / 0.4, 20);
        QVERIFY(!editor.check.answer().result->walls.empty());
        VERIFY_CONTAINS(editor.find<QLabel>("dodgeNote")->text(), "At 240 px/s", "over 6 px wide");
        editor.key(Qt::Key_R);
        QVERIFY(editor.preview.playtest().hasTake() && editor.preview.transport().isPlaying());
    }

    void itRunsAgainAfterAnEditAndLeavesTheModeAlone() {
        Checker editor(wall(4));
        editor.key(Qt::Key_F6);
        editor.sentence();
        editor.key(Qt::Key_Escape);
        editor.document.selectClip("shot"); // the wall stays the one that is checked
        editor.setGap(2);
        QVERIFY(!editor.check.answer().isCurrent && editor.check.answer().result);
        VERIFY_CONTAINS(editor.sentence(), "with 6 px");
        QCOMPARE(editor.preview.mode(), Mode::Edit);

        const auto before = editor.check.answer().result;
        editor.document.edit("edit", [](Project& project, Selection&) { project.edit("shot").hidden = true; });
        editor.sentence();
        QCOMPARE(editor.check.answer().result, before);
    }

    void renamingKeepsThePlayheadAndEscapeTakesTheTypingBack() {
        Checker editor(wall(4));
        editor.key(Qt::Key_F6);
        editor.sentence();
        editor.preview.transport().setPlaying(false);
        editor.preview.transport().seek(900);
        editor.type("ownName", "gate");
        editor.sentence();
        QCOMPARE(editor.preview.transport().time(), 900);

        editor.clickOn("ownName");
        QTest::keyClicks(QApplication::focusWidget(), "wasd");
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.clip().name, "gate");
        QCOMPARE(editor.notice(), "");
        QVERIFY(editor.preview.playtest().isGhost());
    }

    void variantsAreCompared() {
        Checker editor(wall(4));
        addEmptyVariant(editor.document, "hard");
        editor.setGap(0);
        editor.document.showVariant({});
        editor.key(Qt::Key_F6);
        editor.clickOn("compareVariantsButton");
        editor.sentence();
        QCOMPARE(editor.check.variants(), (QStringList{"", "hard"}));
        QCOMPARE(editor.check.answerOf({}).result->verdict, Verdict::Dodgeable);
        QCOMPARE(editor.check.answerOf("hard").result->verdict, Verdict::Impossible);
        auto* room = editor.find<RoomLane>("roomLane");
        editor.mouse(QTest::MouseClick, room, {30, room->height() * 0.75});
        QCOMPARE(editor.document.project().shownVariant, "hard");
        VERIFY_CONTAINS(editor.sentence(), "Impossible");
    }

    void theTimelineGetsItsHeightBack() {
        Checker editor(wall(4));
        const QWidget* timeline = editor.find("timelineDock");
        const int before = timeline->height();
        editor.key(Qt::Key_F6);
        editor.sentence();
        editor.trigger("editMode");
        QTRY_VERIFY(timeline->height() > before);
        editor.clickOn("closeDodgeButton");
        QTRY_COMPARE(timeline->height(), before);
    }

    void theWanderingGapIsTheOnlyWayThrough() {
        Checker editor(
            R"({"name": "shot", "kind": "trajectory", "nodes": [{"x": 640, "y": 0}, {"x": 640, "y": 200}]})");
        editor.trigger("volley-gap-wall");
        editor.type("gap", "0");
        editor.type("width", "1280"); // from edge to edge
        editor.key(Qt::Key_F6);
        VERIFY_CONTAINS(editor.sentence(), "Impossible");
    }

    void closingCancelsIt() {
        Checker editor(wall(4));
        editor.check.open();
        QVERIFY(editor.check.isBusy());
        editor.find<QAbstractButton>("closeDodgeButton")->click();
        QTest::qWait(300);
        QVERIFY(!editor.check.isBusy() && !editor.check.answer().result && !editor.find("roomLane")->isVisible());
        QCOMPARE(editor.preview.mode(), Mode::Edit);
    }

    void aJobPastALimitSaysWhy() {
        Checker editor(R"({"name": "slow", "kind": "trajectory", "duration": 700000, "hitRadius": 5})");
        editor.key(Qt::Key_F6);
        VERIFY_CONTAINS(editor.sentence(), "It cannot be checked", "600 s at most");
    }
};

ARCSKETCH_TEST(DodgeCheckTest)
#include "dodge_check_test.moc"
