#include "core/playback/sprite_frame.h"
#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Sampler samplerOf(const BakedClip& clip) {
    return Sampler(std::make_shared<const BakedClip>(clip));
}

} // namespace

class SamplerTest : public QObject {
    Q_OBJECT
private slots:
    void theIndexAgreesWithASearchHoweverKeysClump() {
        std::mt19937 random(1);
        for (int count : {1, 2, 3, 10, 500}) {
            std::vector<Key> keys{{}};
            while (std::ssize(keys) < count)
                keys.push_back({keys.back().t + (random() % 4 ? 0.001 : 1.0 + random() % 900), 1.0 * (random() % 500)});
            const Indexed<Key> index(keys);
            for (const Key& key : keys) {
                QCOMPARE(index.at(key.t), key);
                for (double offset : {-7.0, -0.0005, 0.0005, 3.0})
                    QCOMPARE(index.at(key.t + offset), keyAt(keys, key.t + offset));
            }
        }
    }

    void stopHoldsAndContinueFliesOn() {
        COMPARE_POINT(samplerOf(line()).poseAt(250), 25, 0, 1e-9);
        COMPARE_POINT(samplerOf(line()).poseAt(5000), 100, 0, 1e-9);
        COMPARE_POINT(samplerOf(line("line", After::Continue)).poseAt(3500), 350, 0, 1e-9);
    }

    void aBodyLivesThroughBothEndsOfItsLife() {
        const Sampler sampler = samplerOf(line());
        QVERIFY(sampler.aliveAt(0) && sampler.aliveAt(1000));
        QVERIFY(!sampler.aliveAt(-0.001) && !sampler.aliveAt(1000.001));
        QVERIFY(samplerOf(circle()).aliveAt(1e12));
    }

    void aSeamShowsTheEndOfTheEarlierPass() {
        const Sampler sampler = samplerOf(clipOf("odd", {{0, 0}, {105.1, 100}}, After::Loop));
        for (int pass = 1; pass < 2000; ++pass) {
            COMPARE_NEAR(sampler.poseAt(pass * 105.1).x, 100, 1e-6);
            COMPARE_NEAR(sampler.poseAt(pass * 105.1 + 0.001).x, 0, 0.01);
        }
    }

    void loopsRepeatOnlyWhatFollowsTheirStart() {
        BakedClip clip = clipOf("intro", {{0, 0}, {400, 40}, {1000, 100}}, After::Loop);
        clip.loopStart = 400;
        clip.looks = {{0, 1, 1}, {1000, 1, 0}};
        COMPARE_NEAR(samplerOf(clip).poseAt(1700).x, 50, 1e-9);
        COMPARE_NEAR(samplerOf(clip).poseAt(1700).alpha, 0.5, 1e-9);
        clip.after = After::Chain;
        COMPARE_NEAR(samplerOf(clip).poseAt(1700).x, 170, 1e-9);
        clip.after = After::PingPong;
        COMPARE_NEAR(samplerOf(clip).poseAt(1100).x, 90, 1e-9);
        COMPARE_NEAR(samplerOf(clip).poseAt(1700).x, 50, 1e-9);
    }

    void aPingPongTurnsRoundOnlyWhenFacingTravel() {
        BakedClip clip = line("line", After::PingPong);
        QCOMPARE(samplerOf(clip).poseAt(1000).angle, 0);
        QCOMPARE(samplerOf(clip).poseAt(2000).angle, 180);
        QCOMPARE(samplerOf(clip).poseAt(2001).angle, 0);
        clip.facesTravel = false;
        QCOMPARE(samplerOf(clip).poseAt(1500).angle, 0);
    }

    void aLoopOfNoLengthStaysPut() {
        COMPARE_POINT(samplerOf(clipOf("dot", {{0, 3, 4}}, After::Chain)).poseAt(50), 3, 4, 0);
    }

    void aPoseDoesNotDependOnTheLapOrOnWhatWasSampledBefore() {
        const Sampler sampler = samplerOf(circle());
        for (double laps : {2.5, 0.5, 1.5, 999.5}) {
            COMPARE_POINT(sampler.poseAt(laps * 1000), -100, 0, 1e-9);
            COMPARE_NEAR(sampler.poseAt(laps * 1000).angle, 270, 1e-9);
        }
    }

    void spriteFramesFollowAgeOrLaunchNumber() {
        const std::vector<SpriteFrame> frames{{.time = 50}, {.time = 100}, {.time = 50}};
        QCOMPARE(frameAt(SpritePlay::Loop, frames, 49.9, 7), 0);
        QCOMPARE(frameAt(SpritePlay::Loop, frames, 50, 7), 1);
        QCOMPARE(frameAt(SpritePlay::Loop, frames, 350, 7), 2);
        QCOMPARE(frameAt(SpritePlay::Loop, frames, 400, 7), 0);
        QCOMPARE(frameAt(SpritePlay::Once, frames, 400, 7), 2);
        QCOMPARE(frameAt(SpritePlay::Order, frames, 400, 7), 1);
        int pairs[3][3] = {};
        for (std::uint32_t number = 0; number < 9000; ++number)
            ++pairs[frameAt(SpritePlay::Random, frames, 0, number)]
                   [frameAt(SpritePlay::Random, frames, 99, number + 1)];
        for (const auto& row : pairs)
            QVERIFY(std::ranges::all_of(row, [](int count) { return std::abs(count - 1000) <= 120; }));
    }
};

ARCSKETCH_TEST(SamplerTest)
#include "sampler_test.moc"
