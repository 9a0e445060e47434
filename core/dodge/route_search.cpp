#include "core/dodge/route_search.h"

#include "core/dodge/comfort.h"

#include <iterator>
#include <tuple>
#include <unordered_set>

namespace arcsketch {

namespace {

constexpr double costOfPixel = 0.01, costOfMoving = 0.8, costOfSwerve = 4;
constexpr double weightOfNarrowest = 100;

constexpr double leastWidth = 12, usualWidth = 64;
constexpr double usualWork = 150'000; // of a step; where responses are slow to play, the beam is narrower
constexpr int widening = 4, mostWidenings = 3;
constexpr int checkpointSteps = 20;
constexpr std::size_t checkpointsBack = 2; // for each widening

/// Standing still, a run in 16 directions, a careful walk in 8, and a nudge in 4.
std::vector<Vec2> movesAt(double speed) {
    std::vector<Vec2> moves{{}};
    for (const auto& [share, directions] : {std::pair(1.0, 16), {0.4, 8}, {0.1, 4}}) {
        for (int index = 0; speed > 0 && index < directions; ++index)
            moves.push_back(unitAt(360.0 * index / directions) * (speed * share));
    }
    return moves;
}

/// Cut down to whole thousandths of a px, so that a route's file holds the exact route and never exceeds the speed.
Vec2 shiftBy(Vec2 velocity, double ms) {
    return Vec2{std::trunc(velocity.x * ms), std::trunc(velocity.y * ms)} / 1000;
}

/// A quick lower bound on the clearance of a target that stands here.
double clearanceBound(const Hazard& hazard, Vec2 place) {
    const Vec2 a = hazard.from - place, b = hazard.to - place;
    return std::max({std::min(a.x, b.x), -std::max(a.x, b.x), std::min(a.y, b.y), -std::max(a.y, b.y)}) -
           std::max(hazard.fromRadius, hazard.toRadius);
}

/// What a step's clearance costs a route. One that is less than the route's `narrowest` so far costs much more.
double costOf(double clearance, double narrowest) {
    const auto usual = [](double px) { return comfort::costOfClearance(static_cast<float>(px)); };
    return usual(clearance) + (clearance < narrowest ? weightOfNarrowest * (usual(clearance) - usual(narrowest)) : 0);
}

/// The best of each cell, on three grids that get finer and each add a third of the width. `ranked` is best first.
/// Routes that have lately been in different places have drawn different shots, so they count as different too.
template <class Option>
std::vector<const Option*> spreadOut(const std::vector<Option>& ranked, std::size_t width, double finest) {
    std::vector<const Option*> chosen;
    std::vector<bool> isChosen(ranked.size());
    std::unordered_set<std::uint64_t> taken;
    const auto keyOf = [](Vec2 point) {
        return static_cast<std::uint64_t>(point.x) << 16 | static_cast<std::uint64_t>(point.y);
    };
    std::size_t thirds = 0;
    const double coarsest = 24 * finest;
    for (const double cell : {coarsest, 4 * finest, finest}) {
        const std::size_t room = width * ++thirds / 3;
        taken.clear();
        for (std::size_t index = 0; index < ranked.size() && chosen.size() < room; ++index) {
            const std::uint64_t key =
                keyOf(ranked[index].place / cell) << 32 | keyOf(ranked[index].recentPlace / coarsest);
            if (taken.insert(key).second && !isChosen[index]) {
                isChosen[index] = true;
                chosen.push_back(&ranked[index]);
            }
        }
    }
    return chosen;
}

} // namespace

RouteSearch::RouteSearch(Barrage& barrage, CostMap& costs)
    : job_(barrage.job()), barrage_(barrage), costs_(costs), moves_(movesAt(job_.speed)),
      beam_{{job_.content().target}}, links_{{{job_.content().target}}},
      spareWork_(usualWork * (2500 + 2 * stepCount(job_))) {}

std::size_t RouteSearch::width() const {
    const double work = std::max(workOfTip_, 1.0), usual = std::clamp(usualWork / work, leastWidth, usualWidth);
    const double affordable = spareWork_ / work / std::max(wideUntil_ - step(), checkpointSteps);
    return static_cast<std::size_t>(std::clamp(affordable, usual, usual * std::pow(widening, widenings_)));
}

bool RouteSearch::run(const DodgeProgress& progress) {
    const int steps = stepCount(job_);
    for (bool isAlive = true; isAlive && step() < steps;) {
        progress(step() * 1.0 / steps);
        if (step() >= wideUntil_)
            widenings_ = 0;
        if (step() % checkpointSteps == 0)
            checkpoints_.push_back({step(), beam_});
        if (checkpoints_.size() > checkpointsBack * mostWidenings + 1)
            checkpoints_.pop_front();

        const std::uint64_t before = work_ + barrage_.work(), mapBefore = costs_.work();
        const auto tips = static_cast<double>(beam_.size());
        isAlive = advance();
        const auto work = static_cast<double>(work_ + barrage_.work() - before);
        workOfTip_ = std::lerp(workOfTip_, work / std::max(tips, static_cast<double>(beam_.size())), 0.1);
        spareWork_ -=
            widenings_ > 0 || step() < std::ssize(best_) ? work + static_cast<double>(costs_.work() - mapBefore) : 0;
    }
    farthest_ = std::max(farthest_, step());
    if (step() == steps || links_.size() > best_.size())
        keepBest();
    return step() == steps;
}

bool RouteSearch::widen() {
    if (widenings_ == mostWidenings || spareWork_ <= 0)
        return false;
    ++widenings_;
    wideUntil_ = farthest_ + checkpointSteps;
    const int wanted = step() - static_cast<int>(checkpointsBack) * widenings_ * checkpointSteps;
    while (checkpoints_.size() > 1 && checkpoints_.back().step > wanted)
        checkpoints_.pop_back();
    beam_ = std::move(checkpoints_.back().beam);
    links_.resize(checkpoints_.back().step + 1);
    checkpoints_.pop_back();
    return true;
}

void RouteSearch::improve(const DodgeProgress& progress) {
    constexpr double gain = 1.1; // that is worth a search
    const auto spent = static_cast<double>(work_ + barrage_.work() + costs_.work());
    const double workOfStep = (spent - static_cast<double>(costs_.work()) / 2) / stepCount(job_); // the map ran twice
    // So that the whole search takes about a fifteenth of the time that it plays, unless the first run took longer.
    spareWork_ = usualWork * (200 + 1.9 * stepCount(job_)) - spent;
    const auto searchAgain = [&](int stepsBack) {
        const auto isTight = [this](const Link& link) { return link.clearance < leastClearance_; };
        farthest_ = static_cast<int>(std::ranges::find_if(best_, isTight) - best_.begin());
        const int from = std::max(farthest_ - stepsBack, 0);
        if ((stepCount(job_) - from) * workOfStep > spareWork_) // aimed shots make all that follows different
            return false;
        goBackTo(from);
        widenings_ = 1;
        wideUntil_ = farthest_ + checkpointSteps;
        while (!run(progress)) {
            if (widenings_ > 0 || !widen())
                return false;
        }
        return true;
    };
    // The second try goes back far enough to take another way into a whole phase.
    do
        leastClearance_ = gain * std::ranges::min(best_, {}, &Link::clearance).clearance;
    while (leastClearance_ < comfort::enough && (searchAgain(80) || (farthest_ > 80 && searchAgain(240))));
}

void RouteSearch::goBackTo(int last) {
    Tip tip;
    links_ = {{{best_.front().place}}};
    while (step() < last) {
        const Link& link = best_[step() + 1];
        const RouteStep next{stepTime(job_, step()), stepTime(job_, step() + 1),
                             [&](double time) { return placeAt({.place = link.place}, time); }};
        responding_.clear();
        tip.response = barrage_.play(tip.response, next, responding_);
        tip.narrowest = std::min(tip.narrowest, link.clearance);
        links_.push_back({{link.place, link.clearance}});
    }
    tip.place = best_[last].place;
    beam_ = {tip};
    checkpoints_ = {{last, beam_}};
}

const Hazards& RouteSearch::fixedNear(Vec2 place, double range) {
    constexpr double size = 96; // px
    const Vec2 centre = Vec2{std::floor(place.x / size) + 0.5, std::floor(place.y / size) + 0.5} * size;
    const auto [square, isNew] = fixedBySquare_.try_emplace({centre.x, centre.y});
    if (isNew) {
        std::ranges::copy_if(fixed_, std::back_inserter(square->second),
                             [&](const Hazard& hazard) { return clearanceBound(hazard, centre) <= range + size / 2; });
        work_ += fixed_.size() / 3;
    }
    return square->second;
}

void RouteSearch::addOptions(std::uint32_t tip, const RouteStep& step, std::vector<Option>& options) {
    const Tip& from = beam_[tip];
    const Export& content = job_.content();
    const double span = step.until - step.since, stride = job_.speed * span / 1000;
    MovingCircle target{step.since, step.until, from.place, from.place, content.targetRadius};

    // Only hazards that could be the nearest after some move are kept, with the guesses last.
    double farthest = comfort::plenty + stride;
    near_.clear();
    const auto keepNear = [&](const Hazards& hazards) {
        for (const Hazard& hazard : hazards) {
            if (clearanceBound(hazard, from.place) - target.radius > farthest)
                continue;
            if (const double clearance = missOf(hazard, target).clearance; clearance <= farthest) {
                near_.push_back(hazard);
                farthest = std::min(farthest, clearance + 2 * stride);
            }
        }
        work_ += hazards.size() / 3;
    };
    responding_.clear();
    barrage_.gatherSettled(from.response, step, responding_);
    keepNear(fixedNear(from.place, farthest + target.radius));
    keepNear(responding_);
    std::erase_if(near_, [&](const Hazard& hazard) { return missOf(hazard, target).clearance > farthest; });
    const std::size_t known = near_.size();
    responding_.clear();
    Barrage::guessFollowers(from.response, step, responding_);
    keepNear(responding_);
    work_ += moves_.size() * (near_.size() + 12);

    for (std::uint32_t move = 0; move < moves_.size(); ++move) {
        const Vec2 wish = from.place + shiftBy(moves_[move], span);
        target.to = {std::clamp(wish.x, 0.0, content.stage.x), std::clamp(wish.y, 0.0, content.stage.y)};
        const double clearance = missOf(std::span(near_).first(known), target).clearance;
        if (clearance < leastClearance_)
            continue;
        const double guess = std::min(clearance, missOf(std::span(near_).subspan(known), target).clearance);
        const double swerve =
            move == from.move ? 0 : costOfSwerve * (1 + distance(moves_[move], moves_[from.move]) / job_.speed);
        const double cost = from.cost + swerve + (move == 0 ? 0 : costOfMoving) +
                            costOfPixel * distance(from.place, wish) + comfort::costOfPlace(target.to, content);
        options.push_back({tip, move, target.to,
                           lerp(from.recentPlace, target.to, barrage_.dependsOnRoute() ? 0.05 : 0), clearance, cost,
                           cost + costOf(guess, from.narrowest) + costs_.at(target.to)});
    }
}

Vec2 RouteSearch::placeAt(const Option& option, double time) const {
    Vec2 later = option.place;
    int index = step();
    const Link* link = &links_[index][option.tip];
    for (; index > 0 && time < stepTime(job_, index); --index) {
        later = link->place;
        link = &links_[index - 1][link->parent];
    }
    const double since = stepTime(job_, index), span = stepTime(job_, index + 1) - since;
    return span > 0 ? lerp(link->place, later, std::clamp((time - since) / span, 0.0, 1.0)) : later;
}

bool RouteSearch::advance() {
    RouteStep next{stepTime(job_, step()), stepTime(job_, step() + 1)};
    costs_.turnTo(step() + 1);
    fixed_.clear();
    fixedBySquare_.clear();
    barrage_.fixed().gather(next.since, next.until, next.precision, fixed_);
    std::vector<Option> options;
    for (std::uint32_t tip = 0; tip < beam_.size(); ++tip)
        addOptions(tip, next, options);
    std::ranges::sort(options, {}, [](const Option& option) { return std::tie(option.rank, option.tip, option.move); });

    const double finest = std::max(job_.speed * routeStep / 1000, 1.0) / (4 << (leastClearance_ < 2 ? widenings_ : 0));
    std::vector<Tip> beam;
    std::vector<Link> links;
    for (const Option* option : spreadOut(options, width(), finest)) {
        const Tip& from = beam_[option->tip];
        next.placeAt = [this, option](double time) { return placeAt(*option, time); };
        responding_.clear();
        Barrage::SharedResponse response = barrage_.play(from.response, next, responding_);
        const MovingCircle target{next.since, next.until, from.place, option->place, job_.content().targetRadius};
        const double clearance = std::min(option->clearance, missOf(responding_, target).clearance);
        if (clearance < leastClearance_)
            continue;
        beam.push_back({option->place, option->recentPlace, option->move,
                        option->cost + costOf(clearance, from.narrowest), std::min(clearance, from.narrowest),
                        std::move(response)});
        links.push_back({option->place, clearance, option->tip});
    }
    if (beam.empty())
        return false;
    beam_ = std::move(beam);
    links_.push_back(std::move(links));
    return true;
}

void RouteSearch::keepBest() {
    best_.resize(links_.size());
    auto tip = static_cast<std::uint32_t>(std::ranges::min_element(beam_, {}, &Tip::cost) - beam_.begin());
    for (int index = step(); index >= 0; --index) {
        best_[index] = links_[index][tip];
        tip = best_[index].parent;
    }
}

std::vector<Key> RouteSearch::route() const {
    std::vector<Key> route;
    const int last = job_.length > 0 ? static_cast<int>(best_.size()) - 1 : 0;
    for (int index = 0; index <= last; ++index) {
        const Vec2 place = best_[index].place;
        if (index == 0 || index == last || best_[index - 1].place != place || best_[index + 1].place != place)
            route.push_back({stepTime(job_, index), place.x, place.y});
    }
    return route;
}

} // namespace arcsketch
