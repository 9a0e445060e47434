#include "app/document/shown_marks.h"
#include "app/timeline/ramps_lane.h"
#include "app/widgets/tint.h"
#include "core/edits/volley_presets.h"
#include "tests/app/editor/editor.h"
#include "tests/app/editor/tiles.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <iterator>

using namespace arcsketch;
using namespace arcsketch::test;

class PatternTest : public QObject {
    Q_OBJECT
    using Setting = VolleyTool::Setting;
    std::unique_ptr<Editor> editor_;

    const Volley& volley() const { return *editor_->document.content<Volley>(); }
    Vec2 knob(Setting setting) const { return editor_->window.stage().tools().volley.knob(setting).value(); }
    bool isShown(const QString& name) const { return editor_->find(name)->isVisible(); }

    void drawRectangle() {
        std::vector<Vec2> points;
        const std::vector<Vec2> corners{{200, 100}, {500, 100}, {500, 300}, {200, 300}, {200, 100}};
        for (std::size_t side = 0; side < 4; ++side)
            std::ranges::copy(linePoints(corners[side], corners[side + 1]), std::back_inserter(points));
        editor_->draw(points);
    }

    /// Each body lies on the edge of this box.
    void verifyRectangle(const std::vector<Body>& bodies, Vec2 centre, Vec2 halfSize) {
        QCOMPARE(bodies.size(), 48U);
        for (const Body& body : bodies) {
            const Vec2 away = body.pose.position() - centre;
            COMPARE_NEAR(std::max(std::abs(away.x) - halfSize.x, std::abs(away.y) - halfSize.y), 0, 2);
        }
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(R"({"x": 300, "y": 100}, {"x": 300, "y": 200})", R"("speed": 200)");
        editor_->document.edit("Target", [](Project& project, Selection&) { project.target = {.x = 600, .y = 350}; });
    }
    void cleanup() { editor_.reset(); }

    void aFreshStrokeShowsNoneOfIt() {
        for (const char* name : {"turnRate", "hitRadius", "addDatumButton", "leavesStage", "rampsLane"})
            QVERIFY2(!isShown(name), name);
        QVERIFY(!shownTarget(editor_->document));
    }

    void eachPresetHasItsOwnPictureAndIsOneStep() {
        clickTile(*editor_, "volley-layers");
        QCOMPARE(editor_->bodiesAt(200).size(), 48U);
        QList<QImage> pictures;
        for (const VolleyPreset& preset : volleyPresets()) {
            editor_->trigger("undo");
            QCOMPARE(editor_->clipNames(), QStringList{"shot"});
            QCOMPARE(editor_->clip().after, After::Stop);
            const auto* tile = editor_->find<QToolButton>("volley-" + preset.key + "Tile");
            const QImage picture = tile->icon().pixmap(tile->iconSize()).toImage();
            QVERIFY(!picture.isNull() && !pictures.contains(picture));
            pictures << picture;
            editor_->trigger("volley-" + preset.key);
            QVERIFY2(editor_->bodiesAt(400).size() >= 5, qPrintable(preset.key));
        }
    }

    void aPresetLeavesABulletThatIsInUseAlone() {
        editor_->trigger("volley-fan");
        editor_->document.selectClip("shot");
        const Clip before = editor_->clip();
        editor_->trigger("volley-shotgun");
        QVERIFY(*editor_->document.project().find("shot") == before);
    }

    void theTargetIsDraggedAndTheVolleyFollows() {
        editor_->trigger("volley-fan");
        editor_->choose("aim", "At the target");
        editor_->drag({600, 350}, {600, 100});
        QCOMPARE(editor_->document.history().undoText(), "Move target");
        COMPARE_POINT(editor_->bodiesAt(500).at(2).pose, 600, 100, 0.01);
        COMPARE_POINT(editor_->preview.routes().at(2).back(), 600, 100, 0.01);
        editor_->key(Qt::Key_P);
        COMPARE_POINT(editor_->preview.target(), 600, 100, 0);
    }

    void aSpiralIsTheSameWhereverTheTargetIs() {
        editor_->trigger("volley-spiral");
        const std::vector<Body> before = editor_->bodiesAt(700);
        editor_->key(Qt::Key_P);
        editor_->drag({300, 200}, {100, 50});
        COMPARE_POINT(editor_->preview.target(), 100, 50, 0);
        const std::vector<Body> after = editor_->bodiesAt(700);
        QCOMPARE(after.size(), before.size());
        for (std::size_t index = 0; index < after.size(); ++index)
            COMPARE_POINT(after[index].pose, before[index].pose.x, before[index].pose.y, 1e-6);
    }

    void aBossWithItsOwnTargetKeepsOneMarker() {
        editor_->load(
            R"({"name": "boss", "kind": "trajectory", "fit": "move", "to": [500, 300], "nodes": [{"x": 100, "y": 100}],
                          "spawns": [{"at": 0, "clip": "shot", "aim": "target"}]},
                         {"name": "shot", "kind": "trajectory", "nodes": [{"x": 0, "y": 0}, {"x": 100, "y": 0}]})");
        editor_->drag({500, 300}, {400, 350});
        QCOMPARE(editor_->clip().to, (Vec2{400, 350}));
        QVERIFY(editor_->document.project().target == Target());

        editor_->document.selectClip({});
        editor_->type("x", "600");
        editor_->type("y", "200");
        editor_->document.selectClip("boss");
        editor_->trigger("addSpawn");
        editor_->choose("aim", "At the target");
        editor_->drag({600, 200}, {550, 250});
        const std::vector<Body> bodies = editor_->bodiesAt(250);
        COMPARE_POINT(bodies.at(1).pose, 550, 250, 0.01);
        COMPARE_POINT(bodies.at(2).pose, 550, 250, 0.01);
    }

    void spreadWidthAndStartRadiusAreDragged() {
        editor_->trigger("volley-fan");
        const int steps = editor_->document.history().count();
        editor_->drag(knob(Setting::Spread), {200, 200});
        QCOMPARE(volley().spread, 90.0);
        editor_->drag(knob(Setting::Width), knob(Setting::Width) - Vec2{60, 0});
        QCOMPARE(volley().width, 120.0);
        editor_->drag(knob(Setting::StartRadius), knob(Setting::StartRadius) + Vec2{5, 40});
        QCOMPARE(volley().out, 40.0);
        COMPARE_POINT(editor_->preview.routes().at(2).front(), 300, 140, 0.01);
        editor_->drag(knob(Setting::Spread), {296, 20});
        QCOMPARE(volley().spread, 360.0);
        QCOMPARE(editor_->document.history().count(), steps + 4);

        editor_->mouse(QTest::MousePress, knob(Setting::StartRadius));
        editor_->mouse(QTest::MouseMove, {300, 20});
        QCOMPARE(volley().out, 0.0);
        editor_->key(Qt::Key_Escape);
        editor_->mouse(QTest::MouseRelease, {300, 20});
        QCOMPARE(volley().out, 40.0);
    }

    void aRampIsAddedSetAndRemovedLikeATrack() {
        editor_->trigger("volley-fan");
        editor_->trigger("addRamp-tint");
        editor_->choose("ramp-from", "Red");
        QCOMPARE(toColour(std::get<Tint>(volley().vary.at(0).from)).name(), "#ff5c5c");
        editor_->trigger("addRamp-size");
        editor_->type("ramp-to", "2");
        const std::vector<Body> bodies = editor_->bodiesAt(100);
        COMPARE_NEAR(bodies.front().pose.g, 0x5c / 255.0, 0.001);
        COMPARE_NEAR(bodies.back().pose.size, 2, 0.001);

        auto* lane = editor_->find<RampsLane>("rampsLane");
        editor_->mouse(QTest::MouseClick, lane, lane->block(0).center());
        editor_->key(Qt::Key_Delete);
        QCOMPARE(volley().vary.size(), 1U);
        QCOMPARE(volley().vary.front().field, RampField::Size);
        editor_->mouse(QTest::MouseClick, lane, lane->block(0).center());
        editor_->clickOn("removeRampButton");
        QVERIFY(volley().vary.empty() && !lane->isVisible());
    }

    void aDrawnRectangleFliesOutAsOneOrLeavesFromAlongIt() {
        clickTile(*editor_, "drawPattern");
        drawRectangle();
        QCOMPARE(editor_->clipNames(), QStringList({"shot", "burst", "shape"}));
        verifyRectangle(editor_->bodiesAt(500), {350, 200}, normalized({150, 100}) * 100);
        editor_->choose("shapeUse", "Leave from along it");
        verifyRectangle(editor_->bodiesAt(500), {350, 300}, {150, 100});
        editor_->draw(linePoints({20, 20}, {120, 20}));
        QVERIFY(editor_->clip().hasPath()); // the next stroke is a shot again
    }

    void aPatternBringsABulletAndAVolleyTakesAShape() {
        editor_->trigger("volley-ring");
        editor_->trigger("drawShape");
        drawRectangle();
        verifyRectangle(editor_->bodiesAt(500), {300, 100}, normalized({150, 100}) * 100);
        editor_->choose("shape", "None");
        QVERIFY(volley().shape.isEmpty());

        editor_->document.reset({});
        editor_->showActualSize();
        editor_->trigger("drawPattern");
        drawRectangle();
        QCOMPARE(editor_->clipNames(), QStringList({"bullet", "burst", "shape"}));
        QCOMPARE(editor_->document.history().count(), 1);
    }

    void aRingBrakesWaitsAndDivesOntoTheTarget() {
        editor_->trigger("addDive");
        editor_->trigger("volley-ring");
        editor_->type("count", "8");
        const std::vector<Body> resting = editor_->bodiesAt(1010), later = editor_->bodiesAt(1390),
                                diving = editor_->bodiesAt(2000);
        QCOMPARE(diving.size(), 8U);
        for (std::size_t index = 0; index < 8; ++index) {
            const Vec2 rest = resting[index].pose.position();
            COMPARE_NEAR(distance(rest, {300, 100}), 100, 0.25);
            COMPARE_POINT(later[index].pose, rest.x, rest.y, 0.25);
            const Vec2 stop = Vec2{300, 100} + unitAt(90 + 45.0 * static_cast<double>(index)) * 100;
            const Vec2 expected = stop + normalized(Vec2{600, 350} - stop) * (60 * 0.6 + 500 * 0.36 / 2);
            COMPARE_POINT(diving[index].pose, expected.x, expected.y, 0.3);
        }
    }

    void aMissileShowsWhereItGoesWithItsFlameBehindIt() {
        editor_->trigger("addSprite-missile");
        editor_->trigger("addSteering");
        editor_->trigger("addFlame");
        editor_->drag({600, 350}, {650, 150});
        const Route route = editor_->preview.routes().at(0);
        QVERIFY(distance(route.back().position(), {650, 150}) < 9.5); // the two hit radii
        const Key& halfway = route[route.size() / 2];
        const std::vector<Body> bodies = editor_->bodiesAt(halfway.t);
        COMPARE_POINT(bodies.at(0).pose, halfway.x, halfway.y, 0.01);
        const Vec2 tail = halfway.position() + unitAt(bodies[0].pose.angle) * editor_->clip().spawns.at(0).x;
        QVERIFY(editor_->clip().spawns.at(0).x < -15);
        COMPARE_POINT(bodies.at(1).pose, tail.x, tail.y, 0.01);

        editor_->clickOn("givesUp");
        editor_->type("end", "300");
        QCOMPARE(editor_->baked().seekEnd, 300.0);
        editor_->clickOn("removeSteeringButton");
        QVERIFY(!editor_->clip().seek && !isShown("turnRate") && !shownTarget(editor_->document));
    }

    void flyingStraightOnLeavesTheStage() {
        editor_->type("speed", "50");
        editor_->choose("after", "Fly straight on");
        QVERIFY(isShown("leavesStage") && !isShown("life"));
        COMPARE_NEAR(editor_->preview.scene().end(), (720 + 64 - 100) / 0.05, 0.01);
        editor_->choose("after", "Loop");
        QVERIFY(!editor_->clip().leavesStage && editor_->document.baked().problem.isEmpty());
        editor_->type("life", "900");
        editor_->choose("after", "Fly straight on");
        QCOMPARE(editor_->baked().life, 900.0);
    }

    void theHitRadiusFitsTheSpriteAndIsShownOnTheBullet() {
        QImage art(40, 40, QImage::Format_ARGB32);
        art.fill(Qt::transparent);
        QPainter(&art).fillRect(5, 10, 30, 20, Qt::blue);
        QVERIFY(art.save(editor_->folder.filePath("art.png")));
        editor_->drop({editor_->folder.filePath("art.png")});
        editor_->trigger("addHits");
        QCOMPARE(editor_->clip().hitRadius, 10.0);
        editor_->type("hitRadius", "40");
        const auto isRedAt = [this](Vec2 point) {
            editor_->bodiesAt(0);
            StageView& stage = editor_->window.stage();
            return stage.grab().toImage().pixelColor(stage.view().toScreen(point).toPoint()).red() > 120;
        };
        QVERIFY(isRedAt({340, 100}));
        editor_->clickOn("fitHitRadiusButton");
        QVERIFY(!isRedAt({340, 100}) && editor_->clip().hitRadius == 10.0);

        editor_->trigger("newEffect");
        const QString effect = editor_->clip().name;
        editor_->document.selectClip("shot");
        editor_->choose("onHit", effect);
        QCOMPARE(editor_->baked().onHit, effect.toStdString());
        editor_->clickOn("removeHitsButton");
        QVERIFY(editor_->baked().onHit.empty() && !isShown("hitRadius"));
    }

    void gameDataKeepsItsTypes() {
        editor_->trigger("addData");
        const QList<std::pair<QString, Datum>> cases{{"12.5", {"damage", 12.5}},
                                                     {"true", {"damage", true}},
                                                     {"nan", {"damage", QString("nan")}},
                                                     {"\"007\"", {"damage", QString("007")}}};
        for (const auto& [typed, datum] : cases) {
            editor_->type("datumValue0", typed);
            QVERIFY2(editor_->clip().data.at(0) == datum, qPrintable(typed));
            QCOMPARE(editor_->find<QLineEdit>("datumValue0")->text(), typed);
        }
        editor_->clickOn("addDatumButton");
        editor_->type("datumName1", "damage");
        QVERIFY(editor_->notice().contains("twice"));
        QCOMPARE(editor_->find<QLineEdit>("datumName1")->text(), "value2");
        editor_->trigger("removeDatum0");
        QCOMPARE(editor_->baked().data.at(0).name, "value2");
        editor_->clickOn("removeDataButton");
        QVERIFY(editor_->clip().data.empty() && !isShown("addDatumButton"));
    }

    void aSpawnSetsItsChildsSpeedSizeAndTint() {
        editor_->trigger("addSpawn");
        editor_->type("spawn-size", "3");
        editor_->type("spawn-rate", "2");
        editor_->choose("spawn-tint", "Red");
        const Body child = editor_->bodiesAt(100).at(1);
        QCOMPARE(child.pose.size, 3.0);
        COMPARE_NEAR(child.pose.b, 0x5c / 255.0, 0.001);
        QCOMPARE(editor_->bodiesAt(300).size(), 1U); // the explosion of 500 ms is over
    }
};

ARCSKETCH_TEST(PatternTest)
#include "pattern_test.moc"
