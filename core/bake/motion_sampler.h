#pragma once

#include "core/bake/breaks.h"

#include <cstdint>
#include <functional>

#include <cmath>

namespace arcsketch {

/// Samples a function of time on a grid of ticks, so densely that it runs nearly straight between neighbours, or else
/// they are one tick apart (adaptive subdivision).
template <class Value>
class MotionSampler {
public:
    struct Sample {
        std::int64_t tick = 0;
        Value value{};
        Break::Kind kind = Break::Kind::Smooth;
    };

    double ticksPerMs = 1;
    /// Breaks at least this sharp are sampled at their exact time, and at the tick either side.
    Break::Kind jumpsFrom = Break::Kind::Jump;
    std::function<Value(double t)> valueAt;
    /// How far `middle` is from lying `fraction` of the way from `start` to `end`. Up to 1 is straight enough.
    std::function<double(const Value& start, const Value& middle, const Value& end, double fraction)> bend;
    /// Gets the samples in order, each with the bend found since the one before.
    std::function<void(const Sample& sample, double bend)> take;
    /// Hears the time reached, once in many samples.
    std::function<void(double t)> onProgress;

    double timeOf(std::int64_t tick) const { return static_cast<double>(tick) / ticksPerMs; }
    Sample sampleAt(std::int64_t tick) const { return {tick, valueAt(timeOf(tick))}; }

    /// `breaks` are in order, and may reach beyond the two times.
    void run(double from, double to, const Breaks& breaks) const {
        Sample last{tickOf(from), valueAt(from)};
        take(last, 0);
        if (to <= from)
            return;
        const std::int64_t endTick = std::max(tickOf(to), last.tick + 1);
        const auto advance = [&](std::int64_t tick, double t, Break::Kind kind) {
            if (tick > last.tick && tick < endTick) {
                const Sample next{tick, valueAt(t), kind};
                cover(last, next);
                last = next;
            }
        };
        auto next = std::ranges::lower_bound(breaks, timeOf(last.tick - 1), {}, &Break::t);
        while (next != breaks.end() && tickOf(next->t) <= endTick) {
            Break sharpest = *next;
            const std::int64_t tick = tickOf(sharpest.t);
            for (; next != breaks.end() && tickOf(next->t) == tick; ++next)
                if (next->kind > sharpest.kind)
                    sharpest = *next;
            if (sharpest.kind < jumpsFrom) {
                advance(tick, timeOf(tick), sharpest.kind);
                continue;
            }
            advance(tick - 1, timeOf(tick - 1), Break::Kind::Smooth);
            advance(tick, sharpest.t, sharpest.kind);
            advance(tick + 1, timeOf(tick + 1), Break::Kind::Smooth);
        }
        cover(last, {endTick, valueAt(to)});
    }

private:
    std::int64_t tickOf(double t) const { return std::llround(t * ticksPerMs); }
    Sample between(const Sample& a, const Sample& b) const { return sampleAt((a.tick + b.tick) / 2); }

    double bendOf(const Sample& a, const Sample& middle, const Sample& b) const {
        const double fraction = static_cast<double>(middle.tick - a.tick) / static_cast<double>(b.tick - a.tick);
        return bend(a.value, middle.value, b.value, fraction);
    }

    /// Takes what comes after `a`, up to and including `b`.
    void cover(const Sample& a, const Sample& b) const {
        if (b.tick - a.tick == 1)
            take(b, 0);
        else
            cover(a, between(a, b), b);
    }

    void cover(const Sample& a, const Sample& middle, const Sample& b) const {
        if (b.tick - a.tick < 4) {
            cover(a, middle);
            cover(middle, b);
            return;
        }
        if (constexpr unsigned reportEvery = 32; ++covered_ % reportEvery == 0)
            onProgress(timeOf(a.tick));
        // Three inner samples, since an S-curve is straight at its middle.
        const Sample early = between(a, middle), late = between(middle, b);
        const double worst = std::max({bendOf(a, early, middle), bendOf(early, middle, late), bendOf(middle, late, b)});
        if (worst > 1) {
            cover(a, early, middle);
            cover(middle, late, b);
            return;
        }
        for (const Sample* sample : {&early, &middle, &late, &b})
            take(*sample, worst);
    }

    mutable unsigned covered_ = 0;
};

} // namespace arcsketch
