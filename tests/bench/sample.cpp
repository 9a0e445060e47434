// Position and angle of 10,000 bullets at different phases of a 100-key clip, against Qt's own keyframe animation.
#include "core/playback/scene.h"
#include "tests/bench/stopwatch.h"

#include <QPointF>
#include <QVariantAnimation>

#include <random>

using namespace arcsketch;

namespace {

constexpr int duration = 2000;
constexpr int bullets = 10'000;

std::shared_ptr<const BakedClip> spiral() {
    BakedClip clip{.name = "spiral", .duration = duration, .life = duration, .to = {400, 0}, .looks = {{}}};
    for (int i = 0; i < 100; ++i) {
        const double along = i / 99.0;
        const Vec2 point = unitAt(1080 * along) * (400 * along);
        clip.keys.push_back({duration * along * (1 + along) / 2, point.x, point.y, 1080 * along + 90});
    }
    return std::make_shared<const BakedClip>(clip);
}

/// For the record: a Scene also aims, launches and orders its bodies afresh in every frame.
void timeAWholeScene() {
    BakedClip ring{.name = "ring", .visible = false, .duration = 10, .after = After::Loop, .life = endlessLife};
    ring.to = {400, 0};
    ring.keys = {{0}, {10}};
    ring.looks = {{}};
    for (int shot = 0; shot < 100; ++shot)
        ring.spawns.push_back({0, "spiral", SpawnAim::Target, shot * 3.6});
    const Scene scene(Library({{}, {spiral(), std::make_shared<const BakedClip>(ring)}}), {{"ring"}});
    std::vector<Body> bodies;
    const auto times =
        bench::medianTimes({[&] { scene.bodiesAt(10'005, bodies); }, [&] { scene.bodiesAt(36'000'005, bodies); }}, 31);
    std::printf("Scene of %zu aimed bodies: %.2f ms at second 10, %.2f ms at hour 10\n", bodies.size(), times[0],
                times[1]);
}

} // namespace

int main() {
    timeAWholeScene();

    const Sampler sampler(spiral());
    QVariantAnimation position;
    QVariantAnimation angle;
    position.setDuration(duration);
    angle.setDuration(duration);
    for (const Key& key : sampler.clip().keys) {
        position.setKeyValueAt(key.t / duration, QPointF(key.x, key.y));
        angle.setKeyValueAt(key.t / duration, key.angle);
    }
    std::mt19937 random(1);
    std::vector<int> phases(bullets);
    std::ranges::generate(phases, [&] { return random() % duration; });

    std::vector<Key> ours(bullets);
    std::vector<Key> theirs(bullets);
    const auto sampleOurs = [&] {
        for (int i = 0; i < bullets; ++i)
            ours[i] = sampler.keyAt(phases[i]);
    };
    const auto sampleTheirs = [&] {
        for (int i = 0; i < bullets; ++i) {
            position.setCurrentTime(phases[i]);
            angle.setCurrentTime(phases[i]);
            const QPointF point = position.currentValue().toPointF();
            theirs[i] = {0, point.x(), point.y(), angle.currentValue().toDouble()};
        }
    };
    const auto times = bench::medianTimes({sampleOurs, sampleTheirs}, 101);
    for (int i = 0; i < bullets; ++i) {
        if (distance(ours[i].position(), theirs[i].position()) + std::abs(ours[i].angle - theirs[i].angle) > 1e-6) {
            std::printf("The two disagree at %d ms\n", phases[i]);
            return 1;
        }
    }
    std::printf("Sampler:           %7.1f ns a bullet\n", times[0] * 1e6 / bullets);
    std::printf("QVariantAnimation: %7.1f ns a bullet\n", times[1] * 1e6 / bullets);
    bench::printRatio(times[1] / times[0]);
}
