#include "core/dodge/proof.h"
#include "tests/core/dodge/jobs.h"
#include "tests/core/playback/random_clips.h"
#include "tests/support/test.h"

#include <complex>
#include <utility>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

// The checker: plain bullets and routes in complex numbers, sampled each ms, with no code of the product's.

using Point = std::complex<double>;

struct Stop {
    double time;
    Point place;
};
using Path = std::vector<Stop>;

Point placeOn(const Path& path, double time) {
    const auto next = std::ranges::upper_bound(path, time, {}, &Stop::time);
    if (next == path.end())
        return path.back().place;
    return next[-1].place + (next->place - next[-1].place) * (time - next[-1].time) / (next->time - next[-1].time);
}

struct Bullet {
    double start, life, radius;
    Point from, velocity; ///< px a ms
    bool isAimed;         ///< then its velocity is turned by the direction to the target
};

double narrowestMiss(const Bullet& bullet, const Path& path, double playTime) {
    const Point aim = placeOn(path, bullet.start) - bullet.from;
    const Point velocity = bullet.isAimed ? bullet.velocity * aim / std::abs(aim) : bullet.velocity;
    double narrowest = INFINITY;
    const double end = std::min(bullet.life, playTime - bullet.start);
    for (int ms = 0; ms <= end; ++ms)
        narrowest =
            std::min(narrowest, std::norm(bullet.from + velocity * (1.0 * ms) - placeOn(path, bullet.start + ms)));
    return std::sqrt(narrowest) - bullet.radius - 3;
}

constexpr double width = 400, height = 300, playTime = 3000;
constexpr Point home(200, 255);

class RandomFight {
public:
    explicit RandomFight(unsigned seed) : random_(seed) {}

    double number(double least, double most) {
        return least + (most - least) * static_cast<double>(random_()) / 0x1p32;
    }

    Bullet bullet(bool isAimed, double fastest) {
        const double start = std::floor(number(200, playTime - 200)), speed = number(0.02, fastest);
        return {start,
                std::floor(number(100, 1500)),
                std::floor(number(2, 30)),
                Point(number(0, width), number(0, height)),
                std::polar(speed, isAimed ? number(-0.3, 0.3) : number(0, 7)),
                isAimed};
    }

    /// At full speed, in any direction.
    Path wander() {
        Path path{{0, home}};
        while (path.back().time < playTime) {
            const Point next(number(0, width), number(0, height));
            path.push_back({path.back().time + std::abs(next - path.back().place) / 0.24, next});
        }
        return path;
    }

private:
    std::mt19937 random_;
};

DodgeJob jobFrom(std::vector<Bullet> bullets) {
    std::ranges::sort(bullets, {}, &Bullet::start);
    std::vector<BakedClip> clips{emitter({}, playTime)};
    for (const Bullet& bullet : bullets) {
        const std::string name = std::to_string(clips.size());
        const Point drawn = bullet.isAimed ? std::abs(bullet.velocity) : bullet.velocity;
        clips.push_back(straightShot(name, Vec2{drawn.real(), drawn.imag()} * 1000, bullet.life, bullet.radius));
        clips[0].spawns.push_back({bullet.start, name, bullet.isAimed ? SpawnAim::Root : SpawnAim::Drawn,
                                   bullet.isAimed ? toDegrees(std::arg(bullet.velocity)) : 0, 1,
                                   Vec2{bullet.from.real(), bullet.from.imag()}});
    }
    Export content = libraryOf(clips).content();
    content.stage = {width, height};
    content.target = {home.real(), home.imag()};
    return {Library(content), "emitter", 240, playTime};
}

std::vector<Key> keysOf(const Path& path) {
    std::vector<Key> keys;
    for (const auto& [time, place] : path)
        keys.push_back({time, place.real(), place.imag()});
    return keys;
}

} // namespace

class RandomRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteKeepsToTheSpeedAndTheStageAndTouchesNothing() {
        int dodged = 0;
        for (unsigned seed = 1; seed <= 12; ++seed) {
            RandomFight fight(seed);
            std::vector<Bullet> bullets;
            bullets.reserve(20 * seed);
            for (unsigned index = 0; index < 20 * seed; ++index)
                bullets.push_back(fight.bullet(index % 4 == 0, 0.6));
            const DodgeResult result = solveDodge(jobFrom(bullets));
            Path path;
            for (const Key& key : result.route) {
                QVERIFY(key.x >= 0 && key.x <= width && key.y >= 0 && key.y <= height);
                const Point place(key.x, key.y);
                QVERIFY(path.empty() ? key.t == 0 && place == home
                                     : std::abs(place - path.back().place) <= 0.24 * (key.t - path.back().time) + 1e-9);
                path.push_back({key.t, place});
            }
            if (result.verdict != Verdict::Dodgeable)
                continue;
            ++dodged;
            double narrowest = INFINITY;
            for (const Bullet& bullet : bullets)
                narrowest = std::min(narrowest, narrowestMiss(bullet, path, playTime));
            QVERIFY(narrowest > 0);
            COMPARE_NEAR(result.tightest.clearance, narrowest, 0.05);
        }
        QVERIFY(dodged >= 11);
    }

    /// The bullets are so many that only a thin tube round the route is free. The same crowd without the tube is proved
    /// impossible, so the proof does bite.
    void aPlantedRouteIsNeverCalledImpossible() {
        for (unsigned seed = 1; seed <= 6; ++seed) {
            RandomFight fight(seed);
            const Path planted = fight.wander();
            std::vector<Bullet> all, sparing;
            while (all.size() < 2500) {
                all.push_back(fight.bullet(false, seed % 2 == 0 ? 0.3 : 1.5));
                if (narrowestMiss(all.back(), planted, playTime) > 0.05)
                    sparing.push_back(all.back());
            }
            const DodgeJob job = jobFrom(sparing), crowd = jobFrom(all);
            const auto isTrapped = [](const DodgeJob& of, int fineness) {
                const Barrage barrage(of, Barrage::Start::AtTarget);
                return findTrap(barrage, {0, playTime, fineness}, [](double) {}).has_value();
            };
            QVERIFY(isTrapped(crowd, 1));
            QVERIFY(!isTrapped(job, 1));
            if (seed <= 2)
                QVERIFY(solveDodge(job).verdict != Verdict::Impossible);
        }
    }

    /// Over every rule of playback: the fixed hazards and the response to a route are together just what a scene shows
    /// on that route. So nothing that depends on the route is taken for fixed.
    void theBarrageIsWhatASceneShows() {
        std::size_t fixed = 0, responding = 0;
        for (unsigned seed = 0; seed < 2000; ++seed) {
            std::vector<BakedClip> clips = RandomClips(seed).patternFamily();
            for (BakedClip& clip : clips) {
                clip.onHit.clear();
                clip.seeks = clip.seeks && seed % 3 == 0;
                clip.hitRadius /= clip.seeks ? 1000 : 1; // a route ends at a hit, so what follows one may differ
                clip.homing = clip.homing && seed % 3 == 1;
                clip.leavesStage = false;
                for (BakedSpawn& spawn : clip.spawns) {
                    spawn.out *= seed % 2;
                    spawn.offset = spawn.offset * (seed / 2 % 2);
                }
            }
            if (seed % 5 == 0) // an encounter
                for (BakedSpawn& spawn : clips[0].spawns)
                    spawn = {.t = spawn.t, .clip = spawn.clip, .aim = SpawnAim::Actor, .mirror = spawn.alongAim};
            clips[1].keys = seed % 4 == 0 ? emitter(clips[1].from, clips[1].duration).keys : clips[1].keys;
            Export content = libraryOf(clips).content();
            content.target = {home.real(), home.imag()};
            content.targetRadius = 0;
            const DodgeJob job{Library(content), "0", 240, 1000};
            const std::vector<Key> route = keysOf(RandomFight(seed).wander());
            const Scene scene(job.library, {{.clip = "0", .againstTarget = true}}, TargetMotion::along(route));

            Barrage barrage(job, Barrage::Start::AtTarget);
            Barrage::SharedResponse response;
            RouteStep step{.placeAt = [&](double time) { return keyAt(route, time).position(); }};
            while (step.until < job.length) {
                step.since = std::exchange(step.until, step.until + routeStep);
                Hazards hazards;
                barrage.fixed().gather(step.since, step.until, step.precision, hazards);
                const std::size_t fixedCount = hazards.size();
                barrage.gatherSettled(response, step, hazards);
                response = barrage.play(response, step, hazards);
                fixed += fixedCount;
                responding += hazards.size() - fixedCount;

                const double time = step.since + 17.3;
                std::erase_if(hazards, [time](const Hazard& hazard) { return !hazard.overlaps(time, time); });
                std::vector<Body> bodies = bodiesAt(scene, time);
                std::erase_if(bodies, [](const Body& body) { return body.radius == 0; });
                QVERIFY2(hazards.size() == bodies.size(), qPrintable(QString("seed %1").arg(seed)));
                for (const Body& body : bodies) {
                    const auto isIt = [&](const Hazard& hazard) {
                        const Hazard now = hazard.during(time, time);
                        return distance(now.from, body.pose.ground()) < 0.2 &&
                               std::abs(now.fromRadius - body.radius) < 0.01;
                    };
                    QVERIFY2(std::ranges::any_of(hazards, isIt), qPrintable(QString("seed %1").arg(seed)));
                }
            }
        }
        QVERIFY(fixed > 5000 && responding > 5000);
    }
};

ARCSKETCH_TEST(RandomRoutesTest)
#include "random_routes_test.moc"
