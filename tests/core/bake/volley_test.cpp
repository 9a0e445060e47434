#include "core/edits/volley_presets.h"
#include "tests/core/bake/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

const Clip shot = line("shot", {100, 500}, {700, 500}, 1000);

BakedClip fire(Volley content) {
    content.clip = "shot";
    return bake({volley("volley", content), shot});
}

template <class Field>
Numbers each(const BakedClip& clip, Field field) {
    Numbers values;
    for (const BakedSpawn& spawn : clip.spawns)
        values.push_back(std::invoke(field, spawn));
    return values;
}

} // namespace

class VolleyTest : public QObject {
    Q_OBJECT
private slots:
    void isAnUnseenLauncherWithItsShotsAim() {
        const BakedClip clip = fire({.interval = 40});
        QVERIFY(!clip.visible);
        QCOMPARE(clip.from, (Vec2{100, 500}));
        QCOMPARE(clip.to, (Vec2{700, 500}));
        QCOMPARE(clip.keys, (std::vector<Key>{{0, 100, 500, 0}, {200, 100, 500, 0}}));
        QCOMPARE(clip.spawns[1], (BakedSpawn{.t = 40, .clip = "shot", .aim = SpawnAim::Target, .turn = -15}));
    }

    void spreadsFansAndRings() {
        QCOMPARE(each(fire({}), &BakedSpawn::turn), (Numbers{-30, -15, 0, 15, 30}));
        QCOMPARE(each(fire({.count = 4, .spread = 360}), &BakedSpawn::turn), (Numbers{0, 90, 180, 270}));
        QCOMPARE(each(fire({.count = 1, .width = 50}), &BakedSpawn::turn), (Numbers{0}));
        QCOMPARE(each(fire({.count = 3, .width = 50}), [](const BakedSpawn& it) { return it.offset.y; }),
                 (Numbers{-25, 0, 25}));
    }

    void overlappingWavesStayInOrderAndInRhythm() {
        const BakedClip clip =
            fire({.count = 2, .spread = 0, .interval = 150, .waves = 2, .waveInterval = 100, .waveTurn = 7});
        QCOMPARE(timesOf(clip.spawns), (Numbers{0, 100, 150, 250}));
        QCOMPARE(each(clip, &BakedSpawn::turn), (Numbers{0, 7, 0, 7}));
        QCOMPARE(clip.duration, 400);
    }

    void bendsAndAlternates() {
        QCOMPARE(each(fire({.count = 3, .bendFrom = -1}), &BakedSpawn::bend), (Numbers{-1, 0, 1}));
        QCOMPARE(each(fire({.count = 1, .waves = 3, .alternate = true}), &BakedSpawn::bend), (Numbers{1, -1, 1}));
    }

    void scatterIsFixedByTheSeed() {
        // The first numbers of MT19937 from seed 1 are 1791095845 and 4282876139.
        QCOMPARE(each(fire({.count = 2, .spread = 0, .jitter = 10}), &BakedSpawn::turn), (Numbers{-1.66, 9.944}));
        QVERIFY(fire({.jitter = 10, .seed = 2}) != fire({.jitter = 10}));
    }

    void mayTakeNoTimeOrFireNothing() {
        QCOMPARE(fire({.waveInterval = 0}).keys.size(), 1U);
        QVERIFY(bake({volley("new", {})}).spawns.empty());
    }

    void everyPresetFiresItsShot() {
        for (const VolleyPreset& preset : volleyPresets()) {
            const BakedClip clip = bake({preset.make(preset.key, "shot"), shot});
            QCOMPARE(std::ssize(clip.spawns),
                     (preset.volley.count - preset.volley.gap) * preset.volley.waves * preset.volley.layers);
            QCOMPARE(clip.after, preset.after);
        }
    }
};

ARCSKETCH_TEST(VolleyTest)
#include "volley_test.moc"
