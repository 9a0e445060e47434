#include "tests/core/bake/reference.h"

namespace arcsketch::test {

namespace {

/// A path as a polyline of very many points.
class FinePath {
public:
    explicit FinePath(const Path& path) : closed_(path.closed) {
        for (std::size_t segment = 0; segment < path.segmentCount(); ++segment) {
            const Cubic curve = path.segment(segment);
            for (int i = 0; i <= 4000; ++i) {
                const Vec2 point = curve.at(i / 4000.0);
                const double along = points_.empty() ? 0 : length() + distance(points_.back().position, point);
                points_.push_back({along, point, normalized(curve.derivative(i / 4000.0))});
            }
        }
    }

    struct Point {
        double along = 0;
        Vec2 position;
        Vec2 tangent;
    };

    double length() const { return points_.back().along; }

    Point at(double along) const {
        if (closed_ && (along < -1e-9 || along > length() + 1e-9))
            along -= length() * std::floor(along / length());
        const auto next = std::ranges::upper_bound(points_, along, {}, &Point::along);
        if (next == points_.begin() || next == points_.end()) {
            const Point& end = next == points_.end() ? points_.back() : points_.front();
            return {along, end.position + end.tangent * (along - end.along), end.tangent};
        }
        const Point& before = *std::prev(next);
        const double fraction = (along - before.along) / (next->along - before.along);
        return {along, lerp(before.position, next->position, fraction), lerp(before.tangent, next->tangent, fraction)};
    }

private:
    std::vector<Point> points_;
    bool closed_;
};

Reference ofTrajectory(const Trajectory& it) {
    const auto path = std::make_shared<FinePath>(it.path);
    const double length = path->length(), v = it.speed, a = it.acceleration;
    const bool accelerates = it.motion == Motion::Accelerate || it.motion == Motion::Decelerate;
    const double seconds = accelerates ? (std::sqrt(v * v + 2 * a * length) - v) / a : length / v;
    const double duration = it.duration > 0 ? it.duration : seconds * 1000;
    const auto pointAt = [=](double t) {
        const auto accelerated = [&](double u) { return (v + a * u * seconds / 2) * u * seconds; };
        const double u = t / duration;
        if (accelerates)
            return path->at(it.motion == Motion::Accelerate ? accelerated(u) : length - accelerated(1 - u));
        return path->at(length * (it.motion == Motion::Eased ? it.easing(u) : valueAt(it.progress, u, u)));
    };
    return {duration, [=](double t) { return pointAt(t).position; }, [](double) { return 1.0; },
            [=](double t) { return pointAt(t).tangent; }};
}

Reference ofBlend(const Project& project, const Blend& blend) {
    double total = 0, duration = 0;
    std::vector<std::pair<Reference, double>> parts;
    for (const BlendPart& part : blend.parts) {
        parts.emplace_back(referenceOf(project, part.clip), part.weight);
        total += part.weight;
        duration += part.weight * parts.back().first.duration;
    }
    duration /= total;
    const auto mean = [=](auto member) {
        return [=](double t) {
            decltype((std::declval<Reference>().*member)(0)) sum{};
            for (const auto& [part, weight] : parts)
                sum += (part.*member)(t / duration * part.duration) * (weight / total);
            return sum;
        };
    };
    return {duration, mean(&Reference::position), mean(&Reference::alpha)};
}

Reference ofPass(const Project& project, const Step& step) {
    std::vector<Reference> clips;
    double longest = 0;
    for (const QString& name : step.clips)
        longest = std::max(longest, clips.emplace_back(referenceOf(project, name)).duration);
    const auto position = [=](double t) {
        Vec2 sum = clips[0].position(0);
        for (const Reference& clip : clips)
            sum += clip.position(std::min(t * step.rate, clip.duration)) - clip.position(0);
        return sum;
    };
    const auto alpha = [=](double t) {
        double product = 1;
        for (const Reference& clip : clips)
            product *= clip.alpha(std::min(t * step.rate, clip.duration));
        return product;
    };
    return {longest / step.rate, position, alpha};
}

Reference oneAfterAnother(const Reference& first, const Reference& second, bool join) {
    const double seam = first.duration;
    const Vec2 shift = join ? first.position(seam) - second.position(0) : Vec2{};
    return {seam + second.duration,
            [=](double t) { return t <= seam ? first.position(t) : second.position(t - seam) + shift; },
            [=](double t) { return t <= seam ? first.alpha(t) : second.alpha(t - seam); }};
}

/// From `seam` on, weight passes to `whole` from a body that flies on at `velocity` with the look that it had.
Reference fadedIn(const Reference& whole, double seam, double fade, Vec2 velocity) {
    const auto weight = [=](double t) {
        return t <= seam ? 1 : std::min((t - seam) / std::min(fade, whole.duration - seam), 1.0);
    };
    return {whole.duration,
            [=](double t) { return lerp(whole.position(seam) + velocity * (t - seam), whole.position(t), weight(t)); },
            [=](double t) { return mix(whole.alpha(seam), whole.alpha(t), weight(t)); }};
}

Reference ofStoryboard(const Project& project, const Storyboard& storyboard) {
    std::optional<Reference> whole;
    Vec2 exitVelocity;
    for (const Step& step : storyboard.steps) {
        const Reference pass = ofPass(project, step);
        const double seam = whole ? whole->duration : 0;
        for (int i = 0; i < step.repeat; ++i)
            whole = whole ? oneAfterAnother(*whole, pass, step.join) : pass;
        if (seam > 0 && step.fade > 0)
            whole = fadedIn(*whole, seam, step.fade, exitVelocity);
        exitVelocity = (pass.position(pass.duration) - pass.position(pass.duration - 1 / step.rate)) * step.rate;
    }
    return whole.value();
}

/// Looks closer where the turn is wide, since near a cusp the direction can swing the long way round.
double turnOver(const std::function<Vec2(double)>& direction, double from, double to) {
    const double turn = turnBetween(direction(from), direction(to)), middle = (from + to) / 2;
    return std::abs(turn) < 30 || to - from < 1e-5
               ? turn
               : turnOver(direction, from, middle) + turnOver(direction, middle, to);
}

} // namespace

Reference referenceOf(const Project& project, const QString& name) {
    const Clip& clip = *project.find(name);
    Reference reference = clip.as<Trajectory>() ? ofTrajectory(*clip.as<Trajectory>())
                          : clip.as<Blend>()    ? ofBlend(project, *clip.as<Blend>())
                                                : ofStoryboard(project, *clip.as<Storyboard>());
    reference.alpha = [inner = reference.alpha, track = clip.tracks.alpha, duration = reference.duration](double t) {
        return inner(t) * std::clamp(valueAt(track, t / duration, 1.0), 0.0, 1.0);
    };
    return reference;
}

std::function<double(double)> averagedHeading(const std::function<Vec2(double)>& direction, double duration,
                                              double turnTime) {
    constexpr int steps = 20'000;
    const double step = duration / steps;
    std::vector<double> areas{0};
    double angle = angleOf(direction(step / 2));
    for (int i = 0; i < steps; ++i) {
        angle += i > 0 ? turnOver(direction, (i - 0.5) * step, (i + 0.5) * step) : 0;
        areas.push_back(areas.back() + angle * step);
    }
    return [=](double t) {
        const auto areaAt = [&](double time) {
            const int i = std::clamp(static_cast<int>(time / step), 0, steps - 1);
            return mix(areas[i], areas[i + 1], time / step - i);
        };
        const double half = std::min({turnTime / 2, t, duration - t});
        return (areaAt(t + half) - areaAt(t - half)) / (2 * half);
    };
}

} // namespace arcsketch::test
