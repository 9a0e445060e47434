#include "core/bake/keyframes.h"

#include "core/bake/heading.h"
#include "core/bake/key_reduction.h"
#include "core/bake/rounding.h"
#include "core/base/limit_checks.h"

namespace arcsketch {

namespace {

constexpr double lookTolerance = 1.0 / 255;
constexpr double secondRounding = 0.0008; // px that scaling an export may add by rounding again

/// Spreads each turn that is too wide for one tick over the ticks that follow, in the direction of `tick`.
std::vector<Key> withTurnsSpread(const std::vector<Key>& keys, double tick) {
    std::vector<Key> spread{keys.front()};
    const auto approach = [&](Key key) {
        const double wanted = key.angle, last = spread.back().angle;
        key.angle = rounded(std::clamp(wanted, last - widestKeyTurn, last + widestKeyTurn));
        spread.push_back(key);
        checkKeys(static_cast<double>(spread.size()));
        return key.angle == wanted;
    };
    bool caughtUp = true;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const Key &before = keys[i - 1], &key = keys[i];
        while (!caughtUp && rounded(spread.back().t + tick) != key.t) {
            const double t = rounded(spread.back().t + tick), fraction = (t - before.t) / (key.t - before.t);
            const Vec2 point = rounded(lerp(before.position(), key.position(), fraction));
            caughtUp = approach({t, point.x, point.y, rounded(mix(before.angle, key.angle, fraction))});
        }
        caughtUp = approach(key);
    }
    return spread;
}

void limitTurns(std::vector<Key>& keys) {
    const Key last = keys.back();
    keys = withTurnsSpread(keys, keyTick);
    if (keys.back() == last)
        return;
    // A turn at the very end has no ticks after it, so it takes those before.
    keys.back() = last;
    std::ranges::reverse(keys);
    keys = withTurnsSpread(keys, -keyTick);
    std::ranges::reverse(keys);
}

} // namespace

std::vector<Key> keysOf(const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress) {
    const double reach = tolerances.position - secondRounding;
    const Signal signal{.valuesAt =
                            [&](double t) {
                                const Vec2 point = motion.position(t);
                                return Signal::Values{point.x, point.y, motion.angle(t)};
                            },
                        .onProgress = [&](double t) { progress(t / motion.duration()); },
                        .channels = 3,
                        .tolerances = {reach, reach, tolerances.angle * (1 - Heading::toleranceShare)},
                        .isPose = true};
    const MotionSummary& summary = motion.summary();
    checkKeys(std::abs(motion.angle(summary.duration) - motion.angle(0)) / widestKeyTurn);

    std::vector<Key> keys;
    for (const auto& [t, values] : reduceToKeys(signal, summary.breaks, {0, summary.loopStart, summary.duration}))
        keys.push_back({t, values[0], values[1], values[2]});
    limitTurns(keys);
    const double wholeTurns = keys.front().angle - wrap180(keys.front().angle);
    for (Key& key : keys)
        key.angle = rounded(key.angle - wholeTurns);
    return keys;
}

std::vector<Look> looksOf(const ExactMotion& motion, const BakeProgress& progress) {
    if (!motion.summary().hasLooks)
        return {Look()};
    Signal signal{.valuesAt = [&](double t) {
        const Look look = motion.look(t);
        return Signal::Values{look.size, look.alpha, look.r, look.g, look.b};
    }};
    signal.onProgress = [&](double t) { progress(t / motion.duration()); };
    signal.tolerances.fill(lookTolerance);
    std::vector<SignalKey> keys = reduceToKeys(signal, motion.summary().breaks, {0, motion.duration()});
    if (keys.size() == 2 && keys[0].values == keys[1].values)
        keys.pop_back();
    std::vector<Look> looks;
    looks.reserve(keys.size());
    for (const auto& [t, values] : keys)
        looks.push_back({t, values[0], values[1], values[2], values[3], values[4]});
    return looks;
}

std::vector<Height> heightsOf(const ExactMotion& motion, Tolerances tolerances, const BakeProgress& progress) {
    const MotionSummary& summary = motion.summary();
    if (!summary.hasHeight)
        return {};
    const bool pitches = summary.facesTravel && summary.visible;
    const Signal signal{.valuesAt =
                            [&](double t) {
                                return Signal::Values{motion.height(t), pitches ? motion.pitch(t) : 0,
                                                      pitches ? motion.rotation(t) : 0};
                            },
                        .onProgress = [&](double t) { progress(t / motion.duration()); },
                        .channels = 3,
                        .tolerances = {tolerances.position - secondRounding, tolerances.angle, tolerances.angle}};
    std::vector<Height> heights;
    for (const auto& [t, values] : reduceToKeys(signal, summary.breaks, {0, summary.loopStart, summary.duration}))
        heights.push_back({t, values[0], values[1], values[2]});
    return heights;
}

} // namespace arcsketch
