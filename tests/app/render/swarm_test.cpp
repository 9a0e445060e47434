#include "core/sprites/builtins.h"
#include "tests/app/render/painting.h"

#include <QPainter>

#include <random>
#include <set>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Of every size, angle, tint and frame, with some over each edge.
std::vector<Body> crowd(int count, QSize stage) {
    std::mt19937 random(7);
    const auto from = [&](double least, double most) { return std::uniform_real_distribution(least, most)(random); };
    std::vector<Body> bodies;
    for (int i = 0; i < count; ++i) {
        const Pose pose{from(-30, stage.width() + 30),
                        from(-30, stage.height() + 30),
                        from(-720, 720),
                        from(0.3, 1.7),
                        from(0.3, 1.2),
                        from(0.5, 1),
                        from(0.5, 1),
                        1};
        bodies.push_back({&clip, pose, from(0, 1000), i % 2 == 0 ? 1 : -1});
    }
    return bodies;
}

SpriteSet fireballs(bool additive = false) {
    return setOf(*builtinFrames("builtin:fireball"), {.additive = additive, .flip = true, .pivot = {0.7, 0.4}});
}

} // namespace

class SwarmTest : public QObject {
    Q_OBJECT
private slots:
    void smoothMatchesQPainter() {
        const QImage image = builtinFrames("builtin:fireball")->front().image;
        const PaintView view{0.9, {7, -4}};
        const QImage empty = filled({333, 201}, black);
        std::vector<Body> bodies = crowd(60, empty.size());
        QImage expected = empty.convertToFormat(QImage::Format_RGBA64_Premultiplied); // Qt filters coarsely at 8 bits
        QPainter painter(&expected);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (Body& body : bodies) {
            Pose& pose = body.pose;
            pose.r = pose.g = 1;
            pose.size += 0.3;
            painter.setTransform(QTransform::fromTranslate(7, -4).scale(0.9, 0.9).translate(pose.x, pose.y));
            painter.rotate(pose.angle);
            painter.scale(pose.size, pose.size);
            painter.setOpacity(pose.alpha);
            painter.drawImage(QPointF(-0.75 * image.width(), -0.5 * image.height()), image);
        }
        painter.end();
        expected.convertTo(empty.format());
        const QImage smooth =
            painted(bodies, setOf({image}, {.pivot = {0.75, 0.5}}), PaintQuality::Smooth, view, empty);
        QVERIFY(meanDifference(expected, empty) > 10);
        COMPARE_NEAR(meanDifference(smooth, expected), 0, 0.5);
    }

    void fastIsCloserToSmoothThanHalfAPixelsShift() {
        const QImage empty = filled({640, 360}, black);
        const std::vector<Body> bodies = crowd(1000, empty.size());
        for (const bool additive : {false, true}) {
            const SpriteSet sprites = fireballs(additive);
            const QImage smooth = painted(bodies, sprites, PaintQuality::Smooth, {}, empty);
            const QImage shifted = painted(bodies, sprites, PaintQuality::Smooth, {1, {0.5, 0.5}}, empty);
            const double difference = meanDifference(painted(bodies, sprites, PaintQuality::Fast, {}, empty), smooth);
            COMPARE_NEAR(difference, 0, meanDifference(shifted, smooth));
            COMPARE_NEAR(difference, 0, 4);
        }
    }

    void onlyALargeSceneIsDrawnFast() {
        QImage image = filled({640, 360}, black);
        ScenePainter painter;
        const std::vector<Body> bodies = crowd(9000, image.size());
        QCOMPARE(painter.paint(image, {}, std::span(bodies).first(200), fireballs()), PaintQuality::Smooth);
        QCOMPARE(painter.paint(image, {1, {5000, 0}}, bodies, fireballs()), PaintQuality::Smooth);
        QCOMPARE(painter.cacheBytes(), 0U);
        QCOMPARE(painter.paint(image, {}, bodies, fireballs()), PaintQuality::Fast);
    }

    void thePictureDoesNotDependOnWhatIsCached() {
        const QImage empty = filled({640, 360}, black);
        const std::vector<Body> bodies = crowd(9000, empty.size());
        const SpriteSet sprites = fireballs();
        ScenePainter painter;
        QImage cold = empty, warm;
        painter.paint(cold, {}, bodies, sprites);
        const std::size_t atFirst = painter.cacheBytes();
        for (int frame = 0; frame < 4; ++frame)
            painter.paint(warm = empty, {}, bodies, sprites);
        QVERIFY(painter.cacheBytes() > 2 * atFirst);
        QCOMPARE(warm, cold);
    }

    void tintsShareTheirStamps() {
        QImage image = filled({100, 100}, black);
        ScenePainter painter;
        const SpriteSet sprites = fireballs();
        std::set<std::size_t> sizes;
        for (const double shade : {1.0, 0.7, 0.2}) {
            const Body body{&clip, {.x = 50 * shade, .y = 50, .alpha = shade, .g = shade}};
            painter.paint(image, {}, {&body, 1}, sprites, PaintQuality::Fast);
            sizes.insert(painter.cacheBytes());
        }
        QCOMPARE(sizes.size(), 1U);
    }

    void theCacheStaysBoundedAndMakesRoom() {
        QImage image = filled({64, 64}, black);
        ScenePainter painter;
        const std::vector<Body> bodies = crowd(400, {});
        std::size_t most = 0;
        for (int frame = 0; frame < 30; ++frame) {
            painter.paint(image, {0.9 + frame * 0.01, {32, 32}}, bodies, setOf({filled({56, 56}, red)}),
                          PaintQuality::Fast);
            most = std::max(most, painter.cacheBytes());
        }
        QVERIFY(most > ScenePainter::cacheLimit * 0.99 && most <= ScenePainter::cacheLimit);
        for (int frame = 0; frame < 61; ++frame)
            painter.paint(image, {}, {}, {});
        QVERIFY(painter.cacheBytes() <= ScenePainter::cacheLimit / 2);
    }
};

ARCSKETCH_TEST(SwarmTest)
#include "swarm_test.moc"
