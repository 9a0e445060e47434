// The signal is sampled densely, and from each key the farthest sample that a straight line can reach becomes the next.
// That is a greedy piecewise linear fit with a cone of feasible slopes, as in swinging door compression; it is within
// the tolerance, but not always the fewest keys. Samples are dropped as they are passed, so memory follows the longest
// span and not the clip.
#include "core/bake/key_reduction.h"

#include "core/bake/motion_sampler.h"
#include "core/bake/rounding.h"
#include "core/base/limit_checks.h"
#include "core/base/limits.h"

namespace arcsketch {

namespace {

using Values = Signal::Values;
using Sample = MotionSampler<Values>::Sample;

/// The most of the tolerance that the signal may use up between samples, where it is not checked.
constexpr double mostSlack = 0.1;
/// A span gives up this much of its length to end on a corner.
constexpr double cornerPreference = 0.02;
constexpr int extendSteps = 5;
/// Samples in one span, beyond which it pays to drop those that lie in line with their neighbours.
constexpr std::size_t longSpan = 1000;
constexpr std::size_t manyKeys = limits::keys / 10;

class Reducer {
public:
    explicit Reducer(const Signal& signal) : signal_(signal) {
        sampler_.ticksPerMs = 1000;
        sampler_.valueAt = signal.valuesAt;
        sampler_.onProgress = signal.onProgress;
        sampler_.bend = [this](const Values& start, const Values& middle, const Values& end, double fraction) {
            if (turnsTooFar(start, middle) || turnsTooFar(middle, end))
                return 2.0;
            // Between samples, a hidden kink strays up to twice as far as the bend that it causes.
            return 2 * error(start, middle, end, fraction) / mostSlack;
        };
        sampler_.take = [this](const Sample& sample, double bend) { add(sample, bend * mostSlack); };
    }

    /// Called once, with the time reached, if the keys grow very many.
    std::function<void(double)> onManyKeys;

    std::vector<SignalKey> run(const Breaks& breaks, const std::vector<double>& stops) {
        for (std::size_t i = 1; i < stops.size(); ++i) {
            sampler_.run(stops[i - 1], stops[i], breaks);
            while (!ahead_.empty()) {
                placeKey();
                narrow();
            }
        }
        return std::move(keys_);
    }

private:
    struct Checkpoint {
        Sample sample;
        double slack = 0;
    };

    /// How far `actual` is from the line between `start` and `end`, as a multiple of the tolerance.
    double error(const Values& start, const Values& actual, const Values& end, double fraction) const {
        Values miss{};
        for (std::size_t c = 0; c < signal_.channels; ++c)
            miss[c] = std::abs(mix(start[c], end[c], fraction) - actual[c]) / signal_.tolerances[c];
        return signal_.isPose ? std::max(length({miss[0], miss[1]}), miss[2]) : std::ranges::max(miss);
    }

    bool turnsTooFar(const Values& a, const Values& b) const {
        return signal_.isPose && std::abs(b[2] - a[2]) > widestKeyTurn + 1e-9;
    }

    Sample asKey(Sample sample) const {
        for (std::size_t c = 0; c < signal_.channels; ++c)
            sample.value[c] = rounded(sample.value[c]);
        return sample;
    }

    void add(const Sample& sample, double slack) {
        if (keys_.empty())
            keep(asKey(sample));
        if (sample.tick <= anchor_.tick)
            return;
        if (ahead_.size() > longSpan)
            slack = dropIfInLine(sample, slack);
        if (!ahead_.empty())
            ahead_.back().slack = std::max(ahead_.back().slack, slack);
        ahead_.push_back({sample, slack});
        while (!narrow())
            placeKey();
    }

    /// Drops the last sample if it lies on the way to `next`. Returns the slack that `next` then has.
    double dropIfInLine(const Sample& next, double slack) {
        const Sample &before = ahead_[ahead_.size() - 2].sample, &last = ahead_.back().sample;
        const double fraction =
            static_cast<double>(last.tick - before.tick) / static_cast<double>(next.tick - before.tick);
        const double miss = error(before.value, last.value, next.value, fraction);
        const double merged = std::max(slack, ahead_.back().slack) + miss;
        if (miss > 1e-6 || merged > mostSlack || turnsTooFar(anchor_.value, next.value))
            return slack;
        ahead_.pop_back();
        reachable_ = ahead_.size();
        return merged;
    }

    /// Narrows the slopes from the last key that pass near every sample ahead. False once there are none.
    bool narrow() {
        for (; reachable_ < ahead_.size(); ++reachable_) {
            const Sample& sample = ahead_[reachable_].sample;
            if (turnsTooFar(anchor_.value, sample.value))
                return false;
            const double perTick = 1 / static_cast<double>(sample.tick - anchor_.tick);
            for (std::size_t c = 0; c < signal_.channels; ++c) {
                const double rise = sample.value[c] - anchor_.value[c];
                leastSlope_[c] = std::max(leastSlope_[c], (rise - signal_.tolerances[c]) * perTick);
                mostSlope_[c] = std::min(mostSlope_[c], (rise + signal_.tolerances[c]) * perTick);
                if (leastSlope_[c] > mostSlope_[c])
                    return false;
            }
        }
        return true;
    }

    /// Whether a line from the last key to `end` holds at the first `count` samples ahead.
    bool reaches(const Sample& end, std::size_t count) {
        const double perTick = 1 / static_cast<double>(end.tick - anchor_.tick);
        const auto errorAt = [&](std::size_t i) {
            const auto& [sample, slack] = ahead_[i];
            const double fraction = static_cast<double>(sample.tick - anchor_.tick) * perTick;
            return error(anchor_.value, sample.value, end.value, fraction) + slack;
        };
        // The sample that spoilt the last line most likely spoils this one too.
        if (turnsTooFar(anchor_.value, end.value) || (spoiler_ < count && errorAt(spoiler_) > 1))
            return false;
        double worst = 1;
        for (std::size_t i = 0; i < count; ++i) {
            if (const double found = errorAt(i); found > worst) {
                worst = found;
                spoiler_ = i;
            }
        }
        return worst == 1;
    }

    bool reachesSample(std::size_t index) { return reaches(asKey(ahead_[index].sample), index); }

    /// How many samples the next span passes or ends on; 0 where even the first is out of reach.
    std::size_t farthestReach() {
        std::size_t count = reachable_;
        while (count > 0 && !reachesSample(count - 1))
            --count;
        if (count == 0 || count == ahead_.size())
            return count;
        const std::int64_t end = ahead_[count - 1].sample.tick;
        const auto earliest = end - std::llround(cornerPreference * static_cast<double>(end - anchor_.tick));
        for (std::size_t i = count; i > 0 && ahead_[i - 1].sample.tick >= earliest; --i)
            if (ahead_[i - 1].sample.kind != Break::Kind::Smooth)
                return reachesSample(i - 1) ? i : count;
        return count;
    }

    void placeKey() {
        std::size_t count = farthestReach();
        Sample key = count > 0 ? asKey(ahead_[count - 1].sample) : asKey(sampler_.sampleAt(anchor_.tick + 1));
        if (count == 0 && key.tick == ahead_.front().sample.tick)
            key = asKey(ahead_[count++].sample);
        else if (count < ahead_.size() && key.kind == Break::Kind::Smooth)
            key = extended(key, count);
        ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(count));
        keep(key);
    }

    /// Moves `key` on into the gap before sample `next`, as far as it still reaches.
    Sample extended(Sample key, std::size_t next) {
        std::int64_t tooFar = ahead_[next].sample.tick;
        for (int step = 0; step < extendSteps && tooFar - key.tick > 1; ++step) {
            const Sample candidate = asKey(sampler_.sampleAt((key.tick + tooFar) / 2));
            if (reaches(candidate, next))
                key = candidate;
            else
                tooFar = candidate.tick;
        }
        return key;
    }

    void keep(const Sample& key) {
        keys_.push_back({sampler_.timeOf(key.tick), key.value});
        checkKeys(static_cast<double>(keys_.size()));
        if (keys_.size() == manyKeys && onManyKeys)
            onManyKeys(keys_.back().t);
        anchor_ = key;
        reachable_ = 0;
        leastSlope_.fill(-HUGE_VAL);
        mostSlope_.fill(HUGE_VAL);
    }

    const Signal& signal_;
    MotionSampler<Values> sampler_;
    std::vector<SignalKey> keys_;
    Sample anchor_; ///< the last key
    std::vector<Checkpoint> ahead_;
    std::size_t reachable_ = 0; ///< how many samples ahead the slopes still allow
    std::size_t spoiler_ = 0;
    Values leastSlope_{};
    Values mostSlope_{};
};

/// Refuses a signal that short trials show to be past the limit on keys, as reaching the limit takes seconds.
/// The nearer it is to the limit, the more trials that takes.
void checkForecast(Signal signal, const Breaks& breaks, double from, double to) {
    signal.onProgress = [from, report = signal.onProgress](double /*t*/) { report(from); };
    constexpr int fewestTrials = 16, usualTrials = 64, mostTrials = 1024;
    constexpr double trialShare = 1.0 / 20'000;             // of the time left
    constexpr double mostFromOneTrial = 4.0 * limits::keys; // so that a few busy moments decide nothing
    double sum = 0, squares = 0;
    for (int trials = 1; trials <= mostTrials; ++trials) {
        // Steps of the golden ratio spread evenly, and fall into no rhythm of the motion.
        const double place = std::fmod(trials * std::numbers::phi, 1) * (1 - trialShare);
        const std::size_t keys =
            Reducer(signal).run(breaks, {mix(from, to, place), mix(from, to, place + trialShare)}).size();
        const double estimate = std::clamp((static_cast<double>(keys) - 2) / trialShare, 0.0, mostFromOneTrial);
        sum += estimate;
        squares += estimate * estimate;
        const double mean = sum / trials, variance = std::max(squares / trials - mean * mean, 0.0);
        // Four times the standard error, and what a quiet stretch between the trials could take away.
        const double doubt = 4 * (std::sqrt(variance / trials) + mean / trials);
        if (trials >= fewestTrials)
            checkKeys(manyKeys + mean - doubt);
        if (trials >= usualTrials && manyKeys + mean < limits::keys)
            return;
    }
}

} // namespace

std::vector<SignalKey> reduceToKeys(const Signal& signal, const Breaks& breaks, const std::vector<double>& stops) {
    Reducer reducer(signal);
    reducer.onManyKeys = [&](double reached) { checkForecast(signal, breaks, reached, stops.back()); };
    return reducer.run(breaks, stops);
}

} // namespace arcsketch
