#include "core/edits/volley_presets.h"
#include "tests/app/editor/editor.h"

#include <QComboBox>
#include <QMenu>

using namespace arcsketch;
using namespace arcsketch::test;

/// What the presets and the Add menu make of whatever was drawn, and what they say about it.
class PresetTest : public QObject {
    Q_OBJECT
    using Setting = VolleyTool::Setting;
    std::unique_ptr<Editor> editor_;

    const Volley& volley() const { return *editor_->document.content<Volley>(); }
    const Clip& clip(const QString& name) const { return *editor_->document.project().find(name); }
    bool isShown(const QString& name) const { return editor_->find(name)->isVisible(); }
    Vec2 knob(Setting setting) const { return editor_->window.stage().tools().volley.knob(setting).value(); }

    bool says(const QString& words) const {
        return std::ranges::any_of(editor_->window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }

    void loadArc() {
        editor_->loadPath(R"({"x": 100, "y": 400, "out": [100, -250]}, {"x": 500, "y": 300, "in": [-150, -150]})");
    }

    void verifyThreeRings() {
        const std::vector<Body> bodies = editor_->bodiesAt(1200);
        QCOMPARE(bodies.size(), 48U);
        for (std::size_t index = 0; index < bodies.size(); ++index)
            COMPARE_NEAR(distance(bodies[index].pose.position(), {300, 100}),
                         60 + 30.0 * static_cast<double>(index % 3), 0.3);
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(R"({"x": 300, "y": 100}, {"x": 300, "y": 200})", R"("speed": 200)");
    }
    void cleanup() { editor_.reset(); }

    void aDiveIsTheSameBulletThroughout() {
        editor_->trigger("addDive");
        editor_->trigger("addSprite-star");
        editor_->type("size", "250");
        editor_->choose("plainColour", "Red");
        editor_->choose("facing", "Spinning");
        for (const char* action : {"addHits", "addData", "trail-glow", "addFlame", "addImpact"})
            editor_->trigger(action);
        const Body waiting = editor_->bodiesAt(1300).at(0), diving = editor_->bodiesAt(1500).at(0);
        QCOMPARE(diving.clip->name, "shot-dive");
        QCOMPARE(diving.clip->sprite, "star");
        QCOMPARE(diving.pose.size, 2.5);
        QCOMPARE(diving.pose.g, waiting.pose.g);
        const Clip &shot = clip("shot"), &dive = clip("shot-dive");
        QVERIFY(dive.trail && dive.trail == shot.trail && dive.hitRadius == shot.hitRadius && dive.data == shot.data);
        QCOMPARE(dive.as<Trajectory>()->facing, Facing::Spin);
        QCOMPARE(dive.onHit, "impact");
        QCOMPARE(editor_->bodiesAt(1500).at(1).clip->name, "flame");
    }

    void aDiveKeepsWhatItWasGivenAndACopyGetsItsOwn() {
        editor_->trigger("addDive");
        editor_->document.selectClip("shot-dive");
        editor_->type("size", "50");
        editor_->document.selectClip("shot");
        editor_->type("size", "200");
        QCOMPARE(editor_->bodiesAt(1500).at(0).pose.size, 0.5);
        editor_->trigger("duplicate");
        editor_->trigger("addSprite-star");
        QCOMPARE(editor_->bodiesAt(1500).at(0).clip->sprite, "star");
        QCOMPARE(clip("shot-dive").sprite, "");
    }

    void aTintGetsABulletThatShowsIt() {
        for (const char* preset : {"volley-layers", "volley-stream"}) {
            editor_->trigger(preset);
            const Body first = editor_->bodiesAt(10).at(0);
            QCOMPARE(first.clip->sprite, "rice");
            COMPARE_NEAR(first.pose.r, coolTint.r, 0.001);
            QVERIFY(editor_->notice().contains("white sprite") && editor_->notice().contains("flies straight on"));
            editor_->trigger("undo");
        }
        editor_->trigger("volley-fan");
        editor_->trigger("volley-ring");
        editor_->trigger("addRamp-size");
        QCOMPARE(clip("shot").sprite, "");
        editor_->choose("field", "Tint");
        QCOMPARE(clip("shot").sprite, "rice");
    }

    void aBulletsOwnSpriteStays() {
        editor_->trigger("addSprite-star");
        editor_->trigger("volley-fan");
        editor_->trigger("addRamp-tint");
        QCOMPARE(clip("shot").sprite, "star");
        QCOMPARE(editor_->notice(), "");
    }

    void brakingLayersStopInThreeRings() {
        editor_->trigger("addDive");
        editor_->trigger("volley-layers");
        verifyThreeRings();
    }

    void soDoLayersWhoseBulletBrakesLater() {
        editor_->trigger("volley-layers");
        editor_->document.selectClip("shot");
        editor_->trigger("addDive");
        QVERIFY(editor_->notice().contains("varies reach"));
        editor_->document.selectClip("layers");
        verifyThreeRings();
    }

    void meteorsFallFromAboveTheStageWhateverWasDrawn() {
        for (const bool isArc : {false, true}) {
            if (isArc)
                loadArc();
            const Clip drawn = clip("shot");
            editor_->trigger("volley-rain");
            QVERIFY(editor_->notice().contains("shot-meteor") && clip("shot") == drawn);
            QCOMPARE(clip("shot-meteor").sprite, "fireball");
            editor_->document.edit("Target",
                                   [](Project& project, Selection&) { project.target = {.x = 600, .y = 720}; });
            editor_->settle();
            const std::vector<Route> routes = editor_->preview.routes();
            QCOMPARE(routes.size(), 40U);
            for (const Route& route : routes) {
                QVERIFY(route.front().y < -40);
                COMPARE_NEAR(angleOf(route.back().position() - route.front().position()), 75, 0.01);
                QVERIFY(distance(route.back().position(), {600, 720}) < std::hypot(260, 70) + 1);
            }
        }
    }

    void missilesWeaveFromAStraightStrokeToo() {
        editor_->trigger("volley-weave");
        QVERIFY(editor_->notice().contains("shot-curved"));
        const std::vector<Body> bodies = editor_->bodiesAt(190);
        QVERIFY((bodies.at(0).pose.x - 300) * (bodies.at(1).pose.x - 300) < -100);
        for (const Route& route : editor_->preview.routes())
            COMPARE_POINT(route.back(), 300, 200, 0.01);
        editor_->choose("clip", "shot");
        QVERIFY(says("is straight"));
        loadArc();
        editor_->trigger("volley-weave");
        QCOMPARE(volley().clip, "shot");
    }

    void anAimedArcLandsOnTheTarget() {
        loadArc();
        editor_->trigger("volley-stream");
        const Vec2 target = editor_->document.project().target.positionOn(editor_->document.project().stage);
        COMPARE_POINT(editor_->preview.routes().at(1).back(), target.x, target.y, 0.01);
    }

    void aHitLaunchesANewExplosion() {
        editor_->trigger("addHits");
        editor_->choose("onHit", "A new explosion");
        QCOMPARE(editor_->baked().onHit, "explosion");
        QCOMPARE(editor_->find<QComboBox>("onHit")->currentText(), "explosion");
        editor_->trigger("undo");
        QCOMPARE(editor_->clipNames(), QStringList{"shot"});
    }

    void whatWasAddedKeepsItsPlaceAndIsGreyedOut() {
        for (const char* name : {"addImpact", "addFlame", "addDive", "addSteering", "addHits", "addData"}) {
            const auto* action = editor_->window.findChild<QAction*>(name);
            QVERIFY2(action->isEnabled(), name);
            editor_->trigger(name);
            QVERIFY2(action->isVisible() && !action->isEnabled(), name);
            editor_->trigger("undo");
        }
    }

    void aVolleysAddMenuShowsNoTrails() {
        QWidget* tile = editor_->find("trail-glowTile");
        auto* menu = qobject_cast<QMenu*>(tile->window());
        for (const bool isVolley : {false, true, false}) {
            editor_->trigger(isVolley ? "volley-fan" : "undo");
            menu->popup({});
            QCOMPARE(tile->isVisible(), !isVolley);
            QCOMPARE(says("A ramp that varies"), isVolley);
            menu->close();
        }
    }

    void aVolleyShowsTheFieldsThatItUses() {
        editor_->trigger("volley-wall");
        QVERIFY(isShown("width"));
        for (const char* name : {"interval", "waveInterval", "out", "gap", "jitter", "bendFrom", "fit", "fromX"})
            QVERIFY2(!isShown(name), name);
        editor_->type("width", "0");
        editor_->type("waves", "2");
        QVERIFY(isShown("width") && isShown("waveInterval"));
        editor_->clickOn("moreOfVolleyButton");
        editor_->type("jitter", "5");
        editor_->choose("fit", "Stays as drawn");
        editor_->trigger("moreOfVolley");
        QVERIFY(isShown("jitter") && isShown("fit") && !isShown("gap"));
    }

    void noAimIsCutShort() {
        editor_->trigger("addSpawn");
        for (int pass = 0; pass < 2; ++pass) {
            const auto* box = editor_->find<QComboBox>("aim");
            QVERIFY(box->isVisible());
            for (int index = 0; index < box->count(); ++index)
                QVERIFY(box->fontMetrics().horizontalAdvance(box->itemText(index)) <=
                        box->fontMetrics().horizontalAdvance("At the target, once"));
            editor_->trigger("volley-fan");
        }
    }

    void spreadSaysWhyItCannotTurnAShot() {
        editor_->choose("fit", "Stays as drawn");
        editor_->trigger("volley-wall");
        QVERIFY(!says("Spread cannot turn it"));
        editor_->type("spread", "40");
        QVERIFY(says("Spread cannot turn it"));
    }

    void aKnobStaysUnderThePointerOnEitherSide() {
        editor_->trigger("volley-fan");
        const Vec2 right = Vec2{300, 100} + unitAt(45) * 84;
        editor_->drag(knob(Setting::Spread), right);
        QCOMPARE(volley().spread, 90.0);
        editor_->drag(right, {400, 100});
        QCOMPARE(volley().spread, 180.0);
        editor_->drag({328, 100}, {348, 100});
        QCOMPARE(volley().width, 40.0);
    }

    void aKnobsValueGoesWithThePointer() {
        editor_->trigger("volley-fan");
        StageView& stage = editor_->window.stage();
        const VolleyTool& tool = stage.tools().volley;
        editor_->drag(knob(Setting::Width), knob(Setting::Width) - Vec2{60, 0});
        QVERIFY(!tool.hint().isEmpty());
        editor_->trigger("undo");
        QCOMPARE(tool.hint(), "");
        editor_->mouse(QTest::MouseMove, knob(Setting::Width));
        QVERIFY(!tool.hint().isEmpty());
        editor_->mouse(QTest::MouseMove, editor_->find("inspectorDock"), {20, 20});
        QCOMPARE(tool.hint(), "");
    }

    void theWelcomeMakesWayForThePattern() {
        editor_->document.reset({});
        editor_->trigger("drawPattern");
        QVERIFY(!says("Drag anywhere"));
        editor_->key(Qt::Key_Escape);
        QVERIFY(says("Drag anywhere"));
    }
};

ARCSKETCH_TEST(PresetTest)
#include "preset_test.moc"
