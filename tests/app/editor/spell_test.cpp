#include "core/edits/colour_edits.h"
#include "core/edits/trail_edits.h"
#include "tests/app/editor/editor.h"
#include "tests/app/editor/tiles.h"
#include "tests/support/errors.h"

#include <QToolButton>

using namespace arcsketch;
using namespace arcsketch::test;

class SpellTest : public QObject {
    Q_OBJECT
    static constexpr Tint green{0x66 / 255.0, 0xe6 / 255.0, 0x80 / 255.0};
    std::unique_ptr<Editor> editor_;

    bool isShown(const QString& name) const { return editor_->find(name)->isVisible(); }
    Trail trail() const { return editor_->document.project().find("shot")->trail.value_or(Trail()); }

    Ribbons ribbonsAt(double time) {
        std::vector<Body> bodies;
        Ribbons ribbons;
        editor_->settle();
        editor_->preview.scene().bodiesAt(time, bodies, ribbons);
        return ribbons;
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(R"({"x": 100, "y": 200}, {"x": 500, "y": 200})");
    }
    void cleanup() { editor_.reset(); }

    void aTrailComesWithItsTileAndGoesWithItsCross() {
        QVERIFY(!isShown("trailColour"));
        clickTile(*editor_, "trail-glow");
        QCOMPARE(editor_->document.history().undoText(), "Add trail");
        QVERIFY(isShown("trailColour") && isShown("length"));
        for (const char* name : {"jag", "weave", "moteSpacing", "flow", "strands", "endColor", "sweep", "warning"})
            QVERIFY2(!isShown(name), name);
        editor_->type("length", "500");
        COMPARE_POINT(ribbonsAt(750).points.at(0), 200, 200, 0.01);
        editor_->clickOn("removeTrailButton");
        QVERIFY(!editor_->clip().trail && !isShown("trailColour"));
    }

    void eachPresetHasItsOwnPicture() {
        clickTile(*editor_, "trail-glow");
        QList<QImage> pictures;
        for (const auto* tile : editor_->window.findChildren<QToolButton*>(QRegularExpression("^trail-.*Tile$"))) {
            const QImage picture = tile->icon().pixmap(tile->iconSize()).toImage();
            QVERIFY(!picture.isNull() && !pictures.contains(picture));
            pictures << picture;
        }
        QCOMPARE(pictures.size(), 10);
    }

    void aFieldThatIsUsedStaysOnShow() {
        editor_->trigger("trail-glow");
        editor_->clickOn("moreOfTrailButton");
        editor_->type("jag", "12");
        editor_->trigger("moreOfTrail");
        QVERIFY(isShown("jag") && isShown("strands") && !isShown("weave"));
        editor_->type("jag", "0");
        QVERIFY(isShown("jag") && !isShown("strands"));
    }

    void aColourAndItsOpacityAreSetApart() {
        editor_->trigger("trail-glow");
        editor_->trigger("moreOfTrail");
        editor_->type("endColorOpacity", "40");
        editor_->choose("endColorSwatch", "Green");
        QVERIFY(trail().endColor == Rgba(green.r, green.g, green.b, 102 / 255.0));
    }

    void aPlainColourIsOneSwatch() {
        editor_->choose("plainColour", "Green");
        COMPARE_NEAR(editor_->bodiesAt(500).at(0).pose.r, green.r, 0.001);
        QCOMPARE(editor_->clip().sprite, "rice");
        VERIFY_CONTAINS(editor_->notice(), "got the white sprite");
        editor_->choose("plainColour", "As it is");
        QVERIFY(editor_->clip().tracks.tint.empty());
        editor_->trigger("trail-laser"); // its size is keyed, so that row goes
        QVERIFY(!isShown("size") && isShown("plainColour"));
    }

    void aSweepIsDraggedAndItsBeamIsEditedThroughIt() {
        clickTile(*editor_, "trail-sweep");
        QCOMPARE(editor_->clip().name, "shot-sweep");
        editor_->drag(editor_->window.stage().tools().sweep.knob().value_or(Vec2()), {200, 100});
        QCOMPARE(editor_->document.history().undoText(), "Change sweep");
        QCOMPARE(sweepOf(editor_->clip()), -90);
        editor_->choose("trailColour", "Green");
        QVERIFY(!isShown("duration"));
        editor_->type("warning", "1s");
        QVERIFY(colourOf(*editor_->document.project().find("shot")) == green);
        COMPARE_POINT(ribbonsAt(990).points.back(), 100 + 400 / std::sqrt(2), 200 + 400 / std::sqrt(2), 0.5);
        editor_->clickOn("removeBeamButton");
        QCOMPARE(editor_->clipNames(), QStringList{"shot"});
        COMPARE_NEAR(editor_->baked().duration, 1000, 0.001);
    }

    void aDrainStaysOnBothCharacters() {
        editor_->load(R"({"name": "shot", "kind": "trajectory", "nodes": [{"x": 100, "y": 200}, {"x": 500, "y": 200}]},
                         {"name": "walk", "kind": "trajectory", "speed": 100, "nodes": [{"x": 500, "y": 50}, {"x": 500, "y": 350}]})");
        editor_->document.selectClip("shot");
        editor_->trigger("trail-drain");
        editor_->key(Qt::Key_P);
        editor_->choose("targetRule", "Follows \"walk\"");
        editor_->drag({100, 200}, {150, 100});
        const Ribbons ribbons = ribbonsAt(2000);
        COMPARE_POINT(ribbons.points.at(0), 150, 100, 0.01);
        COMPARE_POINT(ribbons.points.back(), 500, 250, 0.01);
    }
};

ARCSKETCH_TEST(SpellTest)
#include "spell_test.moc"
