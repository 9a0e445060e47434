#include "contact.h"
#include "flight.h"

// The part of Flight that seeks, by the rules under "Steering" in docs/playback.md.
namespace arcsketch {
namespace {

constexpr double tick = 10; // ms, at a rate of 1
/// Nearly three hours. A missile ends there, so that none costs without limit.
constexpr std::uint32_t mostTicks = 1'000'000;

/// `heading` turned the short way towards `wanted`, by at most the angle of the unit vector `turn`.
Vec2 turnedTowards(Vec2 heading, Vec2 wanted, Vec2 turn) {
    constexpr double tie = 1e-9;
    const double size = length(wanted);
    if (size < shortestVector)
        return heading;
    if (dot(heading, wanted) >= turn.x * size)
        return wanted / size;
    return turnedBy(heading, {turn.x, cross(heading, wanted) < -tie * size ? -turn.y : turn.y});
}

bool isLeaving(Vec2 place, Vec2 heading, const StageBounds& edge) {
    constexpr double rounding = 1e-9;
    return (place.x > edge.high.x && heading.x > rounding) || (place.x < edge.low.x && heading.x < -rounding) ||
           (place.y > edge.high.y && heading.y > rounding) || (place.y < edge.low.y && heading.y < -rounding);
}

} // namespace

const Flight::Leg& Flight::legAt(double time) const {
    const std::vector<Leg>& legs = course_->legs;
    if (time + instant >= legs.back().start)
        return legs.back();
    return *(std::ranges::upper_bound(legs.begin() + 1, legs.end(), time + instant, {}, &Leg::start) - 1);
}

std::size_t Flight::steerTo(double time) {
    if (!course_)
        course_ = std::make_unique<Course>(Course{.tickEnd = start_, .checked = start_});
    Course& course = *course_;
    if (wasHit() || course.checked > end_)
        return 0;
    if (course.legs.size() > 2)
        course.legs.erase(course.legs.begin(), course.legs.end() - 2);
    const Vec2 turn = unitAt(std::min(playable_->clip().turnRate * tick / 1000, 180.0));
    const std::uint32_t ticksBefore = course.ticks;
    while (true) {
        if (course.checked >= course.tickEnd) {
            if (course.ticks >= mostTicks)
                endAt(course.tickEnd);
            if (course.tickEnd > time + instant || (course.tickEnd >= end_ && course.ticks > 0))
                break;
            beginTick(turn);
        }
        // A scene tests the whole tick, so that its answer does not depend on the time that was asked about.
        const bool knowsTick = arena_->foresees || course.tickEnd <= time + instant;
        const double until = std::max(std::min(knowsTick ? course.tickEnd : time, end_), course.checked);
        if (const std::optional<double> touch = touchOfRoot(course.checked, until)) {
            endAt(*touch);
            hit_ = Hit::Fresh;
            break;
        }
        course.checked = until;
        if (until < course.tickEnd)
            break;
    }
    return course.ticks - ticksBefore;
}

void Flight::beginTick(Vec2 turn) {
    const BakedClip& clip = playable_->clip();
    Course& course = *course_;
    const double now = course.tickEnd, tickTime = tick / traits_.rate;
    ++course.ticks;
    if (now + instant < steeringStart()) {
        course.tickEnd = std::min(start_ + course.ticks * tickTime, steeringStart());
        return;
    }
    course.tickEnd = std::max(steeringStart() + ++course.steeredTicks * tickTime, now);

    Leg leg{.start = now};
    if (course.legs.empty()) {
        leg.position = keyAt(phaseOf(now)).position();
        leg.heading = rotated(headingOffPath(), turnAt(now));
    } else {
        const Leg& last = course.legs.back();
        leg.position = last.positionAt(now);
        leg.heading = last.heading;
    }
    if (clip.leavesStage && clipTime(now) + instant >= clip.duration &&
        isLeaving(leg.position, leg.heading, arena_->outerEdge))
        endAt(now);
    if (clip.seekEnd < 0 || clipTime(now) + instant < clip.seekEnd)
        leg.heading = turnedTowards(leg.heading, arena_->rootAt(now) - leg.position, turn);
    leg.speed = distanceFlown(clipTime(now), clipTime(course.tickEnd)) / tickTime;
    course.legs.push_back(leg);
}

/// The way that its path next moves, from where it leaves it.
Vec2 Flight::headingOffPath() const {
    const BakedClip& clip = playable_->clip();
    auto next = std::ranges::upper_bound(clip.keys, clip.seekStart, {}, &Key::t);
    for (; next != clip.keys.end(); ++next) {
        const Vec2 step = placement_.displacement(next->position() - next[-1].position());
        if (next->t - next[-1].t > longestJump && step != Vec2{})
            return normalized(step);
    }
    const Vec2 exit = placement_.displacement(clip.exitVelocity);
    return exit != Vec2{} ? normalized(exit) : placement_.line().unit;
}

/// Between two clip times, along its path and then at its exit speed.
double Flight::distanceFlown(double since, double until) const {
    const BakedClip& clip = playable_->clip();
    double sum = 0;
    if (until > clip.duration)
        sum = length(placement_.displacement(clip.exitVelocity)) / 1000 * (until - std::max(since, clip.duration));
    if (since >= clip.duration)
        return sum;
    auto next = std::ranges::upper_bound(clip.keys.begin() + 1, clip.keys.end(), since, {}, &Key::t);
    for (; next != clip.keys.end() && next[-1].t < until; ++next) {
        const Key& last = next[-1];
        if (const double span = next->t - last.t; span > longestJump)
            sum += length(placement_.displacement(next->position() - last.position())) / span *
                   (std::min(until, next->t) - std::max(since, last.t));
    }
    return sum;
}

/// Within one tick.
std::optional<double> Flight::touchOfRoot(double since, double until) const {
    if (playable_->hitRadius == 0 || until < harmlessUntil())
        return std::nullopt;
    since = std::max(since, harmlessUntil());
    const MovingCircle target{since, until, arena_->rootAt(since), arena_->rootAt(until), arena_->targetRadius};
    if (!course_->legs.empty()) { // most ticks are nowhere near
        const Leg& leg = course_->legs.back();
        const double reach = target.radius + playable_->hitRadius * playable_->largestSize * traits_.size;
        const auto gap = [&](double time, Vec2 centre) { return Gap{leg.positionAt(time) - centre, reach}; };
        if (!firstContact(gap(since, target.from), gap(until, target.to)))
            return std::nullopt;
    }
    return firstTouch(target);
}

} // namespace arcsketch
