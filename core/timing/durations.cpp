#include "core/timing/durations.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/timing/ramps.h"
#include "core/timing/timing.h"
#include <functional>
#include <numeric>

namespace arcsketch {

StepTime timeOfStep(const Step& step, const std::vector<StepTime>& earlier, double longestClip) {
    StepTime time{.start = earlier.empty() ? 0 : earlier.back().end()};
    if (step.clips.isEmpty())
        return time;
    time.pass = longestClip / step.rate;
    time.passes = static_cast<std::size_t>(step.repeat);
    if (step.endless) { // after another step, its first pass has the fade and only its second repeats
        const bool isFirst = std::ranges::none_of(earlier, [](const StepTime& it) { return it.passes > 0; });
        time.passes = isFirst || time.pass == 0 ? 1 : 2;
    }
    return time;
}

double durationOf(const Volley& volley) {
    double duration = std::max(volley.waves * volley.waveInterval,
                               (volley.waves - 1) * volley.waveInterval + volley.count * volley.interval);
    if (std::ranges::count(volley.vary, RampField::Delay, &Ramp::field) > 0) {
        const Ramps ramps(volley);
        forEachShot(volley, [&](ShotIndex index) { duration = std::max(duration, ramps.timeOf(index)); });
    }
    return duration;
}

std::vector<double> sharesOf(const Blend& blend) {
    double total = 0;
    for (const BlendPart& part : blend.parts)
        total += part.weight;
    std::vector<double> shares;
    shares.reserve(blend.parts.size());
    for (const BlendPart& part : blend.parts)
        shares.push_back(total > 0 ? part.weight / total : 1 / static_cast<double>(blend.parts.size()));
    return shares;
}

double durationOf(const Blend& blend, const std::vector<double>& parts) {
    const std::vector<double> shares = sharesOf(blend);
    return std::inner_product(shares.begin(), shares.end(), parts.begin(), 0.0);
}

double endOf(const Actor& actor, double clipDuration) {
    return actor.t + (actor.count - 1) * actor.interval + actor.until.value_or(clipDuration / actor.rate);
}

double durationOf(const Encounter& encounter, const std::function<double(const QString&)>& durationOfClip) {
    if (encounter.duration > 0)
        return encounter.duration;
    double duration = 0;
    for (const Actor& actor : encounter.actors)
        if (!actor.clip.isEmpty())
            duration = std::max(duration, endOf(actor, durationOfClip(actor.clip)));
    return duration;
}

std::vector<StepTime> Durations::stepTimes(const Storyboard& storyboard, int depth) {
    std::vector<StepTime> times;
    for (const Step& step : storyboard.steps) {
        double longest = 0;
        for (const QString& name : step.clips)
            longest = std::max(longest, of(name, depth + 1));
        times.push_back(timeOfStep(step, times, longest));
    }
    return times;
}

double Durations::of(const QString& clipName, int depth) {
    if (const auto known = known_.constFind(clipName); known != known_.cend())
        return *known;
    const Clip* clip = project_.find(clipName);
    if (!clip)
        throw Error(noClipNamed(clipName));
    if (depth > limits::clipDepth)
        throw Error(Text::tr("it is nested too deep, or in itself"), placeOfClip(clipName));
    const double duration = clip->visit(
        [](const Trajectory& it) { return it.duration > 0 ? it.duration : Timing(it).duration(); },
        [](const Volley& it) { return durationOf(it); },
        [&](const Storyboard& it) { return it.steps.empty() ? 0 : stepTimes(it, depth).back().end(); },
        [&](const Blend& it) {
            std::vector<double> parts;
            parts.reserve(it.parts.size());
            for (const BlendPart& part : it.parts)
                parts.push_back(of(part.clip, depth + 1));
            return durationOf(it, parts);
        },
        [&](const Encounter& it) { return durationOf(it, [&](const QString& name) { return of(name, depth + 1); }); });
    known_.insert(clipName, duration);
    return duration;
}

} // namespace arcsketch
