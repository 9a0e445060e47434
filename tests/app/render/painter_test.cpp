#include "tests/app/render/painting.h"

#include <QPainter>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// 20 x 10: red and green above, blue and white below.
QImage flag() {
    QImage image = filled({20, 10}, red);
    QPainter painter(&image);
    painter.fillRect(10, 0, 10, 5, QColor(green));
    painter.fillRect(0, 5, 10, 5, QColor(blue));
    painter.fillRect(10, 5, 10, 5, QColor(white));
    return image;
}

} // namespace

class PainterTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<PaintQuality>("quality");
        QTest::newRow("smooth") << PaintQuality::Smooth;
        QTest::newRow("fast") << PaintQuality::Fast;
    }

    void anUprightFrameIsCopiedPixelForPixel() {
        QFETCH_GLOBAL(PaintQuality, quality);
        for (const QPoint centre : {QPoint(50, 32), QPoint(-3, 2), QPoint(105, 98)}) {
            QImage expected = filled({100, 100}, black);
            QPainter(&expected).drawImage(centre - QPoint(10, 5), flag());
            QCOMPARE(painted({{&clip, {double(centre.x()), double(centre.y())}}}, setOf({flag()}), quality), expected);
        }
    }

    void pivotForwardAndFlip() {
        QFETCH_GLOBAL(PaintQuality, quality);
        // The art points up from the middle of its bottom edge, and flies right: its left half lies above the path.
        const SpriteSet sprites = setOf({flag()}, {.flip = true, .forward = -90, .pivot = {0.5, 1}});
        const auto corners = [&](int side) {
            const QImage image = painted({{&clip, {50, 50}, 0, side}}, sprites, quality);
            return QList{image.pixel(58, 45), image.pixel(58, 55), image.pixel(52, 45), image.pixel(48, 45)};
        };
        QCOMPARE(corners(1), QList({red, green, blue, black}));
        QCOMPARE(corners(-1), QList({green, red, white, black}));
        QCOMPARE(painted({{&clip, {50, 50}, 0, -1}}, setOf({flag()}), quality).pixel(45, 47), red);
    }

    void crispArtGainsNoColours() {
        QFETCH_GLOBAL(PaintQuality, quality);
        const QImage image = painted({{&clip, {50.3, 50.7, 33, 2.7}}}, setOf({flag()}, {.crisp = true}), quality);
        std::map<QRgb, int> counts;
        for (int i = 0; i < 100 * 100; ++i)
            ++counts[image.pixel(i % 100, i / 100)];
        QCOMPARE(counts.size(), 5U);
        COMPARE_NEAR(counts[red], 50 * 2.7 * 2.7, 15);
    }

    void tintAlphaAndGlow() {
        QFETCH_GLOBAL(PaintQuality, quality);
        const auto colourOf = [&](bool additive) {
            const SpriteSet sprites = setOf({filled({8, 8}, 0xffc8c8c8)}, {.additive = additive});
            const Body body{&clip, {.x = 50, .y = 50, .alpha = 0.6, .r = 1, .g = 0.5, .b = 0}};
            return painted({body}, sprites, quality, {}, filled({100, 100}, qRgb(200, 100, 60))).pixel(50, 50);
        };
        QCOMPARE(colourOf(false), qRgb(200, 100, 24));
        QCOMPARE(colourOf(true), qRgb(255, 160, 60));
    }

    void framesFollowAgeAndLaterBodiesAreOnTop() {
        QFETCH_GLOBAL(PaintQuality, quality);
        const SpriteSet sprites = setOf({filled({200, 200}, red), filled({8, 8}, green)});
        const Body large{&clip, {50, 50}, 110}, small{&clip, {50, 50}, 60};
        QCOMPARE(painted({large, small}, sprites, quality).pixel(50, 50), green);
        QCOMPARE(painted({small, large}, sprites, quality).pixel(50, 50), red);
    }

    void shrunkenDetailAveragesOut() {
        QFETCH_GLOBAL(PaintQuality, quality);
        QImage stripes = filled({256, 256}, black);
        for (int x = 0; x < 256; x += 4)
            QPainter(&stripes).fillRect(x, 0, 1, 256, QColor(white));
        const QImage image = painted({{&clip, {50, 50, 0, 0.125}}}, setOf({stripes}), quality);
        COMPARE_NEAR(qRed(image.pixel(50, 50)), 255 / 4.0, 2);
    }

    void wildNumbersAreHarmless() {
        QFETCH_GLOBAL(PaintQuality, quality);
        const double nan = std::nan("");
        const SpriteSet sprites = setOf({filled({8, 8}, red)});
        for (const Pose& pose : {Pose{nan, 50},
                                 {1e300, 50},
                                 {50, 50, nan},
                                 {50, 50, 1e300},
                                 {50, 50, 0, 0},
                                 {50, 50, 0, 1e300},
                                 {50, 50, 0, 1, nan},
                                 {50, 50, 0, 1, -1}})
            QCOMPARE(painted({{&clip, pose}}, sprites, quality), filled({100, 100}, black));
        QCOMPARE(painted({{&clip, {-5000, 50, 30, 1e6}}}, sprites, quality), filled({100, 100}, red));
        QVERIFY(painted({{&clip, {}}}, sprites, quality, {}, {}).isNull());
    }
};

ARCSKETCH_TEST(PainterTest)
#include "painter_test.moc"
