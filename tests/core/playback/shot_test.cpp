#include "core/playback/shot.h"
#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Clips of every mode, of which each may spawn those after it.
class RandomClips {
public:
    explicit RandomClips(unsigned seed) : random_(seed) {}

    double number(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
    Vec2 point() { return {number(-300, 300), number(-300, 300)}; }

    std::vector<BakedClip> family() {
        std::vector<BakedClip> clips;
        for (int level = 0; level < 4; ++level) {
            clips.push_back(clip(std::to_string(level)));
            for (unsigned t = 0; level < 3 && t <= clips.back().duration; t += 100 * (random_() % 6))
                clips.back().spawns.push_back({1.0 * t, std::to_string(level + 1 + random_() % (3 - level)),
                                               pick<SpawnAim>(3), number(-3, 3) * 25, number(-4, 4) / 2, point() / 10,
                                               number(0, 3) == 0});
        }
        return clips;
    }

private:
    template <class Choice>
    Choice pick(int choices) {
        return static_cast<Choice>(random_() % choices);
    }

    BakedClip clip(std::string name) {
        std::vector<Key> keys;
        for (double t : {0.0, 100.0, 100 * number(3, 7)})
            keys.push_back({t, number(-200, 200), number(-200, 200), number(-80, 80)});
        BakedClip clip = clipOf(std::move(name), keys, pick<After>(5));
        clip.visible = number(0, 3) > 0;
        clip.loopStart = 100 * number(0, 1);
        clip.life = number(0, 7) == 0 ? endlessLife : 100 * number(1, 12);
        clip.exitVelocity = point();
        clip.fit = pick<Fit>(4);
        clip.keep = pick<Keep>(2);
        clip.homing = pick<bool>(2);
        clip.events = {{0, "start"}, {100, "early"}, {clip.duration, "end"}};
        return clip;
    }

    std::mt19937 random_;
};

void compareBodies(const Shot& shot, const std::vector<Body>& expected) {
    QCOMPARE(shot.bodies().size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const Body body = shot.bodies()[i]->sample();
        QCOMPARE(body.clip, expected[i].clip);
        QCOMPARE(body.number, expected[i].number);
        COMPARE_POINT(body.pose, expected[i].pose.x, expected[i].pose.y, 1e-4);
        COMPARE_NEAR(wrap180(body.pose.angle - expected[i].pose.angle), 0, 1e-4);
    }
}

void compareEvents(const Shot& shot, const std::vector<FiredEvent>& expected) {
    QCOMPARE(shot.events().size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        QCOMPARE(shot.events()[i].event, expected[i].event);
        COMPARE_NEAR(shot.events()[i].time, expected[i].time, 1e-6);
    }
}

} // namespace

class ShotTest : public QObject {
    Q_OBJECT
private slots:
    /// A Shot plays every body that is ever launched, so this checks all that a Scene skips.
    void steppingShowsWhatASceneDoes() {
        std::size_t compared = 0;
        for (unsigned seed = 0; seed < 600 && !QTest::currentTestFailed(); ++seed) {
            RandomClips random(seed);
            const Aim aim{random.point(), random.point(), random.number(-2, 2)};
            const TargetMotion target = seed % 2 ? TargetMotion::steady(random.point() / 5) : TargetMotion{};
            const Scene scene = sceneOf(random.family(), aim, target);
            const double end = scene.end();
            Shot shot(scene.library(), "0", aim);
            std::vector<FiredEvent> events;
            for (double since = -1, time = 0; time < 5000 && shot.bodies().size() < 500;) {
                shot.moveTarget(aim.target + target.at(time));
                shot.step(time - std::max(since, 0.0));
                compareBodies(shot, bodiesAt(scene, time));
                QVERIFY(scene.eventsIn(since, time, events));
                compareEvents(shot, events);
                QCOMPARE(shot.done(), time > end + instant);
                compared += shot.bodies().size();
                since = std::exchange(time, time + 50 * random.number(1, 8));
            }
        }
        QVERIFY(compared > 20'000);
    }

    void aLoopKeepsLeftoverTime() {
        Shot shot(libraryOf({line("line", After::Loop)}), "line");
        for (int step = 0; step < 35; ++step)
            shot.step(300);
        COMPARE_NEAR(shot.bodies().at(0)->sample().pose.x, 50, 1e-9);
    }

    void removingABodyEndsWhatIsAttachedButNotWhatItFired() {
        BakedClip parent = lob();
        parent.spawns = {{0, "flame", SpawnAim::Drawn, 0, 1, {}, true}, {0, "line"}, {750, "line"}};
        parent.events = {{750, "top"}};
        Shot shot(libraryOf({parent, line(), line("flame")}), "lob");
        shot.step(100);
        QCOMPARE(shot.spawned().size(), 3);
        shot.bodies().front()->remove();
        QVERIFY(!shot.bodies().front()->alive());
        shot.step(800);
        QVERIFY(shot.spawned().empty() && shot.events().empty());
        QCOMPARE(shot.bodies().size(), 1);
        QCOMPARE(shot.bodies().front()->sample().clip->name, "line");
        shot.step(101);
        QVERIFY(shot.done());
    }
};

ARCSKETCH_TEST(ShotTest)
#include "shot_test.moc"
