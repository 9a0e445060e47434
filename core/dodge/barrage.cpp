#include "core/dodge/barrage.h"

#include "core/dodge/dodge_limits.h"
#include "core/playback/spawner.h"

#include <utility>

namespace arcsketch {

namespace {

constexpr double bucketTime = 1000; // ms
constexpr std::uint64_t launchWork = 60, followWork = 120;

} // namespace

struct Barrage::Source {
    Flight flight;
    Dependence dependence;
    std::shared_ptr<const Source> carrier; ///< which an attached flight points to
};

/// A body that steers or homes, or is attached to one. Each step plays a copy of it.
struct Barrage::Follower {
    std::shared_ptr<Source> source;
    std::vector<Follower> attached;
};

/// The settled flights that one step of one route launched.
struct Barrage::Salvo {
    explicit Salvo(double length) : hazards(length, endless) {}

    HazardSet hazards;
    std::vector<std::shared_ptr<const Source>> sources; ///< those that still fire
    double end = -endless;

    // For the step that was last asked about, as many routes ask in turn.
    std::pair<double, double> prepared{-endless, -endless};
    Hazards current;
    std::vector<DueSpawn> dues;
};

struct Barrage::Response {
    std::vector<std::shared_ptr<Salvo>> salvos;
    std::vector<Follower> followers;
    Hazards lastOfFollowers; ///< those at the end of its last step
};

/// One call of `play`.
struct Barrage::StepState {
    const RouteStep& step;
    Response response;
    std::shared_ptr<Salvo> salvo;
    Hazards ofFollowers;
    std::size_t followers = 0;
};

Barrage::Barrage(const DodgeJob& job, Start start)
    : job_(job), knownUntil_(start == Start::AtTarget ? 0 : -endless), arena_(job.content(), std::nullopt),
      fixed_(job.length, bucketTime) {
    checkDodgeLength(job.length);
    const Playable& first = job.library.playable(job.clip);
    motion_.position = [place = std::exchange(arena_.rootShift, {})](double /*time*/) { return place; };
    arena_.rootMotion = &motion_;
    arena_.ownMotion = takesRootTarget(first.clip()) ? &motion_ : nullptr;
    arena_.foresees = false;
    if (!canHit(first))
        return;
    const auto source = std::make_shared<Source>(Source{launchFirst(), dependenceOfFirst(first, knownUntil_)});
    if (!source->dependence.isShared())
        dues_.emplace_back();
    std::size_t launches = 0;
    survey(source, launches);
    std::ranges::stable_sort(dues_, {}, &DueSpawn::time);
}

bool Barrage::canHit(const Playable& playable) {
    if (playable.hitRadius > 0 || hasHittingRibbon(playable))
        return true;
    if (const auto known = canHit_.find(&playable); known != canHit_.end())
        return known->second;
    const bool any =
        std::ranges::any_of(playable.spawnGroups, [this](const SpawnGroup& group) { return canHit(*group.child); });
    return canHit_[&playable] = any;
}

void Barrage::forEachSpawn(const Flight& flight, double since, double until,
                           const std::function<void(const Firing&)>& visit) {
    if (flight.playable().spawnGroups.empty() || flight.endedBy(std::max(since, flight.start())))
        return;
    const auto firstTime = [&](const SpawnGroup& group) {
        return canHit(*group.child) ? flight.clipTime(since) : endless;
    };
    flight.playable().forEachSpawn(firstTime, flight.clipTime(std::min(until, flight.end())),
                                   [&](const Firing& firing) {
                                       visit(firing);
                                       return true;
                                   });
}

Flight Barrage::launchFirst() const {
    const Playable& first = job_.library.playable(job_.clip);
    Aim aim = aimAgainstTarget(first.clip(), job_.content(), {});
    if (arena_.ownMotion)
        aim.target = motion_.at(0);
    return {first, aim, arena_};
}

/// Plays everything once, at a target that stands still, and keeps what would be the same for any route.
void Barrage::survey(const std::shared_ptr<Source>& source, std::size_t& launches) {
    checkDodgeLaunches(++launches);
    const Flight& flight = source->flight;
    if (source->dependence.place)
        dependsOnRoute_ = true;
    else
        fixed_.add({source, &source->flight}, static_cast<std::uint32_t>(launches));
    Spawner spawner(flight);
    forEachSpawn(flight, -endless, job_.length, [&](const Firing& firing) {
        const Dependence dependence = dependenceOfChild(flight, source->dependence, firing, knownUntil_);
        if (source->dependence.isShared() && !dependence.isShared())
            dues_.push_back({flight.timeOf(firing.phase), source, firing});
        const bool attaches = flight.playable().clip().spawns[firing.index].attach;
        survey(std::make_shared<Source>(Source{spawner.launch(firing), dependence, attaches ? source : nullptr}),
               launches);
    });
}

void Barrage::prepare(Salvo& salvo, const RouteStep& step) {
    if (std::exchange(salvo.prepared, {step.since, step.until}) == std::pair(step.since, step.until))
        return;
    salvo.current.clear();
    salvo.hazards.gather(step.since, step.until, step.precision, salvo.current);
    salvo.dues.clear();
    for (const std::shared_ptr<const Source>& source : salvo.sources) {
        forEachSpawn(source->flight, step.since, step.until, [&](const Firing& firing) {
            const Dependence dependence = dependenceOfChild(source->flight, source->dependence, firing, knownUntil_);
            if (!dependence.isShared())
                salvo.dues.push_back({.parent = source, .firing = firing});
        });
    }
    work_ += 5 + salvo.hazards.size() / 4 + 2 * salvo.current.size() + 8 * salvo.sources.size();
}

void Barrage::gatherSettled(const SharedResponse& response, const RouteStep& step, Hazards& hazards) {
    if (!response)
        return;
    for (const std::shared_ptr<Salvo>& salvo : response->salvos) {
        prepare(*salvo, step);
        hazards.insert(hazards.end(), salvo->current.begin(), salvo->current.end());
        work_ += 2 + salvo->current.size();
    }
}

void Barrage::guessFollowers(const SharedResponse& response, const RouteStep& step, Hazards& hazards) {
    if (!response)
        return;
    for (const Hazard& last : response->lastOfFollowers) {
        const Vec2 velocity = (last.to - last.from) / (last.end - last.start);
        hazards.push_back({step.since, step.until, last.to, last.to + velocity * (step.until - step.since),
                           last.toRadius, last.toRadius, last.toHeight, last.toHeight});
    }
}

void Barrage::fire(const DueSpawn& due, StepState& state) {
    if (!due.parent) {
        const Dependence dependence = dependenceOfFirst(job_.library.playable(job_.clip), knownUntil_);
        return take(std::make_shared<Source>(Source{launchFirst(), dependence}), state);
    }
    const Flight& parent = due.parent->flight;
    const Dependence dependence = dependenceOfChild(parent, due.parent->dependence, due.firing, knownUntil_);
    if (dependence.isShared())
        return;
    const bool attaches = parent.playable().clip().spawns[due.firing.index].attach;
    take(std::make_shared<Source>(
             Source{Spawner(parent).launch(due.firing), dependence, attaches ? due.parent : nullptr}),
         state);
}

/// Adds a new flight to the response, with what it fires in the rest of the step.
void Barrage::take(const std::shared_ptr<Source>& source, StepState& state) {
    work_ += launchWork;
    const Flight& flight = source->flight;
    if (flight.playable().clip().seeks || flight.isHoming()) {
        Follower follower{source};
        follow(follower, -endless, state);
        state.response.followers.push_back(std::move(follower));
        return;
    }
    if (!state.salvo)
        state.salvo = std::make_shared<Salvo>(job_.length);
    if (source->dependence.place)
        state.salvo->hazards.add({source, &source->flight}, 0);
    if (!flight.playable().spawnGroups.empty() && !flight.endedBy(state.step.until)) {
        state.salvo->sources.push_back(source);
        state.salvo->end = std::max(state.salvo->end, flight.end());
    }
    forEachSpawn(flight, -endless, state.step.until,
                 [&](const Firing& firing) { fire({.parent = source, .firing = firing}, state); });
}

void Barrage::follow(Follower& follower, double since, StepState& state) {
    checkDodgeFollowers(++state.followers);
    work_ += followWork;
    const RouteStep& step = state.step;
    Flight& flight = follower.source->flight;
    flight.advanceTo(step.until);
    addBodyHazards(flight, 0, step.since, step.until, state.ofFollowers);
    if (hasHittingRibbon(flight.playable())) {
        flight.trace(-endless, step.until);
        addRibbonHazards(flight, 0, step.since, step.until, step.precision, state.ofFollowers);
    }
    forEachSpawn(flight, since, step.until, [&](const Firing& firing) {
        if (!flight.playable().clip().spawns[firing.index].attach)
            return fire({.parent = follower.source, .firing = firing}, state);
        Source child{Spawner(flight).launch(firing), follower.source->dependence, follower.source};
        follow(follower.attached.emplace_back(Follower{std::make_shared<Source>(std::move(child))}), -endless, state);
    });
}

void Barrage::followOn(const Follower& before, const Follower* carrier, std::vector<Follower>& list, StepState& state) {
    const Source& old = *before.source;
    if (before.attached.empty() && old.flight.isGoneBy(state.step.since))
        return;
    const std::shared_ptr<const Source> holder = carrier ? carrier->source : old.carrier;
    Follower follower{std::make_shared<Source>(
        Source{Flight(old.flight, holder ? &holder->flight : nullptr), old.dependence, holder})};
    follow(follower, state.step.since, state);
    for (const Follower& child : before.attached)
        followOn(child, &follower, follower.attached, state);
    list.push_back(std::move(follower));
}

Barrage::SharedResponse Barrage::play(const SharedResponse& response, const RouteStep& step, Hazards& hazards) {
    if (!dependsOnRoute_)
        return nullptr;
    motion_.position = std::cref(step.placeAt);
    StepState state{step};
    if (response) {
        state.response.salvos.reserve(response->salvos.size() + 1);
        for (const std::shared_ptr<Salvo>& salvo : response->salvos) {
            prepare(*salvo, step);
            for (const DueSpawn& due : salvo->dues)
                fire(due, state);
            if (salvo->end >= step.until)
                state.response.salvos.push_back(salvo);
        }
        for (const Follower& follower : response->followers)
            followOn(follower, nullptr, state.response.followers, state);
    }
    auto due = std::ranges::upper_bound(dues_, response ? step.since + instant : -endless, {}, &DueSpawn::time);
    for (; due != dues_.end() && due->time <= step.until + instant; ++due)
        fire(*due, state);

    if (state.salvo) {
        state.salvo->hazards.gather(step.since, step.until, step.precision, hazards);
        state.salvo->end = std::max(state.salvo->end, state.salvo->hazards.end());
        work_ += 8 * state.salvo->hazards.size();
        state.response.salvos.push_back(std::move(state.salvo));
    }
    for (const Hazard& hazard : state.ofFollowers) {
        hazards.push_back(hazard);
        if (hazard.end >= step.until && hazard.end > hazard.start)
            state.response.lastOfFollowers.push_back(hazard);
    }
    work_ += state.ofFollowers.size();
    return std::make_shared<const Response>(std::move(state.response));
}

} // namespace arcsketch
