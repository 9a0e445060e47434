#include "draw_sampler.h"

namespace arcsketch {
namespace {

/// In degrees. Over this much, a cubic follows a heading to within a millionth.
constexpr double widestTurn = 4;
constexpr double mostSpans = 50'000;

/// The times between which everything changes steadily.
std::vector<double> breaksOf(const BakedClip& clip) {
    std::vector<double> times{0, clip.duration};
    for (const Key& key : clip.keys)
        times.push_back(key.t);
    for (const Look& look : clip.looks)
        times.push_back(look.t);
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

Look lookOf(const Sampler& sampler, double t) {
    Look look = sampler.lookAt({t, t});
    look.t = t; // even where it is held
    return look;
}

} // namespace

DrawSampler::DrawSampler(const Sampler& sampler, const BakedSprite* sprite)
    : sampler_(sampler), sprite_(sprite), duration_(sampler.clip().duration),
      repeatsAfter_(periodOf(sampler.clip()) > 0 ? duration_ : std::numeric_limits<double>::max()) {
    const BakedClip& clip = sampler.clip();
    const std::vector<double> breaks = breaksOf(clip);
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        const double since = breaks[i - 1], until = breaks[i];
        const Key first = sampler.keyAt(since), last = sampler.keyAt(until);
        const double parts = std::floor(std::abs(last.angle - first.angle) / widestTurn) + 1;
        if (static_cast<double>(spans_.size()) + parts > mostSpans) {
            spans_ = {};
            return;
        }
        const Key keyRate = rateBetween(first, last);
        const Look lookRate = rateBetween(lookOf(sampler, since), lookOf(sampler, until));
        for (int part = 1; part <= parts; ++part)
            addSpan(std::lerp(since, until, (part - 0.5) / parts), std::lerp(since, until, part / parts), keyRate,
                    lookRate);
    }
    const Vec2 flyOn = clip.after == After::Continue ? clip.exitVelocity / 1000 : Vec2{};
    addSpan(duration_, endless, {0, flyOn.x, flyOn.y, 0}, {0, 0, 0, 0, 0, 0});

    const Vec2 onePass = clip.keys.back().position() - sampler.keyAt(clip.loopStart).position();
    chainStep_ = clip.after == After::Chain ? onePass : Vec2{};
    loopGap_ = clip.after == After::Loop ? length(onePass) : 0;

    constexpr double bucketsPerSpan = 4;
    bucketsPerMs_ = duration_ > instant ? static_cast<double>(spans_.size()) * bucketsPerSpan / duration_ : 0;
    for (std::uint32_t i = 0; i < spans_.size(); ++i)
        firstInBucket_.resize(bucketOf(spans_[i].end) + 1, i);
}

void DrawSampler::addSpan(double origin, double end, const Key& keyRate, const Look& lookRate) {
    const Key key = sampler_.keyAt(origin);
    const Look look = lookOf(sampler_, origin);
    // The Taylor series of the heading, each term of which is then multiplied by a size that changes steadily.
    const double spin = toRadians(keyRate.angle);
    std::array<Vec2, 4> turning{unitAt(key.angle)};
    for (std::size_t power = 1; power < turning.size(); ++power)
        turning[power] = across(turning[power - 1]) * (spin / static_cast<double>(power));
    const auto heading = [&](std::size_t power) {
        return turning[power] * look.size + turning[power - 1] * lookRate.size;
    };
    spans_.push_back(
        {{Float4::of(key.position() - sampler_.clip().from, turning[0] * look.size),
          Float4::of(keyRate.position(), heading(1)), Float4::of({}, heading(2)), Float4::of({}, heading(3))},
         {Float4::of(look.r, look.g, look.b, look.alpha),
          Float4::of(lookRate.r, lookRate.g, lookRate.b, lookRate.alpha)},
         origin,
         end});
    topSpeed_ = std::max(topSpeed_, length(keyRate.position()));
}

DrawSampler::Sample DrawSampler::inLaterPass(double time) const {
    const BakedClip& clip = sampler_.clip();
    const Phase phase = phaseAt(clip, time);
    const Sample sample = inFirstPass(std::clamp(phase.t, 0.0, duration_));
    const float way = clip.facesTravel && runsBackwards(clip, phase) ? -1 : 1;
    return {sample.pose * Float4{1, 1, way, way} + Float4::of(chainStep_ * static_cast<double>(phase.pass), {}),
            sample.colour};
}

} // namespace arcsketch
