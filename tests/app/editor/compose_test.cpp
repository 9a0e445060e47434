#include "app/document/clipboard.h"
#include "app/timeline/steps_lane.h"
#include "tests/app/editor/editor.h"

#include <QComboBox>
#include <QListWidget>
#include <QSlider>

using namespace arcsketch;
using namespace arcsketch::test;

class ComposeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    QStringList steps() const {
        QStringList list;
        for (const Step& step : editor_->document.content<Storyboard>()->steps)
            list << step.clips.join('+');
        return list;
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->load(R"({"name": "right", "kind": "trajectory", "nodes": [{"x": 100, "y": 100}, {"x": 500, "y": 100}]},
                         {"name": "down", "kind": "trajectory", "nodes": [{"x": 100, "y": 140}, {"x": 100, "y": 340}]})");
    }
    void cleanup() { editor_.reset(); }

    void aVolleyIsOneClick() {
        editor_->trigger("volley-ring");
        editor_->type("count", "4");
        const std::vector<Body> shots = editor_->bodiesAt(500);
        QCOMPARE(shots.size(), 4U);
        COMPARE_POINT(shots[1].pose, 100, 300, 0.01);
        editor_->trigger("volley-fan");
        editor_->type("count", "3");
        QCOMPARE(editor_->bodiesAt(500).size(), 12U);
    }

    void aStoryboardsEventStaysOnItsStep() {
        editor_->load(R"({"name": "boss", "kind": "storyboard", "steps": [{"clips": ["in"]}, {"clips": ["round"]}],
                          "events": [{"at": 0.625, "name": "fire"}, {"at": 1, "name": "end"}]},
                         {"name": "in", "kind": "trajectory", "duration": 1000},
                         {"name": "round", "kind": "trajectory", "duration": 1000})");
        const auto times = [this] {
            editor_->settle();
            const std::vector<BakedEvent>& events = editor_->document.baked("boss").clip->events;
            return QList<double>{events.at(0).t, events.at(1).t};
        };
        editor_->document.selectClip("in");
        editor_->type("duration", "3600000");
        QVERIFY(!editor_->document.baked("boss").clip);
        editor_->type("duration", "3000");
        QCOMPARE(times(), (QList<double>{3250, 4000}));
        editor_->document.selectClip("boss");
        moveInSteps(editor_->document, 1, 0, {0, true});
        QCOMPARE(times(), (QList<double>{250, 3000}));
        editor_->trigger("undo");
        moveInSteps(editor_->document, 1, 0, {0});
        QCOMPARE(times(), (QList<double>{250, 4000}));
        editor_->trigger("undo");
        editor_->document.select({.clip = "boss", .item = Item{Lane::Steps, 1}});
        editor_->clickOn("forever");
        QCOMPARE(times(), (QList<double>{4250, 5000})); // in the pass that repeats
        editor_->type("rate", "2");
        QCOMPARE(times(), (QList<double>{3625, 4000}));
    }

    void aBossAimsTheVolleyThatItSpawns() {
        editor_->trigger("volley-fan");
        editor_->document.selectClip("down");
        editor_->trigger("newStoryboard");
        editor_->trigger("addSpawn");
        QCOMPARE(editor_->clip().spawns.at(0).aim, SpawnAim::Drawn);
        editor_->choose("clip", "fan");
        QCOMPARE(editor_->clip().spawns.at(0).aim, SpawnAim::Root);
    }

    void aLargeRingShowsRoutesAllTheWayRound() {
        editor_->trigger("volley-ring");
        editor_->type("count", "640");
        const std::vector<Route> routes = editor_->preview.routes();
        QCOMPARE(routes.size(), 64U);
        COMPARE_POINT(boundsOf(routes).size(), 800, 800, 0.01);
    }

    void pastTheBodyLimitThePreviewSaysSo() {
        for (int depth = 0; depth < 2; ++depth) {
            editor_->trigger("volley-ring");
            editor_->type("count", "1000");
        }
        std::vector<Body> bodies;
        editor_->preview.transport().seek(100);
        Ribbons ribbons;
        QVERIFY(!editor_->preview.bodies(bodies, ribbons));
        const QImage top = editor_->window.stage().grab(QRect(0, 14, 700, 20)).toImage();
        int amber = 0;
        for (int x = 0; x < top.width(); ++x)
            amber += top.pixelColor(x, 10).red() > 150 ? 1 : 0;
        QVERIFY(amber > 20);
    }

    void aSpawnLaunchesAnImpactWhereItLands() {
        editor_->loadPath(R"({"x": 100, "y": 100}, {"x": 500, "y": 100})");
        editor_->preview.transport().seek(1000);
        editor_->trigger("addSpawn");
        const Body blast = editor_->bodiesAt(1200).at(0);
        QCOMPARE(blast.clip->sprite, "explosion");
        COMPARE_POINT(blast.pose, 500, 100, 0.001);
    }

    void stepsAreDroppedReorderedStackedAndFaded() {
        editor_->trigger("newStoryboard");
        auto* lane = editor_->find<StepsLane>("stepsLane");
        QVERIFY(!dropOn(lane, {300, 20}, *clipDrag({"storyboard"})));
        QVERIFY(dropOn(lane, {lane->width() - 20, 20}, *clipDrag({"down"})));
        QCOMPARE(steps(), QStringList({"right", "down"}));
        COMPARE_POINT(editor_->bodiesAt(1500).at(0).pose, 500, 300, 0.01);

        editor_->dragIn(lane, lane->blocks()[1].center(), lane->blocks()[0].bottomLeft() + QPointF(5, -5));
        QCOMPARE(steps(), QStringList({"down", "right"}));
        editor_->dragIn(lane, lane->fadeKnob(1), lane->fadeKnob(1) + QPointF(lane->xOfTime(300) - lane->xOfTime(0), 0));
        QCOMPARE(editor_->document.content<Storyboard>()->steps[1].fade, 300.0);

        editor_->dragIn(lane, lane->blocks()[1].center(), lane->blocks()[0].center());
        QCOMPARE(steps(), QStringList{"down+right"});
        const QRectF block = lane->blocks()[0];
        editor_->dragIn(lane, block.center() - QPointF(0, 8), block.bottomRight() - QPointF(5, 5));
        QCOMPARE(steps(), QStringList({"right", "down"}));
    }

    void anEndlessStepStaysLast() {
        editor_->trigger("newStoryboard");
        editor_->choose("addStep", "down");
        editor_->clickOn("forever");
        QCOMPARE(editor_->baked().after, After::Chain);
        editor_->choose("addStep", "right");
        QCOMPARE(steps(), QStringList({"right", "right", "down"}));
        auto* lane = editor_->find<StepsLane>("stepsLane");
        editor_->dragIn(lane, lane->blocks()[0].center(), lane->blocks()[2].bottomRight() - QPointF(3, 3));
        QVERIFY(editor_->notice().contains("for ever"));
        QCOMPARE(editor_->baked().after, After::Chain);
    }

    void aBossTargetIsDraggedInEditMode() {
        editor_->trigger("newStoryboard");
        editor_->trigger("addSpawn");
        editor_->choose("aim", "Like its parent");
        editor_->drag({500, 100}, {300, 380});
        COMPARE_POINT(editor_->baked().to, 300, 380, 0);
        QCOMPARE(editor_->clipNames().size(), 3);
    }

    void aSpriteAddedToTheListLeavesTheClipsOwnAlone() {
        editor_->trigger("addSprite-orb");
        editor_->trigger("addSprite-flame");
        QCOMPARE(editor_->clip().sprite, "orb");
        editor_->clickOn("useSprite");
        QCOMPARE(editor_->clip().sprite, "flame");
        editor_->trigger("newEffect");
        QCOMPARE(editor_->clip().sprite, "flame");
        editor_->type("size", "50");
        QCOMPARE(editor_->bodiesAt(0).at(0).pose.size, 0.5);
    }

    void aWeightSliderReshapesTheBlendAsItMoves() {
        auto* list = editor_->find<QListWidget>("clipList");
        editor_->mouse(QTest::MouseClick, list->viewport(), list->visualItemRect(list->item(1)).center(),
                       Qt::ControlModifier);
        editor_->trigger("newBlend");
        COMPARE_POINT(editor_->baked().keys.back(), 300, 220, 0.001);
        auto* slider = editor_->find<QSlider>("weight1");
        editor_->mouse(QTest::MousePress, slider, {slider->width() / 2.0, 9});
        editor_->mouse(QTest::MouseMove, slider, {0, 9});
        COMPARE_POINT(editor_->baked().keys.back(), 500, 100, 0.001);
        editor_->mouse(QTest::MouseRelease, slider, {0, 9});
        QCOMPARE(editor_->document.history().count(), 2);

        editor_->mouse(QTest::MousePress, slider, {slider->width() / 2.0, 9});
        QVERIFY(slider->value() > 0);
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseMove, slider, {slider->width() - 2.0, 9});
        editor_->mouse(QTest::MouseRelease, slider, {slider->width() - 2.0, 9});
        QCOMPARE(slider->value(), 0);
        COMPARE_POINT(editor_->baked().keys.back(), 500, 100, 0.001);
        QCOMPARE(editor_->document.history().count(), 2);
    }

    void renamingFollowsDeletingSaysWhereAndNoCycleIsOffered() {
        editor_->trigger("newStoryboard");
        editor_->trigger("volley-fan");
        editor_->document.selectClip("storyboard");
        QCOMPARE(editor_->find<QComboBox>("addStep")->findText("fan"), -1);
        editor_->document.selectClip("right");
        editor_->type("ownName", "east");
        QVERIFY(editor_->answering({"Cancel"}, "delete").contains("used by: storyboard"));
        editor_->document.selectClip("storyboard");
        QCOMPARE(steps(), QStringList{"east"});
        editor_->document.editClip("cycle", [](Clip& clip, Selection&) { clip.spawns.push_back({0, "fan"}); });
        QVERIFY(editor_->clip().spawns.empty());
    }
};

ARCSKETCH_TEST(ComposeTest)
#include "compose_test.moc"
