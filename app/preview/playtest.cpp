#include "app/preview/playtest.h"

#include "core/bake/root_target.h"

#include <iterator>
#include <ranges>

namespace arcsketch {

namespace {

constexpr double slowShare = 0.4;
constexpr double checkpointTime = 5000; // ms
constexpr double contactTime = 500;     // ms for which one body makes no second mark

bool playsAlike(const DodgeJob& a, const DodgeJob& b) {
    return &a.library.playable(a.clip) == &b.library.playable(b.clip) && hasSameTarget(a, b);
}

/// A game would not end an enemy or a laser for touching the hero.
bool outlivesHits(const World& world, const LiveBody& body) {
    const BakedClip& clip = body.flight().playable().clip();
    const LiveBody* parent = world.body(body.parent());
    const bool isEnemy = !clip.spawns.empty() && body.parent() == 0;
    return clip.onHit.empty() &&
           (isEnemy || (clip.trail && clip.trail->beam) || (parent && hasActors(parent->flight().playable().clip())));
}

} // namespace

void Playtest::setFight(const std::optional<DodgeJob>& fight) {
    if (fight && fight_ && playsAlike(*fight, *fight_)) {
        fight_->length = fight->length;
        return;
    }
    fight_ = fight;
    forgetTake();
}

void Playtest::setGhost(std::vector<Key> route, double end) {
    ghost_ = std::move(route);
    ghostEnd_ = end;
    if (!hasTake())
        forgetTake();
}

void Playtest::forgetTake() {
    shot_.reset();
    world_.reset();
    checkpoints_.clear();
    marks_.clear();
    events_.clear();
    isOver_ = false;
    route_ = ghost_;
    if (route_.empty() && fight_)
        route_ = {{0, fight_->content().target.x, fight_->content().target.y}};
}

double Playtest::end() const {
    if (hasTake())
        return isOver_ ? head() : endless;
    return isGhost() ? ghostEnd_ : fight_ ? fight_->length : 0;
}

std::span<const FiredEvent> Playtest::eventsIn(double since, double until) const {
    return {std::ranges::upper_bound(events_, since, {}, &FiredEvent::time),
            std::ranges::upper_bound(events_, until, {}, &FiredEvent::time)};
}

bool Playtest::play(double since, double until) {
    const bool isLive = hasTake() ? until > head() && since >= start() : !isGhost();
    if (!fight_ || until <= since || since >= end() || !(isLive || steering.takesOver()))
        return false;
    if (!covers(since))
        beginTake(since);
    else if (steering.takesOver())
        cutAt(since);
    record(until);
    return true;
}

void Playtest::beginTake(double time) {
    if (!fight_)
        return;
    const Vec2 place = targetAt(time);
    std::vector<Key> before = std::move(route_);
    forgetTake();
    route_ = std::move(before);
    std::erase_if(route_, [time](const Key& point) { return point.t >= time; });
    route_.push_back({time, place.x, place.y});

    world_ = std::make_unique<World>(fight_->library);
    shot_ = world_->launch(fight_->clip, {}, {.againstTarget = true});
    world_->step(0);
    first_ = route_.size() - 1;
    for (shown_ = 0; shown_ < first_;)
        step(false);
    checkpoints_.push_back({first_, world_->save()});
}

void Playtest::cutAt(double time) {
    route_.resize(pointAt(time) + 1);
    const double last = head();
    while (!marks_.empty() && marks_.back().time > last)
        marks_.pop_back();
    while (!events_.empty() && events_.back().time > last + instant)
        events_.pop_back();
    while (checkpoints_.back().point >= route_.size())
        checkpoints_.pop_back();
}

Vec2 Playtest::steered(Vec2 place, double ms) const {
    const double stride = fight_->speed * (steering.isSlow ? slowShare : 1) * ms / 1000;
    if (steering.keys != Vec2{})
        place += normalized(steering.keys) * stride;
    else if (steering.pointer)
        place += normalized(*steering.pointer - place) * std::min(stride, distance(place, *steering.pointer));
    else
        return place;
    const Vec2 stage = fight_->content().stage;
    return {std::clamp(place.x, 0.0, stage.x), std::clamp(place.y, 0.0, stage.y)};
}

void Playtest::record(double until) {
    seek(route_.size() - 1);
    const Vec2 from = route_.back().position(), to = steered(from, until - head());
    route_.push_back({until, to.x, to.y});
    for (const LiveBody* body : step(true))
        mark(*body, true);
    for (const LiveBody* body : world_->hits(to, fight_->content().targetRadius + nearMiss, {.from = from}))
        mark(*body, false);
    std::ranges::copy(world_->events(), std::back_inserter(events_));
    isOver_ = world_->done();
    if (until >= route_[checkpoints_.back().point].t + checkpointTime)
        checkpoints_.push_back({shown_, world_->save()});
}

void Playtest::mark(const LiveBody& body, bool isHit) {
    const auto isRecent = [this](const Mark& mark) { return mark.time > head() - contactTime; };
    const auto recent = std::ranges::find_if_not(marks_ | std::views::reverse, isRecent).base();
    const auto known = std::ranges::find(recent, marks_.end(), body.id(), &Mark::body);
    if (known != marks_.end()) {
        if (known->isHit || !isHit)
            return;
        marks_.erase(known); // it was no miss after all
    }
    marks_.push_back({head(), route_.back().position(), isHit, body.id()});
}

std::size_t Playtest::pointAt(double time) const {
    return std::ranges::upper_bound(route_, time + instant, {}, &Key::t) - route_.begin() - 1;
}

void Playtest::seek(std::size_t point) const {
    const Checkpoint& last = std::ranges::upper_bound(checkpoints_, point, {}, &Checkpoint::point)[-1];
    if (shown_ > point || shown_ < last.point) {
        world_->restore(last.state);
        shown_ = last.point;
    }
    while (shown_ < point) // most steps had no hit, and testing is the slow part
        step(std::ranges::binary_search(marks_, route_[shown_ + 1].t, {}, &Mark::time));
}

std::vector<LiveBody*> Playtest::step(bool testsHits) const {
    const Key &from = route_[shown_], &to = route_[shown_ + 1];
    ++shown_;
    shot_->moveTarget(to.position());
    world_->step(to.t - from.t);
    if (!testsHits)
        return {};
    std::vector<LiveBody*> touched =
        world_->hits(to.position(), fight_->content().targetRadius, {.from = from.position()});
    for (LiveBody* body : touched) {
        if (!outlivesHits(*world_, *body))
            body->hit();
    }
    return touched;
}

bool Playtest::bodiesAt(double time, std::vector<Body>& bodies, Ribbons& ribbons) const {
    seek(pointAt(time));
    bodies.clear();
    for (const LiveBody* body : world_->bodies()) {
        if (body->alive())
            bodies.push_back(body->sample());
    }
    world_->ribbons(ribbons);
    return world_->dropped() == 0;
}

} // namespace arcsketch
