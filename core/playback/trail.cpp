#include "flight.h"
#include "ribbon_shaper.h"

// The part of Flight that knows where its ribbon runs, by the rules under "Ribbons" in docs/playback.md.

namespace arcsketch {

namespace {

constexpr double curvedStep = 8; // ms between points, where the path bends between keys
constexpr double leastJump = 1;  // px; a ribbon is not broken for less
/// For one body in one step. Of a step that holds more, the rest is a jump.
constexpr int mostTraced = 10'000;

void append(Spine& spine, SpinePoint point, bool isJump) {
    point.followsJump = isJump && !spine.empty() &&
                        distance(spine.back().ground, point.ground) + std::abs(spine.back().z - point.z) > leastJump;
    spine.push_back(point);
}

} // namespace

SpinePoint Flight::spinePointAt(double time) const {
    const Phase phase = phaseOf(time);
    return {time, keyAt(phase).position(), heightAt(phase)};
}

void Flight::trace(double since, double until) {
    const bool isBeam = playable_->trail->beam;
    if ((isBeam && !playable_->clip().seeks) || endedBy(start_) || isGoneBy(since))
        return;
    const double last = std::min({until, end_, isBeam ? homingEnd() : endless});
    const double tailTime = isBeam ? endless : playable_->tailTime / traits_.rate;
    // Curves are cut at the same times since the launch, however they are stepped through.
    const auto cutBefore = [this](double time) {
        return start_ + std::floor((time - start_ + instant) / curvedStep) * curvedStep;
    };
    if (traced_.empty()) {
        constexpr std::size_t usualPoints = 32;
        traced_.reserve(usualPoints);
        traced_.push_back(spinePointAt(std::clamp(cutBefore(since - tailTime), start_, std::max(last, start_))));
    }
    // Only once half are stale, so that each point is moved a constant number of times.
    if (const auto half = std::ssize(traced_) / 2; traced_[half].t < traced_.back().t - tailTime)
        traced_.erase(traced_.begin(), traced_.begin() + half);
    for (int count = 0; traced_.back().t < last; ++count) {
        const double time = traced_.back().t;
        const Stretch stretch = count < mostTraced ? stretchFrom(time) : Stretch{endless, true};
        const double end = stretch.isCurved ? std::min(stretch.end, cutBefore(time) + curvedStep) : stretch.end;
        append(traced_, spinePointAt(std::min(std::max(end, time + instant), last)), stretch.isJump);
    }
}

void Flight::addTraced(double since, double until, Spine& spine) const {
    auto next = std::ranges::upper_bound(traced_, since, {}, &SpinePoint::t);
    const auto addBetween = [&](double time) {
        if (next != traced_.begin() && next != traced_.end() && !next->followsJump)
            spine.push_back(mixed(next[-1], *next, (time - next[-1].t) / (next->t - next[-1].t)));
    };
    addBetween(since);
    for (; next != traced_.end() && next->t <= until; ++next)
        spine.push_back(*next);
    if (!spine.empty() && spine.back().t < until)
        addBetween(until);
}

/// All of it lies as the clip is placed at `time`, so that a laser sweeps as one.
void Flight::addFirstPass(double time, Spine& spine) const {
    const BakedClip& clip = playable_->clip();
    const Placement placement = playable_->aimsAfresh ? placementAt(time) : placement_;
    const Carry carry = playable_->aimsAfresh ? Carry() : carryAt(time);
    const double level = clip.heights.empty() ? heightAt(phaseOf(time)) : 0;
    const double last = std::clamp(clipTime(time), 0.0, clip.duration);
    auto key = clip.keys.begin();
    auto height = clip.heights.begin();
    for (double t = 0, before = -endless; before < last;) {
        const double z = level + playable_->sampler.heightAt({t, t}).z * placement.heightScale();
        const auto passes = [t](auto& next, const auto& items) {
            bool jumps = false;
            for (; next != items.end() && next->t <= t; ++next)
                jumps = next != items.begin() && next->t - next[-1].t <= longestJump;
            return jumps;
        };
        const bool keyJumps = passes(key, clip.keys), heightJumps = passes(height, clip.heights);
        append(spine, {t, carry(placement.position(playable_->sampler.keyAt(t).position())), z},
               keyJumps || heightJumps);
        before = t;
        t = std::min({key == clip.keys.end() ? last : key->t, height == clip.heights.end() ? last : height->t, last});
    }
}

void Flight::spineAt(double time, Spine& spine) const {
    spine.clear();
    if (isGoneBy(time) || endedBy(start_))
        return;
    const bool isBeam = playable_->trail->beam;
    const double tailTime = playable_->tailTime / traits_.rate;
    if (isBeam && !playable_->clip().seeks)
        addFirstPass(time, spine);
    else
        addTraced(isBeam ? -endless : time - tailTime, std::min(time, end_), spine);
    for (std::size_t index = 1; index < spine.size(); ++index) {
        const SpinePoint& before = spine[index - 1];
        SpinePoint& point = spine[index];
        point.distance = before.distance + (point.followsJump ? 0 : distance(before.onScreen(), point.onScreen()));
    }
    for (SpinePoint& point : spine) {
        if (!isBeam)
            point.along = std::clamp(1 - (time - point.t) / tailTime, 0.0, 1.0);
        else if (spine.back().distance > 0)
            point.along = point.distance / spine.back().distance;
    }
}

void Flight::addRibbon(double time, Ribbons& ribbons) const {
    thread_local Spine spine; // kept, so that a frame allocates nothing
    spineAt(time, spine);
    if (spine.size() < 2)
        return;
    Body body = bodyAt(std::min(time, end_));
    body.age = (time - start_) * traits_.rate; // lightning flickers on while its tail catches up
    arcsketch::addRibbon(body, *playable_->trail, spine, ribbons);
}

} // namespace arcsketch
