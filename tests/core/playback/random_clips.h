#pragma once

#include "tests/core/playback/clips.h"

#include <random>

namespace arcsketch::test {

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

    /// With the fields of version 2 as well.
    std::vector<BakedClip> patternFamily() {
        std::vector<BakedClip> clips = family();
        for (std::size_t level = 0; level < clips.size(); ++level) {
            BakedClip& clip = clips[level];
            clip.seeks = number(0, 2) == 0;
            clip.turnRate = 90 * number(0, 8);
            clip.seekStart = 55 * number(0, 3);
            clip.seekEnd = pick<bool>(2) ? -1 : 100 * number(1, 8);
            clip.hitRadius = 30 * number(0, 3);
            clip.hitFrom = 35 * number(0, 2);
            clip.onHit = std::string(level < 3 && pick<bool>(2) ? "3" : "");
            clip.leavesStage = clip.seeks || clip.after == After::Continue || clip.after == After::Chain;
            if (clip.leavesStage)
                clip.life = 100 * number(8, 20);
            for (BakedSpawn& spawn : clip.spawns)
                vary(spawn);
        }
        return clips;
    }

    /// With heights and ribbons as well.
    std::vector<BakedClip> spellFamily() {
        std::vector<BakedClip> clips = patternFamily();
        for (BakedClip& clip : clips) {
            if (pick<bool>(2))
                clip.heights = {{0, number(0, 50), 30}, {70, number(0, 90), number(-40, 40)}, {clip.duration, 0, -60}};
            clip.trail = Trail{.length = 50 * number(1, 8),
                               .width = 4 * number(1, 9),
                               .endWidth = 4 * number(0, 9),
                               .beam = number(0, 2) == 0,
                               .hits = true};
        }
        return clips;
    }

private:
    template <class Choice>
    Choice pick(int choices) {
        return static_cast<Choice>(random_() % choices);
    }

    void vary(BakedSpawn& spawn) {
        spawn.aim = pick<SpawnAim>(5);
        spawn.aimLag = std::min(spawn.t, 100 * number(0, 5));
        spawn.rate = number(1, 4) / 2;
        spawn.reach = number(0, 4) / 2;
        spawn.size = number(1, 3) / 2;
        spawn.r = number(0, 2) / 2;
        spawn.inherit = pick<bool>(2);
        spawn.origin = number(0, 4) == 0 ? SpawnOrigin::Target : SpawnOrigin::Parent;
        spawn.turnWith = pick<bool>(2);
        spawn.out = 15 * number(-1, 2);
        spawn.alongAim = pick<bool>(2);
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

} // namespace arcsketch::test
