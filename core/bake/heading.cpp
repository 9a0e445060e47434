#include "core/bake/heading.h"

#include "core/bake/motion_sampler.h"
#include "core/base/limit_checks.h"

namespace arcsketch {

namespace {

constexpr double ticksPerMs = 1e6;  // much finer than keys, so that a corner's average is exact after rounding
constexpr double restSpeed = 1e-5;  // px/ms: anything slower has no direction
constexpr double reversal = 179.99; // degrees
constexpr double turnNoise = 1e-6;  // degrees

struct Travel {
    Vec2 velocity;
    double speed = 0;
    double angle = 0;

    bool atRest() const { return speed < restSpeed; }
};

double bendOf(double accuracy, const Travel& start, const Travel& middle, const Travel& end, double fraction) {
    if (start.atRest() || middle.atRest() || end.atRest())
        return start.atRest() && middle.atRest() && end.atRest() ? 0 : 2;
    const double first = wrap180(middle.angle - start.angle), second = wrap180(end.angle - middle.angle);
    // While the velocity runs straight and far from zero, it cannot swing round unseen.
    const double swerve = distance(middle.velocity, lerp(start.velocity, end.velocity, fraction));
    return std::max(2 * std::abs(first - (first + second) * fraction) / accuracy,
                    10 * swerve / std::min({start.speed, middle.speed, end.speed}));
}

} // namespace

/// Walks through the spans, unwrapping the angle and splitting it into the averaged part and the rest.
class Heading::Builder {
public:
    Builder(Heading& heading, const Source& source, const Breaks& breaks) : heading_(heading), breaks_(breaks) {
        sampler_.ticksPerMs = ticksPerMs;
        sampler_.jumpsFrom = Break::Kind::Corner;
        sampler_.valueAt = [&source](double t) {
            const Vec2 velocity = source.velocity(t);
            return Travel{velocity, length(velocity), angleOf(velocity)};
        };
        sampler_.onProgress = [&](double t) { source.progress(t / heading.duration_); };
        sampler_.bend = std::bind_front(bendOf, source.angleTolerance * toleranceShare);
    }

    void follow(const HeadingSpan& span) {
        const TimeMap& time = span.time;
        const double first = span.leader->angle(time.innerStart), last = span.leader->angle(time.innerEnd);
        if (!span.relative)
            turnTo(first + span.flip, span.cut);
        else if (heading_.points_.empty())
            angle_ = unaveraged_ = first;
        heading_.offsets_.push_back(unaveraged_ - first);
        addPoint(time.start);
        addPoint(time.end);
        angle_ += last - first;
        unaveraged_ += last - first;
        noteTurn(last - first);
        noteTurn(last - span.leader->angle(time.inner(time.end - 1)));
    }

    void travel(const HeadingSpan& span) {
        bool cut = span.cut;
        sampler_.take = [&](const MotionSampler<Travel>::Sample& sample, double /*bend*/) {
            if (!sample.value.atRest())
                turnTo(sample.value.angle, cut);
            cut = false;
            addPoint(std::min(sampler_.timeOf(sample.tick), span.time.end));
        };
        // A seam itself belongs to the span before.
        const double start = span.time.start > 0 ? span.time.start + 1 / ticksPerMs : 0;
        sampler_.run(std::min(start, span.time.end), span.time.end, breaks_);
        heading_.offsets_.push_back(unaveraged_);
    }

private:
    void turnTo(double target, bool cut) {
        double turn = wrap180(target - angle_);
        if (!hasTurned_) {
            // Until it first moves, a body already faces the way that it will go.
            for (Point& point : heading_.points_)
                point.angle += turn;
            hasTurned_ = true;
        } else {
            if (std::abs(turn) > reversal && turn * lastTurn_ < 0)
                turn += std::copysign(360, lastTurn_);
            noteTurn(turn);
            unaveraged_ += cut ? turn : 0;
        }
        angle_ += turn;
    }

    void noteTurn(double turn) {
        if (std::abs(turn) > turnNoise)
            lastTurn_ = turn;
    }

    void addPoint(double t) {
        std::vector<Point>& points = heading_.points_;
        const double angle = angle_ - unaveraged_;
        const auto isLevel = [&](const Point& point) { return std::abs(point.angle - angle) < 1e-10; };
        if (points.size() > 1 && isLevel(points.back()) && isLevel(points[points.size() - 2]))
            points.pop_back();
        points.push_back({points.empty() ? t : std::max(t, points.back().t), angle});
        checkDetail(static_cast<double>(points.size()));
    }

    Heading& heading_;
    const Breaks& breaks_;
    MotionSampler<Travel> sampler_;
    double angle_ = 0;
    double unaveraged_ = 0;
    double lastTurn_ = 1; // clockwise
    bool hasTurned_ = false;
};

Heading::Heading(Source source, Breaks& breaks)
    : spans_(std::move(source.spans)), halfWindow_(source.turnTime / 2), duration_(spans_.back().time.end) {
    sortAndMerge(breaks);
    Builder builder(*this, source, breaks);
    for (const HeadingSpan& span : spans_) {
        if (span.leader)
            builder.follow(span);
        else
            builder.travel(span);
    }
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const Point& before = points_[i - 1];
        points_[i].area = before.area + (before.angle + points_[i].angle) / 2 * (points_[i].t - before.t);
    }
    addCorners(breaks);
}

/// The average has a corner wherever an edge of the window passes a sudden turn.
void Heading::addCorners(Breaks& breaks) const {
    const Break::Kind kind = halfWindow_ > 0 ? Break::Kind::Corner : Break::Kind::Jump;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const double t = points_[i].t;
        if (t - points_[i - 1].t < 2 / ticksPerMs && std::abs(points_[i].angle - points_[i - 1].angle) > 1) {
            breaks.push_back({std::max(t - halfWindow_, t / 2), kind});
            breaks.push_back({std::min(t + halfWindow_, (t + duration_) / 2), kind});
        }
    }
    const double fullWindowFrom = std::min(halfWindow_, duration_ / 2);
    breaks.insert(breaks.end(), {{fullWindowFrom}, {duration_ - fullWindowFrom}});
}

Heading::Point Heading::pointAt(double t) const {
    const auto next = std::ranges::lower_bound(points_, t - timeNoise, {}, &Point::t);
    if (next == points_.begin())
        return *next;
    const Point& before = *std::prev(next);
    const double angle = next == points_.end()
                             ? before.angle
                             : mix(before.angle, next->angle, std::min((t - before.t) / (next->t - before.t), 1.0));
    return {t, angle, before.area + (before.angle + angle) / 2 * (t - before.t)};
}

double Heading::at(double t) const {
    const auto span = std::ranges::lower_bound(spans_.begin(), spans_.end() - 1, t - timeNoise, {},
                                               [](const HeadingSpan& it) { return it.time.end; });
    const double unaveraged =
        offsets_[span - spans_.begin()] + (span->leader ? span->leader->angle(span->time.inner(t)) : 0);
    const double half = std::min({halfWindow_, t, duration_ - t});
    if (half < 100 / ticksPerMs)
        return unaveraged + pointAt(t).angle;
    return unaveraged + (pointAt(t + half).area - pointAt(t - half).area) / (2 * half);
}

} // namespace arcsketch
