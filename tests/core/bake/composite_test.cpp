#include "core/playback/sampler.h"
#include "tests/core/bake/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

const Clip right = line("right", {0, 0}, {100, 0}, 1000);
const Clip down = line("down", {500, 500}, {500, 600}, 1000);
const Clip standStill = trajectory("wait", {.duration = 500});

Clip with(Clip clip, After after, std::vector<Event> events = {}) {
    clip.after = after;
    clip.events = std::move(events);
    return clip;
}

BakedClip play(std::vector<Step> steps, std::vector<Clip> clips = {right, down, standStill}) {
    clips.insert(clips.begin(), storyboard("story", std::move(steps)));
    return bake(clips);
}

} // namespace

class CompositeTest : public QObject {
    Q_OBJECT
private slots:
    void tenShortStepsKeepTheirTime() {
        const BakedClip clip = play(std::vector<Step>(10, {{"hop"}}), {line("hop", {0, 0}, {30, 0}, 105)});
        QCOMPARE(clip.keys, (std::vector<Key>{{0, 0, 0, 0}, {1050, 300, 0, 0}}));
    }

    void aSingleStepIsItsClip() {
        const Clip corner = trajectory("corner", {.path = polyline({{0, 0}, {100, 0}, {100, 100}})});
        QCOMPARE(play({{{"corner"}}}, {corner}).keys, bake({corner}).keys);
    }

    void joinedStepsTurnLikeOnePath() {
        QCOMPARE(play({{{"right"}}, {{"down"}}}).keys,
                 bake({.path = polyline({{0, 0}, {100, 0}, {100, 100}}), .speed = 100}).keys);
    }

    void anUnjoinedStepJumpsAfterTheSeam() {
        const BakedClip clip = play({{{"right"}}, {.clips = {"down"}, .rate = 2, .join = false}});
        QCOMPARE(clip.keys,
                 (std::vector<Key>{{0, 0, 0, 0}, {1000, 100, 0, 0}, {1000.001, 500, 500, 90}, {1500, 500, 600, 90}}));
        QCOMPARE(clip.exitVelocity, (Vec2{0, 200}));
    }

    void aWaitKeepsTheHeading() {
        for (const Key& key : play({{{"wait"}}, {{"down"}}, {{"wait"}}}).keys)
            QCOMPARE(key.angle, 90);
    }

    void clipsSideBySideAddUp() {
        Clip slow = line("slow", {7, 7}, {7, 207}, 2000), quick = right;
        slow.tracks.alpha = quick.tracks.alpha = {{0, 0.5, {}}};
        const BakedClip clip = play({{{"right", "slow"}}}, {quick, slow});
        COMPARE_POINT(keyAt(clip.keys, 500), 50, 50, 0.001);
        QCOMPARE(keyAt(clip.keys, 500).angle, 45);
        QCOMPARE(clip.keys.back(), (Key{2000, 100, 200, 90}));
        QCOMPARE(clip.looks, (std::vector<Look>{{.alpha = 0.25}}));
    }

    void aShorterClipFillsItsStepAsItsAfterSays() {
        const std::vector<Event> ends{{0, "start"}, {1, "end"}};
        const auto fill = [&](After after) {
            return play({{{"right", "long"}}}, {with(right, after, ends), trajectory("long", {.duration = 3250})});
        };
        QCOMPARE(fill(After::Continue).keys.back().x, 100);
        QCOMPARE(fill(After::Loop).keys.back().x, 25);
        QCOMPARE(fill(After::Chain).keys.back().x, 325);
        QCOMPARE(fill(After::PingPong).keys.back(), (Key{3250, 75, 0, 540}));
        QCOMPARE(timesOf(fill(After::Stop).events), (Numbers{0, 1000}));
        QCOMPARE(timesOf(fill(After::Loop).events), (Numbers{0, 1000, 1000.001, 2000, 2000.001, 3000, 3000.001}));
        QCOMPARE(timesOf(fill(After::PingPong).events), (Numbers{0, 1000, 2000, 3000}));
    }

    void aFadeLeavesTheStepBeforeFlyingOn() {
        const BakedClip clip = play({{{"right"}}, {.clips = {"down"}, .fade = 400}});
        QCOMPARE(clip.duration, 2000);
        for (int t = 0; t <= 400; ++t) {
            const Vec2 exact = lerp({100 + t / 10.0, 0}, {100, t / 10.0}, t / 400.0);
            COMPARE_NEAR(distance(keyAt(clip.keys, 1000 + t).position(), exact), 0, 0.25);
        }
        COMPARE_NEAR(keyAt(clip.keys, 1200).angle, 89.7, 1);
        COMPARE_POINT(clip.keys.back(), 100, 100, 0);
    }

    void anEndlessLoopNeitherDriftsNorRepeatsItsIntro() {
        const BakedClip clip = play({{{"right"}}, {.clips = {"lap"}, .endless = true, .fade = 300}},
                                    {with(right, After::Stop, {{1, "arrived"}}),
                                     with(trajectory("lap", {.path = circle(77.7)}), After::Stop, {{0, "lap"}})});
        QCOMPARE(clip.after, After::Chain);
        QCOMPARE(clip.life, endlessLife);
        QVERIFY(std::ranges::count(clip.keys, clip.loopStart, &Key::t) == 1);
        QCOMPARE(timesOf(clip.events), (Numbers{1000, 1000.001, clip.events.back().t}));
        COMPARE_NEAR(clip.events.back().t, clip.loopStart + 0.001, 1e-9);

        const Sampler sampler(std::make_shared<BakedClip>(clip));
        const Key first = sampler.keyAt(clip.loopStart + 300);
        COMPARE_POINT(sampler.keyAt(clip.loopStart + 300 + 999 * (clip.duration - clip.loopStart)), first.x, first.y,
                      1e-6);
    }

    void aLongStraightRunNeedsTwoKeys() {
        QCOMPARE(play({{{"right"}, 2000}}).keys, (std::vector<Key>{{0, 0, 0, 0}, {2'000'000, 200'000, 0, 0}}));
    }

    void anEndlessFirstStepLoopsFromTheStart() {
        const BakedClip clip = play({{.clips = {"right"}, .endless = true, .join = false}});
        QCOMPARE(clip.after, After::Loop);
        QCOMPARE(clip.loopStart, 0);
        QCOMPARE(clip.duration, 1000);
    }

    void anOpeningEventStaysOneTickInAtAnyRate() {
        const BakedClip clip = play({{.clips = {"twice"}, .rate = 10}},
                                    {storyboard("twice", {{{"right"}, 2}}), with(right, After::Stop, {{0, "go"}})});
        QCOMPARE(timesOf(clip.events), (Numbers{0, 100.001}));
    }

    void takesItsSpriteAndFacingFromItsClips() {
        Clip portrait = right;
        portrait.sprite = "face";
        portrait.as<Trajectory>()->facing = Facing::Fixed;
        const Clip fan = volley("fan", {.clip = "down"});
        const BakedClip clip = play({{{"fan"}}, {{"right"}}, {{"wait"}}}, {portrait, standStill, fan, down});
        QCOMPARE(clip.sprite, "face");
        QVERIFY(clip.visible && !clip.facesTravel);
        QCOMPARE(clip.spawns.size(), 5U);
        QVERIFY(!play({{{"fan"}}}, {fan, down}).visible);
    }

    void blendsByFractionOfTimeNotByPoint() {
        const Clip dense = trajectory("dense", {.path = polyline({{0, 40}, {10, 40}, {20, 40}, {100, 40}})});
        const BakedClip clip = bake({blend("mix", {{"right"}, {"dense"}}), right, dense});
        QCOMPARE(clip.duration, 625);
        COMPARE_POINT(keyAt(clip.keys, 312.5), 50, 20, 0.001);
    }

    void aBlendHasTheEventsOfItsHeaviestPart() {
        const BakedClip clip =
            bake({blend("mix", {{"right", 1}, {"wait", 3}}), with(right, After::Stop, {{0, "light"}}),
                  with(standStill, After::Stop, {{0.4, "heavy"}})});
        QCOMPARE(clip.events, (std::vector<BakedEvent>{{250, "heavy"}}));
    }

    void emptyThingsBakeToOneKey() {
        for (const Clip& empty : {storyboard("a", {}), storyboard("b", {{.endless = true}}), blend("c", {})}) {
            QCOMPARE(bake({empty}).keys, std::vector<Key>(1));
            const BakedClip clip =
                play({{{empty.name}, 3}, {}, {{"down"}}, {.clips = {empty.name}, .endless = true}}, {empty, down});
            QCOMPARE(clip.keys, (std::vector<Key>{{0, 0, 0, 90}, {1000, 0, 100, 90}}));
        }
        QCOMPARE(bake({blend("mix", {{"right", 0}, {"down", 0}}), right, down}).keys.back(), (Key{1000, 300, 300, 45}));
    }
};

ARCSKETCH_TEST(CompositeTest)
#include "composite_test.moc"
