#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

BakedClip marked(After after, double loopStart = 0) {
    BakedClip clip = clipOf("marked", {{0, 0}, {500, 50}, {1000, 100}}, after);
    clip.loopStart = loopStart;
    clip.events = {{0, "a"}, {500, "b"}, {990, "c"}, {1000, "d"}};
    return clip;
}

} // namespace

class EventsTest : public QObject {
    Q_OBJECT
private slots:
    void oneLongStepFiresEachOnceInOrder() {
        QCOMPARE(eventsIn(sceneOf({marked(After::Stop)}), -1, 1e6), "a@0 b@500 c@990 d@1000");
    }

    void aStepExcludesItsStart() { QCOMPARE(eventsIn(sceneOf({marked(After::Stop)}), 500, 990), "c@990"); }

    void aLoopEndsOnePassBeforeItOpensTheNext() {
        QCOMPARE(eventsIn(sceneOf({marked(After::Loop)}), 995, 2000), "d@1000 a@1000 b@1500 c@1990 d@2000 a@2000");
    }

    void anIntroDoesNotRecur() {
        QCOMPARE(eventsIn(sceneOf({marked(After::Chain, 500)}), 1000, 2000), "c@1490 d@1500 c@1990 d@2000");
    }

    void aPingPongFiresOnceAtATurningPoint() {
        QCOMPARE(eventsIn(sceneOf({marked(After::PingPong)}), 995, 3010),
                 "d@1000 c@1010 b@1500 a@2000 b@2500 c@2990 d@3000 c@3010");
        QCOMPARE(eventsIn(sceneOf({marked(After::PingPong, 500)}), 1000, 2000), "c@1010 c@1990 d@2000");
    }

    void nothingFiresAfterTheLife() {
        BakedClip clip = marked(After::Loop);
        clip.life = 1500;
        QCOMPARE(eventsIn(sceneOf({clip}), 1000, 1e9), "b@1500");
    }

    void theWholeFamilyFiresInOrderAndSaysWhere() {
        BakedClip parent = marked(After::Stop);
        parent.spawns = {{500, "child"}};
        BakedClip child = line("child");
        child.events = {{0, "born"}, {495, "mid"}, {1000, "hit"}};
        const Scene scene = sceneOf({parent, child});
        QCOMPARE(eventsIn(scene, 0, 2000), "b@500 born@500 c@990 mid@995 d@1000 hit@1500");
        std::vector<FiredEvent> events;
        QVERIFY(scene.eventsIn(1000, 2000, events));
        QCOMPARE(events.at(0).clip->name, "child");
        COMPARE_POINT(events.at(0).position, 150, 0, 1e-9);
    }

    void anEndlessStepStopsAtTheLimit() {
        std::vector<FiredEvent> events;
        QVERIFY(!sceneOf({marked(After::Loop)}).eventsIn(-1, endless, events, 100));
        QCOMPARE(events.size(), 100);
    }
};

ARCSKETCH_TEST(EventsTest)
#include "events_test.moc"
