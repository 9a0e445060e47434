#include "core/bake/trajectory_motion.h"

#include "core/base/limit_checks.h"

namespace arcsketch {

namespace {

constexpr double flickTime = 100; // ms of a hand's last movement that give its exit velocity

} // namespace

/// Between two of these, a path turns one way only and by 90° at most.
struct TrajectoryMotion::Landmark {
    double distance = 0;
    Break::Kind kind = Break::Kind::Smooth;
};

TrajectoryMotion::TrajectoryMotion(const Clip& clip, const Trajectory& trajectory, double angleTolerance,
                                   const BakeProgress& progress)
    : measure_(trajectory.path), timing_(trajectory, measure_) {
    MotionSummary& summary = editSummary();
    summary.duration = timing_.duration();
    summary.after = clip.after;
    summary.moves = length() > 0;
    summary.facesTravel = trajectory.facing == Facing::Travel;
    closed_ = trajectory.path.closed && summary.moves;
    drawn_ = trajectory.motion == Motion::Drawn;

    if (summary.moves) {
        addBreaks(summary.breaks, timing_.progress(), duration());
        addPathBreaks(trajectory.path);
    }
    if (!summary.facesTravel) {
        firstAngle_ = trajectory.angle;
        spin_ = trajectory.facing == Facing::Spin ? trajectory.spin / 1000 : 0;
    } else if (summary.moves) {
        heading_.emplace(Heading::Source{.spans = {{.time = {.end = duration()}}},
                                         .velocity = [this](double t) { return tangent(t); },
                                         .turnTime = trajectory.turnTime,
                                         .angleTolerance = angleTolerance,
                                         .progress = progress},
                         summary.breaks);
        summary.headingBytes = heading_->bytes();
    }
    applyCommonFields(clip);
}

double TrajectoryMotion::distanceAt(double t) const {
    return length() * valueAt(timing_.progress(), fractionAt(t), 0.0);
}

double TrajectoryMotion::ontoPath(double distance) const {
    if (!closed_ || (distance >= 0 && distance <= length()))
        return std::clamp(distance, 0.0, length());
    return distance - length() * (std::ceil(distance / length()) - 1);
}

Vec2 TrajectoryMotion::position(double t) const {
    const double distance = distanceAt(t), along = ontoPath(distance);
    const Vec2 point = measure_.pointAt(along);
    return closed_ || along == distance ? point : point + slivers_.directionAt(measure_, along) * (distance - along);
}

Vec2 TrajectoryMotion::velocity(double t) const {
    const Track<double>& progress = timing_.progress();
    const double at = std::clamp(t / duration(), 1e-12, 1.0);
    const auto next = std::ranges::lower_bound(progress, at, {}, &TrackKey<double>::at);
    if (next == progress.begin() || next == progress.end() || std::prev(next)->easing.isHold())
        return {};
    const TrackKey<double>& key = *std::prev(next);
    const double span = next->at - key.at, u = (at - key.at) / span;
    const double low = std::max(u - 1e-6, 0.0), high = std::min(u + 1e-6, 1.0);
    const double slope = (key.easing(high) - key.easing(low)) / (high - low);
    return tangent(t) * (slope * (next->value - key.value) * length() / (span * duration()));
}

Vec2 TrajectoryMotion::exitVelocity() const {
    if (!drawn_)
        return slivers_.endThePath() ? velocity(duration()) : ExactMotion::exitVelocity();
    const Track<double>& progress = timing_.progress();
    double moving = 0, start = duration();
    for (std::size_t i = progress.size() - 1; i > 0 && moving < flickTime; --i) {
        if (std::abs(progress[i].value - progress[i - 1].value) * length() < 1e-6)
            continue;
        const double taken = std::min((progress[i].at - progress[i - 1].at) * duration(), flickTime - moving);
        start = progress[i].at * duration() - taken;
        moving += taken;
    }
    return moving > 0 ? (position(duration()) - position(start)) / moving : Vec2{};
}

double TrajectoryMotion::facing(double t) const {
    return heading_ ? heading_->at(t) : firstAngle_ + spin_ * t;
}

void TrajectoryMotion::addPathBreaks(const Path& path) {
    std::vector<Landmark> landmarks;
    std::vector<double> corners;
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        const Cubic curve = path.segment(i);
        const Cubic before = path.segment((i > 0 ? i : path.segmentCount()) - 1);
        const bool isSmooth = dot(directionAt(before, 1), directionAt(curve, 0)) > 1 - 1e-9;
        landmarks.push_back({measure_.distanceAt(i, 0), isSmooth ? Break::Kind::Smooth : Break::Kind::Corner});
        if (!isSmooth)
            corners.push_back(landmarks.back().distance);
        if (curve.p0 == curve.p1 && curve.p2 == curve.p3)
            continue;
        for (const auto& places : {monotoneSplits(curve), inflections(curve)})
            for (const double u : places)
                if (u > 0 && u < 1)
                    landmarks.push_back({measure_.distanceAt(i, u)});
    }
    std::ranges::stable_sort(landmarks, {}, &Landmark::distance);
    slivers_ = Slivers(measure_, std::move(corners));

    const Track<double>& progress = timing_.progress();
    for (std::size_t i = 1; i < progress.size(); ++i) {
        const TrackKey<double>& key = progress[i - 1];
        if (key.easing.isHold() || key.at == progress[i].at)
            continue;
        const auto timeOf = [&](double u) { return std::lerp(key.at, progress[i].at, u) * duration(); };
        const std::vector<double> turns = turningPoints(key.easing);
        for (std::size_t j = 1; j < turns.size(); ++j)
            addCrossings(landmarks, timeOf(turns[j - 1]), timeOf(turns[j]));
    }
}

/// Adds a break for each landmark that is passed while the body moves one way, from `start` to `end`.
void TrajectoryMotion::addCrossings(const std::vector<Landmark>& landmarks, double start, double end) {
    end = std::max(start, end - timeNoise); // short of a jump that may follow
    const auto [low, high] = std::minmax({distanceAt(start), distanceAt(end)});
    const double firstLap = closed_ ? std::floor(low / length()) : 0;
    const double laps = closed_ ? std::floor(high / length()) - firstLap + 1 : 1;
    checkDetail((laps - 1) * static_cast<double>(landmarks.size()));

    Breaks& breaks = editSummary().breaks;
    for (int lap = 0; lap < laps; ++lap) {
        const double lapStart = (firstLap + lap) * length();
        for (auto next = std::ranges::upper_bound(landmarks, low - lapStart, {}, &Landmark::distance);
             next != landmarks.end() && lapStart + next->distance < high; ++next)
            breaks.push_back({timeAt(lapStart + next->distance, start, end), next->kind});
        checkDetail(static_cast<double>(breaks.size()));
    }
}

double TrajectoryMotion::timeAt(double distance, double start, double end) const {
    const double first = distanceAt(start), last = distanceAt(end);
    // The first guess is exact where the speed is even.
    double t = std::lerp(start, end, (distance - first) / (last - first));
    while (end - start > timeNoise) {
        const double miss = distanceAt(t) - distance;
        if (std::abs(miss) <= 1e-14 * std::abs(distance))
            break;
        ((miss < 0) == (first < last) ? start : end) = t;
        t = (start + end) / 2;
    }
    return t;
}

} // namespace arcsketch
