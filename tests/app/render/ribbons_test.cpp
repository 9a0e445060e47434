#include "core/playback/scene.h"
#include "core/playback/world.h"
#include "tests/app/render/painting.h"

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr QSize stage(203, 150);
using Points = std::vector<Ribbons::Point>;

void addStrip(Ribbons& ribbons, const Points& points, bool additive) {
    ribbons.strips.push_back({std::uint32_t(ribbons.points.size()), std::uint32_t(points.size()), additive});
    ribbons.points.insert(ribbons.points.end(), points.begin(), points.end());
}

/// White.
Ribbons stripThrough(const std::vector<Vec2>& places, float radius, float alpha = 1, bool additive = true) {
    Points points;
    for (const Vec2 place : places)
        points.push_back({float(place.x), float(place.y), radius, 1, 1, 1, alpha});
    Ribbons ribbons;
    addStrip(ribbons, points, additive);
    return ribbons;
}

/// Every sprite is a red square of 10 px.
QImage paintedWith(const Ribbons& ribbons, const std::vector<Body>& bodies = {}, const PaintView& view = {},
                   QImage target = filled(stage, black)) {
    ScenePainter().paint(target, view, bodies, ribbons, setOf({filled({10, 10}, red)}), PaintQuality::Smooth);
    return target;
}

QImage paintedAt(const Scene& scene, double time) {
    std::vector<Body> bodies;
    Ribbons ribbons;
    scene.bodiesAt(time, bodies, ribbons);
    return paintedWith(ribbons, bodies);
}

Library libraryOf(const std::vector<Key>& keys, const Trail& trail) {
    BakedClip shot{
        .name = "shot", .sprite = "art", .duration = keys.back().t, .life = keys.back().t, .keys = keys, .looks = {{}}};
    shot.from = keys.front().position();
    shot.to = keys.back().position();
    shot.trail = trail;
    return Library(Export{.clips = {std::make_shared<BakedClip>(shot)}});
}

const Trail evenTrail{.length = 500, .width = 8, .endWidth = 8, .endColor = {}, .head = false};

int largestDifference(const QImage& a, const QImage& b) {
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

Ribbons randomStrips(std::mt19937& random, int count, double widest) {
    const auto from = [&](double least, double most) {
        return float(std::uniform_real_distribution(least, most)(random));
    };
    Ribbons ribbons;
    for (int strip = 0; strip < count; ++strip) {
        const double stride = std::array{0.0, 3.0, 40.0, 400.0}[random() % 4];
        Points points(2 + random() % 6);
        float x = from(-20, stage.width() + 20), y = from(-20, stage.height() + 20);
        for (Ribbons::Point& point : points) {
            point = {x, y, from(0, widest), from(0, 1), from(0, 1), from(0, 1), from(0, 1)};
            x += from(-stride, stride);
            y += from(-stride, stride);
        }
        addStrip(ribbons, points, random() % 2 == 0);
    }
    return ribbons;
}

/// Premultiplied red, green, blue and alpha.
std::array<double, 4> colourOf(std::span<const Ribbons::Point> points, const PaintView& view, Vec2 pixel) {
    constexpr double thinnest = 1.35;
    std::array<double, 4> colour{};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Ribbons::Point &a = points[index - 1], &b = points[index];
        const Vec2 start = Vec2{a.x, a.y} * view.zoom + view.offset,
                   way = (Vec2{b.x, b.y} - Vec2{a.x, a.y}) * view.zoom;
        const double t = way == Vec2{} ? 0 : std::clamp(dot(pixel - start, way) / dot(way, way), 0.0, 1.0);
        const auto at = [&](float Ribbons::Point::* field) { return a.*field + (b.*field - a.*field) * t; };
        const double radius = at(&Ribbons::Point::radius) * view.zoom, drawn = std::max(radius, thinnest);
        const double alpha =
            softEdge(distance(pixel, start + way * t) / drawn) * at(&Ribbons::Point::a) * radius / drawn;
        if (alpha > 0)
            colour = {std::max(colour[0], alpha * at(&Ribbons::Point::r)),
                      std::max(colour[1], alpha * at(&Ribbons::Point::g)),
                      std::max(colour[2], alpha * at(&Ribbons::Point::b)), std::max(colour[3], alpha)};
    }
    return colour;
}

/// Every segment at every pixel, in doubles.
QImage bruteForce(const Ribbons& ribbons, const PaintView& view, QImage image) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            QRgb& pixel = reinterpret_cast<QRgb*>(image.scanLine(y))[x];
            std::array<int, 4> levels{qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)};
            for (const Ribbons::Strip& strip : ribbons.strips) {
                const auto top = colourOf(ribbons.pointsOf(strip), view, {x + 0.5, y + 0.5});
                for (std::size_t channel = 0; channel < 4; ++channel)
                    levels[channel] =
                        std::min(qRound(255 * top[channel] + levels[channel] * (strip.additive ? 1 : 1 - top[3])), 255);
            }
            pixel = qRgba(levels[0], levels[1], levels[2], levels[3]);
        }
    }
    return image;
}

} // namespace

class RibbonsTest : public QObject {
    Q_OBJECT
private slots:
    void aTrailIsUnbrokenAndEndsWhereItShould() {
        const Scene scene(libraryOf({{0, 20.5, 20.5}, {500, 100.5, 20.5}, {1000, 100.5, 100.5}}, evenTrail),
                          {{.clip = "shot"}});
        const QImage image = paintedAt(scene, 750); // from 60.5 across, round the corner, to 60.5 down
        for (int along = 0; along <= 40; ++along) {
            QCOMPARE(image.pixel(60 + along, 20), white);
            QCOMPARE(image.pixel(100, 20 + along), white);
        }
        for (int away = 0; away < 8; ++away) {
            for (const QPoint pixel : {QPoint(60 - away, 20), {100, 60 + away}, {80, 20 - away}, {100 + away, 20}})
                COMPARE_NEAR(qGreen(image.pixel(pixel)), 255 * softEdge(away / 4.0), 1);
        }
        QCOMPARE(paintedAt(scene, 1250).pixel(100, 100), white); // it outlives its body
        QCOMPARE(paintedAt(scene, 1501), filled(stage, black));
    }

    void nothingIsDrawnAcrossAJump() {
        const Scene scene(
            libraryOf({{0, 20, 20.5}, {200, 60, 20.5}, {200.001, 140, 20.5}, {400, 180, 20.5}}, evenTrail),
            {{.clip = "shot"}});
        const QImage image = paintedAt(scene, 399);
        QCOMPARE(image.pixel(59, 20), white);
        QCOMPARE(image.pixel(140, 20), white);
        QCOMPARE(image.copy(64, 0, 72, 40), filled({72, 40}, black));
    }

    void joinsHairpinsAndLoopsAreNoBrighter() {
        const std::vector<std::vector<Vec2>> lines{{{20, 60}, {60, 60}, {60, 60}, {61, 60}, {100, 64}, {100, 120}},
                                                   {{20, 64}, {150, 64}, {20, 65}},
                                                   {{20, 20}, {120, 120}, {120, 20}, {20, 120}}};
        for (const std::vector<Vec2>& line : lines) {
            for (const bool additive : {false, true}) {
                const QImage image = paintedWith(stripThrough(line, 10, 0.4F, additive));
                int brightest = 0;
                for (int pixel = 0; pixel < stage.width() * stage.height(); ++pixel)
                    brightest = std::max(brightest, qGreen(image.pixel(pixel % stage.width(), pixel / stage.width())));
                QCOMPARE(brightest, 102);
                for (const Vec2 corner : line)
                    QCOMPARE(qGreen(image.pixel(int(corner.x), int(corner.y))), 102);
            }
        }
    }

    void aThinLineKeepsItsLightAsItMoves() {
        constexpr double areaOfProfile = 48.0 / 35; // in radii
        for (const float radius : {0.25F, 0.5F, 1.0F}) {
            for (int tenths = 0; tenths < 10; ++tenths) {
                const double y = 31 + tenths / 10.0;
                const QImage image = paintedWith(stripThrough({{0, y}, {100, y}}, radius));
                double light = 0;
                for (int row = 25; row < 40; ++row)
                    light += qGreen(image.pixel(50, row)) / 255.0;
                COMPARE_NEAR(light / (areaOfProfile * radius), 1, 0.04);
            }
        }
    }

    void randomStripsMatchBruteForce() {
        std::mt19937 random(5);
        const std::array<QImage, 3> grounds{filled(stage, 0), filled(stage, 0x80402060),
                                            filled(stage, 0xff304050).convertToFormat(QImage::Format_RGB32)};
        for (int round = 0; round < 12; ++round) {
            const Ribbons ribbons = randomStrips(random, 4, round % 2 == 0 ? 25 : 3);
            const PaintView view =
                std::array<PaintView, 4>{{{}, {0.4, {50.3, 40}}, {2.5, {-150, -99.5}}, {}}}[round % 4];
            const QImage& ground = grounds[round % 3];
            COMPARE_NEAR(largestDifference(paintedWith(ribbons, {}, view, ground), bruteForce(ribbons, view, ground)),
                         0, 2);
        }
    }

    void farEndsLeaveALineInItsPlace() {
        const QImage expected = paintedWith(stripThrough({{-64, -32}, {512, 256}}, 5));
        QCOMPARE(expected.pixel(100, 50), white);
        COMPARE_NEAR(largestDifference(paintedWith(stripThrough({{-2e9, -1e9}, {2e9, 1e9}}, 5)), expected), 0, 1);
    }

    void wildNumbersAreHarmless() {
        constexpr float infinity = std::numeric_limits<float>::infinity();
        using Point = Ribbons::Point;
        for (const float wild : {std::nanf(""), infinity, -infinity, 3e38F, -3e38F, 1e9F, 1e-40F, -5.0F}) {
            for (const auto field : {&Point::x, &Point::y, &Point::radius, &Point::r, &Point::a}) {
                Ribbons ribbons = stripThrough({{20, 20}, {80, 20}, {80, 90}, {150, 120}}, 5);
                ribbons.points.back().*field = wild;
                const QImage image = paintedWith(ribbons);
                QCOMPARE(image.pixel(50, 20), white);
                QCOMPARE(paintedWith(ribbons, {}, {wild, {wild, 0}}).size(), stage);
            }
        }
        QVERIFY(paintedWith(stripThrough({{0, 0}, {9, 9}}, 5), {}, {}, {}).isNull());
    }

    void threadsChangeNothing() {
        std::mt19937 random(6);
        const Ribbons ribbons = randomStrips(random, 300, 40); // enough to be shared out, where one strip is not
        QImage oneByOne = filled(stage, black);
        for (const Ribbons::Strip& strip : ribbons.strips)
            oneByOne = paintedWith({.points = ribbons.points, .strips = {strip}}, {}, {}, oneByOne);
        QCOMPARE(paintedWith(ribbons), oneByOne);
    }

    void additiveLightOnNothingIsLikeASprites() {
        const QImage sprite =
            painted({{&clip, {50, 50, 0, 1, 0.4}}}, setOf({filled({10, 10}, white)}, {.additive = true}),
                    PaintQuality::Smooth, {}, filled(stage, 0));
        QCOMPARE(paintedWith(stripThrough({{20, 50}, {80, 50}}, 10, 0.4F), {}, {}, filled(stage, 0)).pixel(50, 50),
                 sprite.pixel(50, 50));
    }

    void scrubbingAndPlayingGiveTheSamePicture() {
        const std::vector<Key> keys{{0, 20, 100}, {200, 70, 30}, {450, 130, 40}, {900, 180, 120}};
        const std::vector<Trail> trails{{},
                                        {.endWidth = 8, .endColor = {}, .beam = true, .jag = 15, .core = 0.4},
                                        {.endWidth = 5,
                                         .beam = true,
                                         .strands = 3,
                                         .weave = 12,
                                         .weaveLength = 80,
                                         .flow = -150,
                                         .moteSpacing = 30}};
        for (const Trail& trail : trails) {
            const Library library = libraryOf(keys, trail);
            const Scene scene(library, {{.clip = "shot"}});
            World world(library);
            world.launch("shot");
            Ribbons ribbons;
            for (int frame = 0; frame < 30; ++frame) {
                world.step(std::array{16.0, 7.5, 61.0}[frame % 3]);
                world.ribbons(ribbons);
                std::vector<Body> bodies;
                for (const LiveBody* body : world.bodies())
                    bodies.push_back(body->sample());
                QVERIFY(!ribbons.strips.empty());
                // A stepped trail has a point more at each step's end, whose round cap shifts the fading a little.
                COMPARE_NEAR(largestDifference(paintedWith(ribbons, bodies), paintedAt(scene, world.time())), 0,
                             trail.beam ? 0 : 2);
            }
        }
    }

    void shadowsThenStripsThenMotesThenBodies() {
        BakedClip flier = clip, headless = clip;
        flier.shadow = true;
        headless.trail = evenTrail;
        Ribbons ribbons = stripThrough({{0, 50}, {200, 50}}, 8, 1, false);
        ribbons.motes = {{&headless, {50, 50, 0, 1, 1, 0}}, {&headless, {100, 50, 0, 1, 1, 0}}}; // black
        const Body over{&flier, {.x = 150, .y = 10, .z = 40}}, overBody{&flier, {.x = 100, .y = 10, .z = 40}};
        const QImage image = paintedWith(ribbons, {{&clip, {100, 50}}, {&headless, {20, 50}}, over, overBody});
        QCOMPARE(image.pixel(20, 50), white);
        QCOMPARE(image.pixel(50, 50), black);
        QCOMPARE(image.pixel(100, 50), red);
        QCOMPARE(image.pixel(150, 50), white);
    }

    void aShadowStaysOnTheGroundAndShrinksWithHeight() {
        BakedClip flier = clip;
        flier.shadow = true;
        for (const double height : {200.0, 600.0}) {
            const Body body{&flier, {.x = 100.5, .y = 100.5 - height, .size = 8, .z = height}}; // itself out of sight
            const QImage image = paintedWith({}, {body}, {}, filled(stage, white));
            const double shrink = 500 / (500 + height), radius = 56 * shrink, alpha = 0.35 + 0.35 * shrink;
            for (int away = -30; away <= 30; ++away) {
                COMPARE_NEAR(qGreen(image.pixel(100 + away, 100)), 255 * (1 - alpha * softEdge(away / radius)), 1);
                COMPARE_NEAR(qGreen(image.pixel(100, 100 + away)), 255 * (1 - alpha * softEdge(away / (0.45 * radius))),
                             1);
            }
        }
    }
};

ARCSKETCH_TEST(RibbonsTest)
#include "ribbons_test.moc"
