#include "core/playback/scene.h"
#include "core/playback/world.h"
#include "tests/core/playback/random_clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// From a place to the edge of the nearest ribbon, by trying many circles along each.
double gapTo(const Ribbons& ribbons, Vec2 place, bool toCentreLine = false) {
    double gap = endless;
    for (const Ribbons::Strip& strip : ribbons.strips) {
        for (std::uint32_t index = strip.first + 1; index < strip.first + strip.count; ++index) {
            const Ribbons::Point &a = ribbons.points[index - 1], &b = ribbons.points[index];
            const Vec2 from{a.x, a.y}, along = Vec2{b.x, b.y} - from;
            const double squared = dot(along, along), foot = squared > 0 ? dot(place - from, along) / squared : 0;
            for (int step = toCentreLine ? 0 : -20; step <= (toCentreLine ? 0 : 20); ++step) {
                const double u = std::clamp(foot + step / std::max(std::sqrt(squared), 1.0), 0.0, 1.0);
                gap = std::min(gap, distance(from + along * u, place) -
                                        (toCentreLine ? 0 : std::lerp(a.radius, b.radius, u)));
            }
        }
    }
    return gap;
}

Ribbons stripOf(const Ribbons& ribbons, std::size_t index) {
    const auto first = ribbons.points.begin() + ribbons.strips[index].first;
    return {{first, first + ribbons.strips[index].count}, {{0, ribbons.strips[index].count}}};
}

} // namespace

class RandomRibbonsTest : public QObject {
    Q_OBJECT
private slots:
    void aWorldShowsTheRibbonsOfASceneAndGoesOnFromASave() {
        std::size_t compared = 0;
        for (unsigned seed = 1; seed <= 40; ++seed) {
            RandomClips random(seed);
            const Library library = libraryOf(random.spellFamily());
            const Aim aim{random.point(), random.point()};
            const Vec2 velocity = random.point() / 2;
            const Scene scene(library, {{"0", 0, aim}}, TargetMotion::steady(velocity));
            World world = library.world();
            const auto shot = world.launch("0", aim);
            std::vector<Body> bodies;
            Ribbons stepped, scrubbed;
            while (world.time() < 1500) {
                const double step = random.number(1, 150) + 0.37;
                shot->moveTarget(aim.target + velocity * ((world.time() + step) / 1000));
                world.step(step);
                world.restore(world.save());
                world.ribbons(stepped);
                QVERIFY(scene.bodiesAt(world.time(), bodies, scrubbed));
                const QByteArray where = QString("seed %1 at %2").arg(seed).arg(world.time()).toUtf8();
                QVERIFY2(stepped.strips.size() == scrubbed.strips.size(), where);
                for (std::size_t index = 0; index < stepped.strips.size(); ++index, ++compared) {
                    const Ribbons own = stripOf(stepped, index), other = stripOf(scrubbed, index);
                    for (const Ribbons::Point& point : other.points)
                        QVERIFY2(gapTo(own, {point.x, point.y}, true) < 0.5, where);
                    QVERIFY2(std::abs(own.points.back().radius - other.points.back().radius) < 0.01, where);
                    QVERIFY2(std::abs(own.points.front().radius - other.points.front().radius) < 0.01, where);
                }
            }
        }
        QVERIFY(compared > 1000);
    }

    void theSweepFindsWhatManySmallStepsSee() {
        int touches = 0, misses = 0;
        for (unsigned seed = 1; seed <= 150; ++seed) {
            RandomClips random(seed);
            std::vector<BakedClip> clips = random.spellFamily();
            for (BakedClip& clip : clips) {
                clip.heights.clear();
                clip.spawns.clear();
                clip.hitRadius = clip.hitFrom = 0;
            }
            const Library library = libraryOf(clips);
            const Scene scene(library, {{"0"}});
            const Vec2 near = clips[0].keys[1].position();
            const Vec2 from = near + random.point() / 3, to = near + random.point() / 3;
            constexpr double since = 100, span = 200, radius = 5;
            double nearest = endless;
            std::vector<Body> bodies;
            Ribbons ribbons;
            for (int sample = 0; sample <= 400; ++sample) {
                QVERIFY(scene.bodiesAt(since + span * sample / 400, bodies, ribbons));
                nearest = std::min(nearest, gapTo(ribbons, lerp(from, to, sample / 400.0)) - radius);
            }
            World world = library.world();
            world.launch("0");
            world.step(since);
            world.step(span);
            if (nearest > -0.5 && nearest < 2) // the samples are up to 2 px apart
                continue;
            QVERIFY2(world.hits(to, radius, {.from = from}).empty() == (nearest > 0), QByteArray::number(seed));
            ++(nearest > 0 ? misses : touches);
        }
        QVERIFY(touches > 30 && misses > 30);
    }
};

ARCSKETCH_TEST(RandomRibbonsTest)
#include "random_ribbons_test.moc"
