#include "core/timing/ramps.h"

#include "core/base/limit_checks.h"

#include <numbers>
#include <random>

namespace arcsketch {

namespace {

/// At random, every shot of every wave is a step of its own.
int stepCount(const Ramp& ramp, const Volley& volley) {
    if (ramp.over == RampOver::Shots)
        return ramp.random ? volley.waves * volley.count : volley.count;
    return ramp.over == RampOver::Waves ? volley.waves : volley.layers;
}

int stepOf(const Ramp& ramp, const Volley& volley, ShotIndex index) {
    if (ramp.over == RampOver::Shots)
        return ramp.random ? index.wave * volley.count + index.shot : index.shot;
    return ramp.over == RampOver::Waves ? index.wave : index.layer;
}

double orderlyFraction(const Ramp& ramp, int step, int count) {
    const double along = count > 1 ? step / (count - 1.0) : 0;
    return ramp.easing(ramp.swings > 0 ? (1 - std::cos(2 * std::numbers::pi * ramp.swings * along)) / 2 : along);
}

} // namespace

Ramps::Ramps(const Volley& volley) : volley_(volley) {
    checkSpawns(static_cast<double>(volley.waves) * volley.count * volley.layers);
    for (const Ramp& ramp : volley.vary) {
        // The standard fixes the numbers of both, but not those of its distributions.
        std::seed_seq seeds{static_cast<std::uint32_t>(volley.seed), static_cast<std::uint32_t>(fractions_.size())};
        std::mt19937 random(seeds);
        const int count = stepCount(ramp, volley);
        std::vector<double>& fractions = fractions_.emplace_back(count);
        for (int step = 0; step < count; ++step)
            fractions[step] =
                ramp.random ? static_cast<double>(random()) / std::mt19937::max() : orderlyFraction(ramp, step, count);
    }
}

template <class Value, class Combine>
Value Ramps::combined(RampField field, ShotIndex index, Value start, Combine combine) const {
    for (std::size_t place = 0; place < volley_.vary.size(); ++place) {
        if (const Ramp& ramp = volley_.vary[place]; ramp.field == field) {
            const double fraction = fractions_[place][stepOf(ramp, volley_, index)];
            start = combine(start, mix(std::get<Value>(ramp.from), std::get<Value>(ramp.to), fraction));
        }
    }
    return start;
}

double Ramps::sum(RampField field, ShotIndex index) const {
    return combined(field, index, 0.0, std::plus());
}

double Ramps::product(RampField field, ShotIndex index) const {
    return combined(field, index, 1.0, std::multiplies());
}

Tint Ramps::tint(ShotIndex index) const {
    const auto times = [](double a, double b) { return a * std::clamp(b, 0.0, 1.0); }; // an easing may overshoot
    return combined(RampField::Tint, index, Tint(), [&](const Tint& a, const Tint& b) {
        return Tint{times(a.r, b.r), times(a.g, b.g), times(a.b, b.b)};
    });
}

double Ramps::timeOf(ShotIndex index) const {
    return index.wave * volley_.waveInterval + index.shot * volley_.interval +
           std::max(sum(RampField::Delay, index), 0.0);
}

} // namespace arcsketch
