// A game's frame without the drawing: 10,000 aimed bullets are fired without pause, stepped, and asked for their whole
// poses. The peer does the same with Qt's own keyframe animation and transforms.
#include "core/playback/scene.h"
#include "core/playback/shot.h"
#include "tests/bench/stopwatch.h"

#include <QRectF>
#include <QTransform>
#include <QVariantAnimation>

#include <deque>

using namespace arcsketch;

namespace {

constexpr int life = 2000; // ms, of a bullet and of the gun's loop
constexpr int shotsEachMs = 5;
constexpr int frameTime = 16; // ms; QVariantAnimation takes only whole ones
constexpr double drawnLength = 400, firedLength = 600;
constexpr Aim aim{{640, 360}, {640 + firedLength, 360}};

/// A gun that fires in all directions, and a bullet of 100 keys that grows, fades and changes colour.
Library gunAndBullet() {
    BakedClip bullet{.name = "bullet", .duration = life, .life = life, .to = {drawnLength, 0}};
    for (int i = 0; i < 100; ++i) {
        const double along = i / 99.0;
        const Vec2 point = unitAt(1080 * along) * (drawnLength * along);
        bullet.keys.push_back({life * along * (1 + along) / 2, point.x, point.y, 1080 * along + 90});
    }
    bullet.looks = {{0, 0.5, 1, 1, 1, 0.5}, {life / 4.0, 1, 1, 1, 0.5, 0}, {life, 2, 0, 0.5, 0, 0}};
    BakedClip gun{.name = "gun", .visible = false, .duration = life, .after = After::Loop, .life = endlessLife};
    gun.to = {drawnLength, 0};
    gun.keys = {{0}, {life}};
    gun.looks = {{}};
    for (int time = 0; time < life; ++time) {
        for (int shot = 0; shot < shotsEachMs; ++shot)
            gun.spawns.push_back(
                {1.0 * time, "bullet", SpawnAim::Target, wrap180(137.5 * (time * shotsEachMs + shot))});
    }
    return Library({{}, {std::make_shared<const BakedClip>(gun), std::make_shared<const BakedClip>(bullet)}});
}

/// All bullets share its animations, which are as few as Qt's types allow: a rectangle holds four numbers.
class QtBullets {
public:
    explicit QtBullets(const Library& library) : spawns_(library.clip("gun")->spawns) {
        for (QVariantAnimation* animation : {&key_, &size_, &colour_})
            animation->setDuration(life);
        for (const Key& key : library.clip("bullet")->keys)
            key_.setKeyValueAt(key.t / life, QRectF(key.x, key.y, key.angle, 0));
        for (const Look& look : library.clip("bullet")->looks) {
            size_.setKeyValueAt(look.t / life, look.size);
            colour_.setKeyValueAt(look.t / life, QRectF(look.r, look.g, look.b, look.alpha));
        }
    }

    void step(int dt, std::vector<Pose>& poses) {
        time_ += dt;
        for (constexpr double scale = firedLength / drawnLength; fired_ / shotsEachMs <= time_; ++fired_) {
            const double turn = spawns_[fired_ % spawns_.size()].turn;
            bullets_.push_back({fired_ / shotsEachMs, turn,
                                QTransform().translate(aim.caster.x, aim.caster.y).rotate(turn).scale(scale, scale)});
        }
        while (time_ - bullets_.front().start > life)
            bullets_.pop_front();
        poses.clear();
        for (const Bullet& bullet : bullets_) {
            for (QVariantAnimation* animation : {&key_, &size_, &colour_})
                animation->setCurrentTime(time_ - bullet.start);
            const QRectF key = key_.currentValue().toRectF(), colour = colour_.currentValue().toRectF();
            const QPointF position = bullet.transform.map(key.topLeft());
            poses.push_back({position.x(), position.y(), key.width() + bullet.turn, size_.currentValue().toDouble(),
                             colour.height(), colour.x(), colour.y(), colour.width()});
        }
    }

private:
    struct Bullet {
        int start;
        double turn;
        QTransform transform;
    };

    std::vector<BakedSpawn> spawns_;
    QVariantAnimation key_, size_, colour_;
    std::deque<Bullet> bullets_;
    int time_ = 0;
    int fired_ = 0;
};

bool agree(const Pose& a, const Pose& b) {
    return std::ranges::all_of(std::array{distance(a.position(), b.position()), wrap180(a.angle - b.angle),
                                          a.size - b.size, a.alpha - b.alpha, a.r - b.r, a.g - b.g, a.b - b.b},
                               [](double difference) { return std::abs(difference) < 1e-6; });
}

} // namespace

int main() {
    const Library library = gunAndBullet();
    Shot shot(library, "gun", aim);
    QtBullets peer(library);
    std::vector<Pose> ours, theirs;
    shot.step(life);
    peer.step(life, theirs);
    const auto stepOurs = [&] {
        shot.step(frameTime);
        ours.clear();
        for (const Shot::Member* body : shot.bodies())
            ours.push_back(body->sample().pose);
    };
    const Scene scene(library, {{"gun", 0, aim}});
    std::vector<Body> bodies;
    const auto times =
        bench::medianTimes({stepOurs, [&] { peer.step(frameTime, theirs); }, [&] { scene.bodiesAt(10'000, bodies); },
                            [&] { scene.bodiesAt(36'000'000, bodies); }},
                           101);
    if (!std::ranges::equal(ours, theirs, agree) || bodies.size() != ours.size()) {
        std::puts("The poses disagree");
        return 1;
    }

    std::printf("%zu aimed bullets with looks, in processor time:\n", ours.size());
    const std::array names{"Shot, stepped and sampled", "QVariantAnimation and QTransform", "Scene, at second 10",
                           "Scene, at hour 10"};
    for (std::size_t job = 0; job < names.size(); ++job)
        std::printf("%-33s %6.1f ns a bullet\n", names[job], times[job] * 1e6 / static_cast<double>(ours.size()));
    bench::printRatio(times[1] / times[0]);
}
