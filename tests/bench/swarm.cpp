// Whole frames (sampling and drawing) of 20,000 rotating soft sprites, beside QGraphicsScene with an item for each.
// The ratio is at equal quality, by processor time: every sprite filtered, at its exact place and angle.

#include "app/render/scene_painter.h"
#include "core/playback/scene.h"
#include "tests/bench/stopwatch.h"

#include <QApplication>
#include <QGraphicsPixmapItem>
#include <QGraphicsView>

#include <chrono>
#include <random>

using namespace arcsketch;

namespace {

constexpr int bullets = 20'000;
constexpr int spriteSide = 32;
constexpr QSize stage(1280, 720);
constexpr QRgb stageColour = 0xff14171d;
constexpr double lap = 2000; // ms
constexpr double orbit = 20; // px

/// Translucent all over, and lopsided so that turning shows.
QImage softSprite() {
    QImage image(spriteSide, spriteSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QRadialGradient glow(QPointF(16, 16), 16, QPointF(23, 16));
    glow.setStops({{0, QColor(255, 250, 220, 240)}, {0.5, QColor(255, 140, 40, 160)}, {1, QColor(255, 60, 20, 0)}});
    QPainter(&image).fillRect(image.rect(), glow);
    return image;
}

/// Bullets circle for ever, each at its own place and phase, and all of them wholly on the stage.
Scene swarm(std::vector<Look> looks) {
    BakedClip bullet{.name = "bullet", .sprite = "soft", .duration = lap, .after = After::Loop, .life = endlessLife};
    bullet.from = bullet.to = {orbit, 0};
    bullet.looks = std::move(looks);
    for (int degrees = 0; degrees <= 360; degrees += 10) {
        const Vec2 place = unitAt(degrees) * orbit;
        bullet.keys.push_back({lap * degrees / 360, place.x, place.y, degrees + 90.0});
    }
    BakedClip gun{
        .name = "gun", .visible = false, .duration = lap, .life = lap, .keys = {{}, {.t = lap}}, .looks = {{}}};
    std::mt19937 random(1);
    constexpr double margin = 2 * orbit + spriteSide;
    std::uniform_real_distribution<double> x(margin, stage.width() - margin), y(margin, stage.height() - margin);
    for (int i = 0; i < bullets; ++i)
        gun.spawns.push_back({.t = lap * i / bullets, .clip = "bullet", .offset = {x(random), y(random)}});
    const Export content{.clips = {std::make_shared<BakedClip>(gun), std::make_shared<BakedClip>(bullet)}};
    return {Library(content), {{.clip = "gun"}}};
}

/// Samples the next 60 Hz frame, then draws it.
class Contender {
public:
    Contender(const char* name, std::vector<Look> looks) : name_(name), scene_(swarm(std::move(looks))) {}
    virtual ~Contender() = default;

    void frame() {
        const auto start = std::chrono::steady_clock::now();
        time_ += 1000.0 / 60;
        if (!scene_.bodiesAt(time_, bodies_) || bodies_.size() != bullets)
            qFatal("the swarm has %zu bullets", bodies_.size());
        draw(bodies_, image_);
        const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
        elapsedTimes_.push_back(elapsed.count());
    }

    const char* name() const { return name_; }
    /// The median ms by the clock, which means little on a busy machine.
    double elapsedTime() {
        std::ranges::sort(elapsedTimes_);
        return elapsedTimes_[elapsedTimes_.size() / 2];
    }

private:
    virtual void draw(const std::vector<Body>& bodies, QImage& image) = 0;

    const char* name_;
    Scene scene_;
    double time_ = lap;
    std::vector<Body> bodies_;
    QImage image_{stage, QImage::Format_ARGB32_Premultiplied};
    std::vector<double> elapsedTimes_;
};

class Painter : public Contender {
public:
    Painter(const char* name, PaintQuality quality, std::vector<Look> looks = {{}}, bool additive = false)
        : Contender(name, std::move(looks)), quality_(quality) {
        const auto frames = std::make_shared<const Frames>(Frames{softSprite()});
        sprites_.add(artOf({.name = "soft", .style = {.additive = additive}}, frames));
    }

private:
    void draw(const std::vector<Body>& bodies, QImage& image) override {
        image.fill(stageColour);
        painter_.paint(image, {}, bodies, sprites_, quality_);
    }

    PaintQuality quality_;
    SpriteSet sprites_;
    ScenePainter painter_;
};

/// Set up as Qt advises for many moving items: no index, no masks, no saved state, and one update of the whole view.
class GraphicsScene : public Contender {
public:
    GraphicsScene(const char* name, Qt::TransformationMode filtering) : Contender(name, {{}}) {
        scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene_.setBackgroundBrush(QColor(stageColour));
        const QPixmap pixmap = QPixmap::fromImage(softSprite());
        for (QGraphicsPixmapItem*& item : items_) {
            item = scene_.addPixmap(pixmap);
            item->setOffset(-spriteSide / 2.0, -spriteSide / 2.0);
            item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
            item->setTransformationMode(filtering);
        }
        view_.setOptimizationFlags(QGraphicsView::DontSavePainterState | QGraphicsView::DontAdjustForAntialiasing);
        view_.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
        view_.setFrameShape(QFrame::NoFrame);
        view_.resize(stage);
    }

private:
    void draw(const std::vector<Body>& bodies, QImage& image) override {
        for (std::size_t i = 0; i < items_.size(); ++i) {
            items_[i]->setPos(bodies[i].pose.x, bodies[i].pose.y);
            items_[i]->setRotation(bodies[i].pose.angle);
        }
        static_cast<QWidget&>(view_).render(&image);
    }

    QGraphicsScene scene_{QRectF({}, stage)};
    QGraphicsView view_{&scene_};
    std::vector<QGraphicsPixmapItem*> items_{bullets};
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    using enum PaintQuality;
    GraphicsScene peer("QGraphicsScene", Qt::SmoothTransformation);
    Painter exact("ArcSketch, exact", Smooth);
    Painter exactGrowing("  and growing", Smooth, {{.size = 0.5}, {.t = lap, .size = 1.5}});
    Painter snapped("ArcSketch, snapped", Fast);
    Painter fading("  and fading", Fast, {{}, {.t = lap, .alpha = 0.05}});
    Painter tinted("  and tinted", Fast, {{.r = 0.2}, {.t = lap, .g = 0.5, .b = 0.1}});
    Painter additive("  and additive", Fast, {{}}, true);
    Painter growing("  and growing", Fast, {{.size = 0.5}, {.t = lap, .size = 1.5}});
    GraphicsScene unfiltered("QGraphicsScene, unfiltered", Qt::FastTransformation);
    const std::vector<Contender*> contenders{&peer,   &exact,    &exactGrowing, &snapped,   &fading,
                                             &tinted, &additive, &growing,      &unfiltered};

    std::vector<std::function<void()>> jobs;
    jobs.reserve(contenders.size());
    for (Contender* contender : contenders)
        jobs.emplace_back([contender] { contender->frame(); });
    const std::vector<double> times = bench::medianTimes(jobs, 15);

    std::printf("%d rotating sprites of %d x %d at %d x %d, for one frame:\n", bullets, spriteSide, spriteSide,
                stage.width(), stage.height());
    for (std::size_t i = 0; i < contenders.size(); ++i)
        std::printf("%-27s %7.2f ms of processor time (%4.1f times as fast), %7.2f ms by the clock (%4.1f)\n",
                    contenders[i]->name(), times[i], times[0] / times[i], contenders[i]->elapsedTime(),
                    peer.elapsedTime() / contenders[i]->elapsedTime());
    std::puts("The ratio is that of the exact painter, which draws what QGraphicsScene does.");
    bench::printRatio(times[0] / times[1]);
}
