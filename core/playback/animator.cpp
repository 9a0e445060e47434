#include "animator.h"

namespace arcsketch {
namespace {

/// Never 0, so that progress can be counted in durations.
double lengthOf(const BakedClip& clip) {
    return std::max(clip.duration, 0.001);
}

double wholeTurns(double degrees) {
    return degrees - wrap180(degrees);
}

/// The angle runs on across the seams of a loop, where a leap of 360° would show in a fade.
Pose unwrappedPose(const Sampler& sampler, double progress) {
    const BakedClip& clip = sampler.clip();
    const Phase phase = phaseAt(clip, std::min(progress * lengthOf(clip), lifeOf(clip)));
    Pose pose = sampler.poseAt(phase);
    if (phase.pass > 0 && clip.after != After::PingPong)
        pose.angle +=
            static_cast<double>(phase.pass) * wholeTurns(clip.keys.back().angle - sampler.keyAt(clip.loopStart).angle);
    return pose;
}

void moveTowards(Pose& pose, const Pose& other, double fraction) {
    for (double Pose::* field :
         {&Pose::x, &Pose::y, &Pose::angle, &Pose::size, &Pose::alpha, &Pose::r, &Pose::g, &Pose::b, &Pose::z})
        pose.*field += (other.*field - pose.*field) * fraction;
}

} // namespace

const Animator::Part& Animator::Layer::heaviest() const {
    return *std::ranges::max_element(parts, {}, &Part::weight);
}

double Animator::Layer::share(const Part& part) const {
    double total = 0;
    for (const Part& each : parts)
        total += each.weight;
    return total > 0 ? part.weight / total : 1 / static_cast<double>(parts.size());
}

Pose Animator::Layer::pose() const {
    const double leading = unwrappedPose(heaviest().playable->sampler, progress).angle;
    Pose mean;
    Vec2 heading; // relative to the heaviest part's
    double counted = 0;
    for (const Part& part : parts) {
        const double weight = share(part);
        if (weight == 0)
            continue;
        const Pose pose = unwrappedPose(part.playable->sampler, progress);
        counted += weight;
        moveTowards(mean, pose, weight / counted);
        heading += unitAt(pose.angle - leading) * weight;
    }
    mean.angle = leading + angleOf(heading) + turns;
    return mean;
}

void Animator::Layer::turnTowards(double angle) {
    turns += wholeTurns(angle - pose().angle);
}

void Animator::play(const std::string& clip, const PlayOptions& options) {
    playBlend({{clip}}, options);
}

void Animator::playBlend(const std::vector<WeightedClip>& parts, const PlayOptions& options) {
    if (parts.empty())
        throw std::invalid_argument("a blend needs at least one clip");
    Layer layer{{}, options};
    layer.options.speed = std::max(0.0, options.speed);
    for (const WeightedClip& part : parts)
        layer.parts.push_back({&library_.playable(part.clip), std::max(0.0, part.weight)});
    if (!options.restart && !layers_.empty() && !finished() &&
        std::ranges::equal(layer.parts, layers_.back().parts, {}, &Part::playable, &Part::playable))
        return;
    if (options.fade > 0 && !layers_.empty())
        layer.turnTowards(pose().angle);
    else
        layers_.clear();
    layers_.push_back(std::move(layer));
}

void Animator::setWeight(const std::string& clip, double weight) {
    if (!layers_.empty()) {
        Layer& layer = layers_.back();
        const auto part = std::ranges::find(layer.parts, &library_.playable(clip), &Part::playable);
        if (part != layer.parts.end()) {
            const double angle = layer.pose().angle;
            part->weight = std::max(0.0, weight);
            layer.turnTowards(angle);
            return;
        }
    }
    throw std::out_of_range(namedPlace("clip", clip) + " is not playing");
}

AnimatorReport Animator::advance(double dt) {
    AnimatorReport report;
    if (layers_.empty())
        return report;
    dt = usableStep(dt);
    Layer& newest = layers_.back();
    const Playable& lead = *newest.heaviest().playable;
    const BakedClip& clip = lead.clip();
    const double since = newest.started ? newest.progress * lengthOf(clip) : -endless;
    for (Layer& layer : layers_) {
        double duration = 0;
        for (const Part& part : layer.parts)
            duration += layer.share(part) * lengthOf(part.playable->clip());
        layer.progress += dt * layer.options.speed / duration;
        layer.age += dt;
        layer.started = true;
    }
    if (!newest.finished) {
        const double until = newest.progress * lengthOf(clip);
        for (std::int64_t n = lead.events.countUpTo(since), end = lead.events.countUpTo(until); n < end; ++n)
            report.events.push_back(&clip.events[lead.events[n].index]);
        const auto reportSpawn = [&](const Firing& firing) {
            report.spawns.push_back(&clip.spawns[firing.index]);
            return true;
        };
        lead.forEachSpawn([since](const SpawnGroup&) { return since; }, until, reportSpawn);
        newest.finished = report.finished = until + instant >= lifeOf(clip);
    }
    auto oldestSeen = layers_.end() - 1;
    while (oldestSeen != layers_.begin() && oldestSeen->age < oldestSeen->options.fade)
        --oldestSeen;
    layers_.erase(layers_.begin(), oldestSeen);
    return report;
}

Pose Animator::pose() const {
    Pose pose;
    for (const Layer& layer : layers_)
        moveTowards(pose, layer.pose(), &layer == &layers_.front() ? 1 : layer.age / layer.options.fade);
    return pose;
}

const BakedClip* Animator::clip() const {
    return layers_.empty() ? nullptr : &layers_.back().heaviest().playable->clip();
}

} // namespace arcsketch
