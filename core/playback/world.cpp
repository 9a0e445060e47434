#include "world.h"

#include "sort_by_time.h"
#include "spawner.h"
#include "time_step.h"

namespace arcsketch {

World Library::world() const {
    return World(*this);
}

World Library::world(const WorldOptions& options) const {
    return World(*this, options);
}

std::shared_ptr<Launched> World::launch(std::string_view clip, const std::optional<Aim>& aim,
                                        const LaunchOptions& options) {
    const Playable& playable = library_.playable(clip);
    const Export& content = library_.content();
    const std::optional<Aim> used = options.againstTarget ? aimAgainstTarget(playable.clip(), content, aim) : aim;
    auto shot = std::make_shared<Launched>(*this, library_);
    shot->id_ = ++lastShotId_;
    shot->team_ = options.team;
    Arena& arena = shot->arena_ = Arena(content, options.againstTarget ? std::nullopt : aim, options_.stage);
    shot->own_.now = used ? used->target : playable.clip().to;
    shot->root_.now = std::exchange(arena.rootShift, {});
    arena.ownMotion = !options.againstTarget || takesRootTarget(playable.clip()) ? &shot->ownMotion_ : nullptr;
    arena.rootMotion = &shot->rootMotion_;
    arena.targetRadius = options.targetRadius.value_or(arena.targetRadius);
    arena.foresees = false;

    const std::uint32_t count = launchCounts_[playable.clip().name]++;
    shot->first_ = &add(unplayed_, shot, Flight(playable, used, arena, time_, options.number.value_or(count)));
    if (shots_.size() > 2 * shotsKept_)
        forgetShotsThatAreGone();
    // After a restore, the game may still hold shots with this id and later ones.
    const bool isLatest = shots_.empty() || shots_.back().id < shot->id_;
    const auto place = isLatest ? shots_.end() : std::ranges::lower_bound(shots_, shot->id_, {}, &KnownShot::id);
    if (place != shots_.end() && place->id == shot->id_)
        place->shot = shot;
    else
        shots_.insert(place, {shot->id_, shot});
    return shot;
}

void World::forgetShotsThatAreGone() {
    std::erase_if(shots_, [](const KnownShot& known) { return known.shot.expired(); });
    shotsKept_ = shots_.size();
}

void World::freeRetired() {
    for (std::unique_ptr<LiveBody>& body : retired_) {
        // A weak pointer would keep the shot's memory, to be freed with thousands of others in one long frame.
        if (body->shot_.use_count() == 1) {
            const auto known = std::ranges::lower_bound(shots_, body->shot_->id_, {}, &KnownShot::id);
            known->shot.reset();
        }
        body.reset();
    }
    retired_.clear();
}

LiveBody& World::add(Owned& list, const std::shared_ptr<Launched>& shot, Flight&& flight) const {
    ++shot->bodyCount_;
    return *list.emplace_back(std::make_unique<LiveBody>(time_, shot, std::move(flight)));
}

void World::launchOnHit(const LiveBody& parent) {
    const bool byRibbon = parent.touchedRibbon_ && parent.touched_ >= stepStart_;
    const auto place = byRibbon ? std::optional(*parent.touchedRibbon_) : std::nullopt;
    add(unplayed_, parent.shot_, Spawner(parent).launchOnHit(time_, place)).parentId_ = parent.id_;
}

void World::step(double dt) {
    stepStart_ = time_;
    time_ += usableStep(dt);
    freeRetired();
    events_.clear();
    for (const std::shared_ptr<Launched>& shot : moved_) {
        if (const std::optional<Vec2> next = std::exchange(shot->nextTarget_, {}))
            shot->extendRoutes(stepStart_, time_, *next);
    }
    moved_.clear();
    if (!roots_.empty() || !unplayed_.empty())
        playLaunches();
    listNewBodies();
    listBodies();
}

/// Adds the new bodies to `fresh_`.
void World::playLaunches() {
    const std::size_t limit = std::min(options_.bodyLimit, std::numeric_limits<std::size_t>::max() / 4);
    const auto roomFor = [&](bool visible, std::size_t taken) {
        taken += std::ranges::count(unplayed_, visible, [](const auto& body) { return body->visible_; });
        if (visible && taken > limit / 2) { // only then is it worth counting those that make way
            members_.forEach(
                time_, [](std::span<const PlainBody>) {},
                [&](const LiveBody& body) {
                    taken -= body.visible_ && body.listed_ == LiveBody::Listed::Alive && !body.alive();
                });
        }
        return limit - std::min(taken, limit);
    };
    TimeStep step{.until = time_, .events = &events_, .limit = mostEvents};
    step.room = {roomFor(false, invisibleCount_), roomFor(true, bodies_.size())};
    step.launchesLeft = 2 * limit + WorldOptions().bodyLimit; // a long step holds many that are over by its end
    step.keep = [this](Flight&& child, const Flight& parent) -> Flight& {
        const auto& from = static_cast<const LiveBody&>(parent);
        LiveBody& body = add(fresh_, from.shot_, std::move(child));
        body.newParent_ = &from;
        return body;
    };
    // Returns whether it stays active.
    const auto play = [&](LiveBody& root) {
        step.play(root);
        root.shot_->lookBack_ = std::max(root.shot_->lookBack_, std::exchange(step.lookBack, 0));
        return root.isActiveAfter(time_);
    };
    std::erase_if(roots_, [&](LiveBody* root) { return !play(*root); });
    for (std::unique_ptr<LiveBody>& launched : unplayed_) {
        if (LiveBody& root = *fresh_.emplace_back(std::move(launched)); play(root))
            roots_.push_back(&root);
    }
    unplayed_.clear();
    dropped_ += step.dropped;
    step.sortResults();
}

void World::listNewBodies() {
    sortByTime(std::span(fresh_), [](const auto& body) { return body->start(); });
    spawned_.clear();
    for (std::unique_ptr<LiveBody>& body : fresh_) {
        body->id_ = ++lastBodyId_;
        if (const LiveBody* parent = std::exchange(body->newParent_, nullptr))
            body->parentId_ = parent->id_;
        if (body->visible_)
            spawned_.push_back(body.get());
        members_.add(std::move(body));
    }
    fresh_.clear();
}

void World::listBodies() {
    using enum LiveBody::Listed;
    ended_.clear();
    withRibbons_.clear();
    invisibleCount_ = 0;
    members_.review(time_, bodies_, [this](std::unique_ptr<LiveBody>& body) {
        if (body->hasRibbon_)
            withRibbons_.push_back(body.get());
        if (!body->endedBy(time_)) {
            invisibleCount_ += body->visible_ ? 0 : 1;
            return body->visible_;
        }
        body->listed_ = body->listed_ == Alive ? JustEnded : Nowhere;
        if (body->listed_ == JustEnded && body->visible_)
            ended_.push_back(body.get());
        if (body->children.empty() && body->isGoneBy(time_)) {
            Launched& shot = *body->shot_;
            --shot.bodyCount_;
            if (shot.first_ == body.get())
                shot.first_ = nullptr;
            retired_.push_back(std::move(body));
        }
        return false;
    });
}

void World::ribbons(Ribbons& ribbons) const {
    ribbons.clear();
    for (const LiveBody* body : withRibbons_)
        body->addRibbon(ribbons);
}

LiveBody* World::body(std::uint64_t id) const {
    const auto found = std::ranges::lower_bound(retired_, id, {}, &LiveBody::id);
    return found != retired_.end() && (*found)->id_ == id ? found->get() : members_.find(id);
}

std::shared_ptr<Launched> World::shot(std::uint64_t id) const {
    const auto found = std::ranges::lower_bound(shots_, id, {}, &KnownShot::id);
    return found != shots_.end() && found->id == id ? found->shot.lock() : nullptr;
}

std::vector<LiveBody*> World::hits(Vec2 centre, double radius, const HitOptions& options) {
    constexpr double slack = 1e-6; // px: a missile ends just as it touches
    const MovingCircle circle{stepStart_, time_, options.from.value_or(centre), centre, radius + slack};
    std::vector<LiveBody*> found;
    const auto test = [&](LiveBody& body) {
        if (!body.canBeHit() || (options.team && *options.team != body.shot_->team_))
            return;
        // One that steered into its target at the very end of the step before was reported then.
        if (body.wasHit() && body.start() < stepStart_ && body.end() <= stepStart_ + instant &&
            body.listed_ != LiveBody::Listed::Alive)
            return;
        std::optional<Touch> touch = body.hasRibbon_ ? body.firstRibbonTouch(circle) : std::nullopt;
        if (const std::optional<double> time = body.firstTouch(circle); time && (!touch || *time <= touch->time))
            touch = Touch{*time};
        if (!touch)
            return;
        body.touched_ = touch->time;
        body.touchedRibbon_ = touch->onRibbon ? std::make_unique<SpinePoint>(*touch->onRibbon) : nullptr;
        found.push_back(&body);
    };
    for (LiveBody* body : members_.candidatesFor(circle)) {
        if (body->visible_ && body->listed_ == LiveBody::Listed::Alive)
            test(*body);
    }
    for (LiveBody* body : ended_)
        test(*body);
    for (LiveBody* body : withRibbons_) {
        if (body->listed_ == LiveBody::Listed::Nowhere)
            test(*body);
    }
    std::ranges::sort(found, {}, [](const LiveBody* body) { return std::pair(body->touched_, body->id_); });
    return found;
}

void World::clear(std::optional<int> team) {
    forEachBody([&](LiveBody& body) {
        if (!team || *team == body.shot_->team_)
            body.remove();
    });
}

} // namespace arcsketch
