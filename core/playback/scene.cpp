#include "scene.h"

#include <unordered_map>
#include <utility>

namespace arcsketch {
namespace {

/// Bounds the flights that one question may look at, since volleys of volleys can hold billions that show nothing.
class Budget {
public:
    explicit Budget(std::size_t results) : left_(1e6 + 4 * static_cast<double>(results)) {}
    bool spend() { return --left_ >= 0; }

private:
    double left_;
};

/// Visits, parents first, every flight launched by `until` that may matter at `since` or later.
template <class Wanted, class Visit>
bool walk(const Flight& flight, double since, double until, Wanted wanted, Visit& visit) {
    if (!visit(flight))
        return false;
    if (flight.playable().broods.empty())
        return true;
    const double span = flight.childSpan(until);
    const auto surelyOver = [&](const Brood& brood) {
        constexpr double margin = 1e-3; // ms, for rounding
        return wanted(*brood.child) ? flight.clipTime(since - reachOf(brood).whole.at(span) - margin) - margin
                                    : endless;
    };
    Flight::Muzzle muzzle;
    return flight.playable().forEachBirth(
        surelyOver, flight.clipTime(std::min(until, flight.end())),
        [&](const Birth& birth) { return walk(flight.child(birth, muzzle), since, until, wanted, visit); });
}

/// Raises `latest` to the end of the flight's family, trying late spawns first as they tend to rule out the rest.
void findEnd(const Flight& flight, double& latest, Budget& budget) {
    latest = std::max(latest, flight.end());
    const double span = flight.childSpan(endless);
    Flight::Muzzle muzzle;
    for (const Brood& brood : flight.playable().broods) {
        const double reach = reachOf(brood).whole.at(span);
        for (std::int64_t number = brood.schedule.countUpTo(flight.clipTime(flight.end())) - 1; number >= 0; --number) {
            const Cue cue = brood.schedule[number];
            if (flight.timeOf(cue.phase) + reach <= latest + instant || !budget.spend())
                break;
            findEnd(flight.child({&brood, number, cue}, muzzle), latest, budget);
        }
    }
}

/// A stable sort that moves each of the large items only once.
template <class Item, class Time>
void sortByTime(std::vector<Item>& items, Time timeOf) {
    const auto outOfOrder = [&](const Item& a, const Item& b) { return timeOf(a) > timeOf(b) + instant; };
    if (std::ranges::adjacent_find(items, outOfOrder) == items.end())
        return;
    using Place = std::pair<double, std::size_t>;
    std::vector<Place> order;
    order.reserve(items.size());
    for (const Item& item : items)
        order.emplace_back(timeRank(timeOf(item)), order.size());
    std::ranges::stable_sort(order, {}, &Place::first);
    for (std::size_t first = 0; first < order.size(); ++first) {
        const Item displaced = items[first];
        std::size_t hole = first;
        while (order[hole].second != first) {
            items[hole] = items[order[hole].second];
            hole = std::exchange(order[hole].second, hole);
        }
        items[hole] = displaced;
        order[hole].second = hole;
    }
}

} // namespace

Scene::Scene(Library library, std::vector<Launch> launches, TargetMotion target)
    : library_(std::move(library)), launches_(std::move(launches)), target_(std::move(target)) {
    std::unordered_map<const Playable*, std::uint32_t> counts;
    for (const Launch& launch : launches_)
        numbers_.push_back(counts[&library_.playable(launch.clip)]++);
}

Flight Scene::root(std::size_t launch) const {
    const Launch& chosen = launches_.at(launch);
    return Flight(library_.playable(chosen.clip), chosen.aim, chosen.time, &target_, numbers_[launch]);
}

bool Scene::bodiesAt(double time, std::vector<Body>& bodies, std::size_t limit) const {
    bodies.clear();
    Budget budget(limit);
    const auto collect = [&](const Flight& flight) {
        if (flight.playable().clip().visible && flight.aliveAt(time)) {
            if (bodies.size() == limit)
                return false;
            bodies.push_back(flight.bodyAt(time));
        }
        return budget.spend();
    };
    bool complete = true;
    for (std::size_t launch = 0; complete && launch < launches_.size(); ++launch)
        complete = walk(root(launch), time, time, [](const Playable&) { return true; }, collect);
    sortByTime(bodies, [time](const Body& body) { return time - body.age; });
    return complete;
}

bool Scene::eventsIn(double since, double until, std::vector<FiredEvent>& events, std::size_t limit) const {
    events.clear();
    Budget budget(limit);
    const auto collect = [&](const Flight& flight) {
        const Schedule& schedule = flight.playable().events;
        const std::int64_t end = schedule.countUpTo(flight.clipTime(std::min(until, flight.end())));
        for (std::int64_t number = schedule.countUpTo(flight.clipTime(since)); number < end; ++number) {
            if (events.size() == limit)
                return false;
            events.push_back(flight.event(schedule[number]));
        }
        return budget.spend();
    };
    bool complete = true;
    for (std::size_t launch = 0; complete && launch < launches_.size(); ++launch)
        complete = walk(root(launch), since, until, [](const Playable& clip) { return clip.hasEvents; }, collect);
    sortByTime(events, [](const FiredEvent& event) { return event.time; });
    return complete;
}

double Scene::end() const {
    double latest = 0;
    Budget budget(0);
    for (std::size_t launch = launches_.size(); launch-- > 0;)
        findEnd(root(launch), latest, budget);
    return latest;
}

} // namespace arcsketch
