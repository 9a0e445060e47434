// Whole frames (sampling and drawing) of 500 curved trails, beside QPainter drawing the same look.

#include "app/render/scene_painter.h"
#include "core/playback/scene.h"
#include "tests/bench/stopwatch.h"

#include <QGuiApplication>
#include <QPainter>

#include <random>

using namespace arcsketch;

namespace {

constexpr int trails = 500;
constexpr QSize stage(1280, 720);
constexpr QRgb stageColour = 0xff14171d;
constexpr double lap = 1200;       // ms
constexpr double orbit = 90;       // px
constexpr double mostError = 0.15; // of the light that the trails add

/// Bodies circle for ever at 470 px/s, each at its own place and phase, and all of them wholly on the stage.
Scene comets() {
    BakedClip comet{.name = "comet", .duration = lap, .after = After::Loop, .life = endlessLife, .looks = {{}}};
    comet.from = comet.to = {orbit, 0};
    comet.trail =
        Trail{.length = 300, .width = 12, .color = {0.4, 0.8, 1, 0.9}, .endColor = {0.5, 0.2, 1, 0}, .head = false};
    for (int degrees = 0; degrees <= 360; degrees += 8) { // as the baker would, for 0.25 px
        const Vec2 place = unitAt(degrees) * orbit;
        comet.keys.push_back({lap * degrees / 360, place.x, place.y, degrees + 90.0});
    }
    BakedClip gun{
        .name = "gun", .visible = false, .duration = lap, .life = lap, .keys = {{}, {.t = lap}}, .looks = {{}}};
    std::mt19937 random(1);
    constexpr double margin = orbit + 10;
    std::uniform_real_distribution<double> x(margin, stage.width() - margin), y(margin, stage.height() - margin);
    for (int i = 0; i < trails; ++i)
        gun.spawns.push_back({.t = lap * i / trails, .clip = "comet", .offset = {x(random) + orbit, y(random)}});
    const Export content{.clips = {std::make_shared<BakedClip>(gun), std::make_shared<BakedClip>(comet)}};
    return {Library(content), {{.clip = "gun"}}};
}

/// Samples the next 60 Hz frame, then draws it.
struct Contender {
    void frame() {
        time += 1000.0 / 60;
        if (!scene.bodiesAt(time, bodies, ribbons) || ribbons.strips.size() != trails)
            qFatal("there are %zu trails", ribbons.strips.size());
        image.fill(stageColour);
        draw(image, bodies, ribbons);
    }

    QString name;
    std::function<void(QImage&, std::span<const Body>, const Ribbons&)> draw;
    Scene scene = comets();
    double time = 2 * lap;
    std::vector<Body> bodies;
    Ribbons ribbons;
    QImage image{stage, QImage::Format_ARGB32_Premultiplied};
};

Vec2 placeOf(const Ribbons::Point& point) {
    return {point.x, point.y};
}

/// Both sides of a strip and its round head, at `share` of its width.
void outline(std::span<const Ribbons::Point> points, double share, QPolygonF& polygon) {
    const auto add = [&](std::size_t index, double degrees) {
        const Vec2 ahead = normalized(placeOf(points[std::min(index + 1, points.size() - 1)]) -
                                      placeOf(points[index == 0 ? 0 : index - 1]));
        const Vec2 away = std::abs(degrees) == 90 ? across(ahead) * (degrees / 90) : rotated(ahead, degrees);
        const Vec2 place = placeOf(points[index]) + away * (points[index].radius * share);
        polygon << QPointF(place.x, place.y);
    };
    polygon.clear();
    for (std::size_t index = 0; index < points.size(); ++index)
        add(index, -90);
    for (const double degrees : {-54, -18, 18, 54})
        add(points.size() - 1, degrees);
    for (std::size_t index = points.size(); index-- > 0;)
        add(index, 90);
}

/// The widths of `count` faint layers that add up to `softEdge`.
std::vector<double> layerShares(int count) {
    std::vector<double> shares;
    for (double share = 1; std::ssize(shares) < count; share -= 0.001) {
        if (softEdge(share) >= (double(shares.size()) + 0.5) / count)
            shares.push_back(share);
    }
    return shares;
}

/// QPainter has no pen that tapers, fades or is soft. Its cheapest way is to fill each trail whole, as a few polygons
/// one inside another, with a gradient from the tail to the head. That holds only for a trail which never turns back.
void drawWithQPainter(QImage& image, const Ribbons& ribbons, std::span<const double> shares) {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setPen(Qt::NoPen);
    const auto colourOf = [&](const Ribbons::Point& point) {
        return QColor::fromRgbF(point.r, point.g, point.b, point.a / float(shares.size()));
    };
    QPolygonF polygon;
    for (const Ribbons::Strip& strip : ribbons.strips) {
        const auto points = ribbons.pointsOf(strip);
        QLinearGradient gradient(points.front().x, points.front().y, points.back().x, points.back().y);
        gradient.setStops({{0, colourOf(points.front())}, {1, colourOf(points.back())}});
        gradient.setInterpolationMode(QGradient::ComponentInterpolation);
        painter.setBrush(gradient);
        for (const double share : shares) {
            outline(points, share, polygon);
            painter.drawPolygon(polygon, Qt::WindingFill);
        }
    }
}

/// Summed over all channels.
double differenceOf(const QImage& a, const QImage& b) {
    double sum = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        sum += std::abs(a.constBits()[i] - b.constBits()[i]);
    return sum;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    ScenePainter painter;
    const SpriteSet sprites;
    std::vector<Contender> contenders;
    contenders.push_back({"ArcSketch", [&](QImage& image, std::span<const Body> bodies, const Ribbons& ribbons) {
                              painter.paint(image, {}, bodies, ribbons, sprites);
                          }});
    for (const int layers : {1, 2, 3, 4, 8}) {
        contenders.push_back(
            {QString("QPainter, layers: %1").arg(layers),
             [shares = layerShares(layers)](QImage& image, std::span<const Body>, const Ribbons& ribbons) {
                 drawWithQPainter(image, ribbons, shares);
             }});
    }
    std::vector<std::function<void()>> jobs;
    jobs.reserve(contenders.size());
    for (Contender& contender : contenders)
        jobs.emplace_back([&contender] { contender.frame(); });
    const std::vector<double> times = bench::medianTimes(jobs, 31);

    const QImage& ours = contenders[0].image;
    QImage empty = ours;
    empty.fill(stageColour);
    std::printf("%d curved trails of 300 ms at %d x %d, for one frame:\n", trails, stage.width(), stage.height());
    std::size_t peer = 0;
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        const double error = differenceOf(contenders[i].image, ours) / differenceOf(empty, ours);
        std::printf("%-20s %6.2f ms of processor time (%4.1f times ours); its picture differs by %4.1f%%\n",
                    qPrintable(contenders[i].name), times[i], times[i] / times[0], 100 * error);
        if (peer == 0 && error <= mostError)
            peer = i;
    }
    if (peer == 0)
        qFatal("no picture of QPainter's agrees with ours");
    std::printf("The ratio is to the cheapest picture within %.0f%% of ours (%s).\n", 100 * mostError,
                qPrintable(contenders[peer].name));
    bench::printRatio(times[peer] / times[0]);
}
