#include "core/edits/lob_edits.h"

#include "core/geometry/path_measure.h"
#include "core/model/fields.h"

#include <span>

namespace arcsketch {

namespace {

constexpr double samePlace = 0.1; // px; a project file rounds its numbers

/// Reads the settings back on the assumption that the clip is a lob. The gravity is left at its default.
Lob likeliestLob(const std::vector<Node>& nodes, const Track<double>& heights) {
    Lob lob{.from = nodes.front().position, .to = nodes.back().position, .fromAbove = !heights.empty()};
    if (heights.size() >= 3) {
        lob.height = heights[1].value;
        lob.bounces = static_cast<int>(heights.size() - 3) / 2;
        if (lob.bounces > 0)
            lob.bounciness = (heights[4].at - heights[2].at) / heights[2].at;
    } else {
        lob.height = ((nodes[1].position - lob.from).y / 2 - 1.5 * nodes[0].out.y) / 2;
        lob.bounces = static_cast<int>(nodes.size()) - 2;
        if (lob.bounces > 0)
            lob.bounciness = distance(nodes[1].position, nodes[2].position) / distance(lob.from, nodes[1].position);
    }
    lob.bounciness = std::round(lob.bounciness * 100) / 100;
    return lob;
}

bool haveSameNodes(const Path& a, const Path& b) {
    return std::ranges::equal(a.nodes, b.nodes, [](const Node& one, const Node& other) {
        return distance(one.position, other.position) < samePlace && distance(one.in, other.in) < samePlace &&
               distance(one.out, other.out) < samePlace;
    });
}

bool haveSameKeys(const Track<double>& a, const Track<double>& b) {
    return std::ranges::equal(a, b, [](const TrackKey<double>& one, const TrackKey<double>& other) {
        return std::abs(one.at - other.at) < 1e-3 && std::abs(one.value - other.value) < samePlace &&
               one.easing == other.easing;
    });
}

/// By their values, as a lob that has been scaled would be given other keys.
bool haveSameProgress(const Track<double>& a, const Track<double>& b) {
    constexpr int samples = 40;
    for (int sample = 0; sample <= samples; ++sample)
        if (const double at = 1.0 * sample / samples; std::abs(valueAt(a, at, at) - valueAt(b, at, at)) > 0.005)
            return false;
    return true;
}

template <class Cue>
void keepOnBounces(std::vector<Cue>& cues, const std::vector<Hop>& before, const std::vector<Hop>& after) {
    const auto shared = std::span(before).first(std::min(before.size(), after.size())).subspan(1);
    for (Cue& cue : cues) {
        // The timeline rounds a moment to a thousandth.
        const auto hop =
            std::ranges::find_if(shared, [&](const Hop& each) { return std::abs(each.start - cue.at) < 1e-3; });
        if (hop != shared.end() && cue.at < 1)
            cue.at = after[1 + (hop - shared.begin())].start;
    }
}

} // namespace

std::optional<Lob> lobOf(const Clip& clip) {
    const auto* trajectory = clip.as<Trajectory>();
    if (!clip.hasPath() || trajectory->path.closed || trajectory->speed <= 0)
        return std::nullopt;
    Lob lob = likeliestLob(trajectory->path.nodes, clip.tracks.height);
    const bool couldBe = trajectory->motion == (lob.fromAbove ? Motion::Uniform : Motion::Keyed) && lob.height > 0 &&
                         lob.from != lob.to && lob.bounces <= Lob::mostBounces &&
                         lob.bounciness >= Lob::leastBounciness && lob.bounciness <= Lob::mostBounciness;
    if (!couldBe)
        return std::nullopt;
    const Trajectory exact = trajectoryOf(lob);
    if (!haveSameNodes(trajectory->path, exact.path) || !haveSameKeys(clip.tracks.height, heightsOf(lob)) ||
        !(lob.fromAbove || haveSameProgress(trajectory->progress, exact.progress)))
        return std::nullopt;
    const double seconds = trajectory->duration > 0 ? trajectory->duration / 1000
                                                    : PathMeasure(trajectory->path).length() / trajectory->speed;
    lob.gravity *= std::pow(secondsOf(lob) / seconds, 2);
    return lob;
}

void setLob(Clip& clip, const Lob& lob) {
    const auto inRange = [](const QString& key, double value) {
        return std::min(value, findField<Trajectory>(key)->max);
    };
    const Trajectory made = trajectoryOf(lob);
    if (const std::optional<Lob> before = lobOf(clip)) {
        keepOnBounces(clip.events, hopsOf(*before), hopsOf(lob));
        keepOnBounces(clip.spawns, hopsOf(*before), hopsOf(lob));
    }
    Trajectory& trajectory = *clip.as<Trajectory>();
    trajectory.path = made.path;
    trajectory.nodesEdited = !trajectory.stroke->empty();
    trajectory.motion = made.motion;
    trajectory.progress = made.progress;
    trajectory.speed = inRange("speed", made.speed);
    if (trajectory.duration > 0)
        trajectory.duration = inRange("duration", secondsOf(lob) * 1000);
    if (lob.fromAbove == clip.tracks.height.empty()) {
        clip.shadow = lob.fromAbove;
        if (clip.fit ==
            (lob.fromAbove ? Fit::Scale : Fit::Stretch)) // from above, a short throw is as high as a long one
            clip.fit = lob.fromAbove ? Fit::Stretch : Fit::Scale;
    }
    clip.tracks.height = heightsOf(lob);
}

} // namespace arcsketch
