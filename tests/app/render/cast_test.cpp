#include "app/render/pictures.h"
#include "core/playback/scene.h"
#include "tests/app/render/painting.h"

#include <QPainter>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr QRgb bare = 0xff14171d;
const Stage stage{.width = 200, .height = 100, .casterSprite = "figure", .targetSprite = "figure"};

/// The bullet is red and 4 px wide. A figure is 20 px wide, blue on its left and green on its right.
SpriteSet spritesWith(const SpriteStyle& style) {
    QImage figure = filled({20, 20}, blue);
    QPainter(&figure).fillRect(10, 0, 10, 20, QColor(green));
    QPainter(&figure).fillRect(0, 0, 20, 4, QColor(white));
    SpriteSet sprites = setOf({filled({4, 4}, red)});
    sprites.add(artOf({.name = "figure", .style = style}, std::make_shared<const Frames>(Frames{figure})));
    return sprites;
}

Library libraryOf(bool seeks = false) {
    const BakedClip shot{.name = "shot",
                         .sprite = "art",
                         .duration = 1000,
                         .life = 1000,
                         .from = {20, 50},
                         .to = {180, 50},
                         .keys = {{0, 20, 50}, {1000, 180, 50}},
                         .looks = {{}},
                         .seeks = seeks};
    return Library({.clips = {std::make_shared<BakedClip>(shot)}, .target = {100, 80}});
}

/// The left, right and top of a figure that stands there.
QList<QRgb> figureAt(const QImage& picture, int x, int y) {
    return {picture.pixel(x - 8, y), picture.pixel(x + 7, y), picture.pixel(x, y - 9)};
}

const QList<QRgb> asDrawn{blue, green, white}, mirrored{green, blue, white}, nobody{bare, bare, bare};

} // namespace

class CastTest : public QObject {
    Q_OBJECT
private slots:
    void withHeightSideOnFiguresStandOnTheGround() {
        BakedClip thrown = *libraryOf().clip("shot");
        thrown.heights = {{0, 40}};
        const Scene scene(Library({.clips = {std::make_shared<BakedClip>(thrown)}}), {{"shot"}});
        QCOMPARE(figureAt(renderStill({scene, spritesWith({.flip = true}), stage}, 500), 20, 42), asDrawn);
        QCOMPARE(figureAt(renderStill({scene, spritesWith({}), stage}, 500), 20, 50), asDrawn);
    }

    void sideOnFiguresFaceEachOtherUnderTheBullets() {
        const Scene scene(libraryOf(), {{"shot"}});
        const QImage picture = renderStill({scene, spritesWith({.flip = true}), stage}, 0);
        QCOMPARE(figureAt(picture, 20, 50), asDrawn);
        QCOMPARE(figureAt(picture, 180, 50), mirrored);
        QCOMPARE(picture.pixel(20, 50), red);

        const QImage facingLeft = renderStill({scene, spritesWith({.flip = true, .forward = 180}), stage}, 0);
        QCOMPARE(figureAt(facingLeft, 20, 50), mirrored);
        QCOMPARE(figureAt(facingLeft, 180, 50), asDrawn);
    }

    void otherArtStandsAsItIsDrawn() {
        const Scene scene(libraryOf(), {{"shot"}});
        QCOMPARE(figureAt(renderStill({scene, spritesWith({.forward = -90}), stage}, 0), 180, 50), asDrawn);
    }

    void theyTurnWhenTheTargetWalksPast() {
        const Scene scene(libraryOf(), {{"shot", 0, Aim{{100, 20}, {150, 70}}}}, TargetMotion::steady({-100, 0}));
        const QImage picture = renderStill({scene, spritesWith({.flip = true}), stage}, 1100);
        QCOMPARE(figureAt(picture, 100, 20), mirrored);
        QCOMPARE(figureAt(picture, 40, 70), asDrawn);
        QCOMPARE(figureAt(picture, 150, 70), nobody);
    }

    void aClipThatSteersHasTheProjectsTarget() {
        const Scene scene(libraryOf(true), {{"shot"}});
        const QImage picture = renderStill({scene, spritesWith({}), stage}, 0);
        QCOMPARE(figureAt(picture, 100, 80), asDrawn);
        QCOMPARE(figureAt(picture, 180, 50), nobody);
    }

    void theFloorCoversAnyStage() {
        const Scene scene(libraryOf(), {{"shot"}});
        Warnings warnings;
        const QImage picture = renderStill({scene, spritesWith({}), {2000, 1000, "builtin:floor"}, &warnings}, 0);
        QCOMPARE(warnings, Warnings());
        QVERIFY(qGray(picture.pixel(1200, 600)) > 2 * qGray(bare));
    }
};

ARCSKETCH_TEST(CastTest)
#include "cast_test.moc"
