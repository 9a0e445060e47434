#include "app/render/placed_frame.h"
#include "app/render/placed_strip.h"
#include "tests/app/render/painting.h"

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr int side = 96;
constexpr int blocksInARow = side / blockLength;

double between(std::mt19937& random, double least, double most) {
    return std::uniform_real_distribution(least, most)(random);
}

/// Premultiplied, and clear beyond `radius` from its centre.
QImage noise(std::mt19937& random, QSize size, double radius = 1000) {
    QImage image = filled(size, 0);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (std::hypot(x + 0.5 - size.width() / 2.0, y + 0.5 - size.height() / 2.0) < radius)
                image.setPixel(x, y, qPremultiply(QRgb(random())));
        }
    }
    return image;
}

/// With `trimmed`, only the blocks that `cover` lists are drawn.
QImage drawn(const RowFunctions& rows, const Projection& projection, Ink ink, QImage target, bool trimmed) {
    constexpr int room = side * blocksInARow + blockLength;
    std::vector<BlockPlace> places;
    places.reserve(room);
    for (int block = 0; block < room; ++block)
        places.push_back({std::int16_t(block % blocksInARow * blockLength), std::int16_t(block / blocksInARow)});
    places.resize(trimmed
                      ? rows.cover(projection.mapping, projection.footprint, {0, 0, side - 1, side - 1}, places.data())
                      : side * blocksInARow);
    std::vector<Block> blocks(places.size());
    rows.sample(projection.mapping, places, blocks.data());
    rows.blend({reinterpret_cast<Pixel*>(target.bits()), 0, target.width()}, blocks.data(), places, ink);
    return target.copy(0, 0, side, side);
}

} // namespace

class PixelRowsTest : public QObject {
    Q_OBJECT
private slots:
    void neitherProcessorNorTextureNorTrimmingChangesASprite() {
        std::mt19937 random(3);
        const QImage ground = noise(random, {side + blockLength, side});
        TextureCache roomy(ScenePainter::cacheLimit), full(0);
        for (int round = 0; round < 400; ++round) {
            const QSize size(1 + int(random() % 40), 1 + int(random() % 40));
            const SpriteSet sprites = setOf({noise(random, size, between(random, 1, 30))},
                                            {.additive = round % 2 == 0, .crisp = round % 7 == 0});
            const Pose pose{between(random, 0, side), between(random, 0, side),
                            round % 5 == 0 ? round * 18.0 : between(random, 0, 360), std::exp2(between(random, -2, 2)),
                            round % 3 == 0 ? 1 : 0.7};
            const PlacedFrame placed = place({&clip, pose}, sprites.find("art"), {}, {side, side}).value();
            roomy.startFrame();
            const QImage expected =
                drawn(rowFunctionsForAnyProcessor(), Projection(placed, full), placed.ink, ground, false);
            for (const RowFunctions& rows : {rowFunctionsForAnyProcessor(), rowFunctionsForThisProcessor()}) {
                QCOMPARE(drawn(rows, Projection(placed, roomy), placed.ink, ground, true), expected);
                QCOMPARE(drawn(rows, Projection(placed, full), placed.ink, ground, true), expected);
            }
        }
        QVERIFY(roomy.bytes() > 0 && full.bytes() == 0);
    }

    void processorsStrokeAlike() {
        std::mt19937 random(4);
        const auto upTo = [&](double most) { return float(between(random, 0, most)); };
        std::vector<Ribbons::Point> points(20);
        for (Ribbons::Point& point : points)
            point = {upTo(side), upTo(side), upTo(6), upTo(1), upTo(1), upTo(1), upTo(1)};
        std::vector<StripSegment> segments;
        placeStrip(points, {}, {side, side}, segments);
        const auto stroked = [&](const RowFunctions& rows) {
            std::vector<Block> blocks(side * blocksInARow);
            std::array<BlockRange, side> touched;
            rows.stroke(segments, {blocks.data(), touched.data(), blocksInARow, 0, side - 1});
            return QImage(reinterpret_cast<const uchar*>(blocks.data()), side, side,
                          QImage::Format_ARGB32_Premultiplied)
                .copy();
        };
        QVERIFY(stroked(rowFunctionsForAnyProcessor()) != filled({side, side}, 0));
        QCOMPARE(stroked(rowFunctionsForThisProcessor()), stroked(rowFunctionsForAnyProcessor()));
    }
};

ARCSKETCH_TEST(PixelRowsTest)
#include "pixel_rows_test.moc"
