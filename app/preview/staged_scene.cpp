#include "app/preview/staged_scene.h"

#include "core/bake/root_target.h"
#include "core/playback/spawner.h"
#include "core/playback/time_step.h"

#include <iterator>
#include <map>
#include <ranges>
#include <utility>

namespace arcsketch {

namespace {

/// No UTF-8 has this byte, so no clip's name does.
constexpr char carrierMark = '\xff';

/// An invisible clip that does nothing but launch another as drawn. Its aim says where the root target is.
std::shared_ptr<const BakedClip> carrierOf(const std::string& name) {
    return std::make_shared<const BakedClip>(BakedClip{.name = carrierMark + name,
                                                       .visible = false,
                                                       .fit = Fit::Move,
                                                       .keys = {Key()},
                                                       .looks = {Look()},
                                                       .spawns = {BakedSpawn{.clip = name, .alongAim = true}}});
}

void raiseToLastChange(Flight flight, double& latest, int& budget) {
    flight.advanceTo(endless);
    const bool ends = flight.end() < endless;
    const double last = ends ? flight.end() : flight.timeOf({flight.playable().clip().duration});
    latest = std::max(latest, last);
    Spawner spawner(flight);
    if (flight.takeHit() && flight.playable().onHit)
        raiseToLastChange(spawner.launchOnHit(last), latest, budget);
    for (const SpawnGroup& group : flight.playable().spawnGroups) {
        constexpr std::int64_t mostTried = 8; // the latest of each kind
        const std::int64_t count = group.schedule.countUpTo(flight.clipTime(last));
        for (std::int64_t number = count - 1; number >= std::max<std::int64_t>(count - mostTried, 0) && budget > 0;
             --number) {
            --budget;
            raiseToLastChange(spawner.launch(group.schedule[number]), latest, budget);
        }
    }
}

/// Finds the flight that is most like a body. The match is exact unless the target moves, which this leaves out.
class AncestrySearch {
public:
    AncestrySearch(const Body& body, double time) : body_(body), time_(time) {}

    void visit(Flight flight) {
        const Playable& playable = flight.playable();
        if (flight.start() > time_ + instant || ++visited_ > TimeStep::mostFlights)
            return;
        flight.advanceTo(time_);
        way_.push_back(playable.clip().name);
        if (&playable.clip() == body_.clip)
            consider(flight);
        else
            visitChildren(flight);
        way_.pop_back();
    }

    std::vector<std::string> best;

private:
    void consider(const Flight& flight) {
        const Vec2 place = flight.poseAt(std::min(time_, flight.end())).position();
        const double miss = distance(place, body_.pose.position()) + std::abs(flight.start() - body_.start);
        if (miss < leastMiss_) {
            leastMiss_ = miss;
            best = way_;
        }
    }

    void visitChildren(Flight& flight) {
        const Playable& playable = flight.playable();
        const double reach = flight.childDistance(time_);
        const auto since = [&](const SpawnGroup& group) {
            constexpr double margin = 1; // ms
            return flight.clipTime(time_ - flight.longestLife(group, reach, time_)) - margin;
        };
        Spawner spawner(flight);
        playable.forEachSpawn(since, flight.played(), [&](const Firing& firing) {
            visit(spawner.launch(firing));
            return visited_ <= TimeStep::mostFlights;
        });
        if (playable.onHit && flight.end() <= time_ && flight.takeHit())
            visit(spawner.launchOnHit(flight.end()));
    }

    const Body& body_;
    double time_;
    std::vector<std::string> way_;
    double leastMiss_ = endless;
    std::size_t visited_ = 0;
};

template <class Visit>
void forEachRoot(const Scene& scene, Visit visit) {
    for (const Launch& launch : scene.launches()) {
        const Arena arena(scene.library().content(), launch.aim);
        visit(Flight(scene.library().playable(launch.clip), launch.aim, arena, launch.time));
    }
}

} // namespace

bool leavesAsDrawn(const Playable& playable) {
    const BakedClip& clip = playable.clip();
    return playable.usesRoot && clip.fit != Fit::Move && (clip.seeks || !clip.homing) &&
           playable.depth < Library::deepestSpawn;
}

Scene stagedScene(const Library& library, std::vector<Launch> launches, TargetMotion target) {
    std::map<std::string, std::shared_ptr<const BakedClip>> carriers;
    for (Launch& launch : launches) {
        const Playable& playable = library.playable(launch.clip);
        if (launch.aim && hasActors(playable.clip()))
            launch.aim->caster = playable.clip().from;
        if (launch.aim && std::exchange(launch.againstTarget, false) && leavesAsDrawn(playable)) {
            auto& carrier = carriers[launch.clip];
            carrier = carrier ? carrier : carrierOf(launch.clip);
            launch.clip = carrier->name;
        }
    }
    if (carriers.empty())
        return {library, std::move(launches), std::move(target)};
    Export content = library.content();
    std::ranges::copy(std::views::values(carriers), std::back_inserter(content.clips));
    return {Library(std::move(content), library), std::move(launches), std::move(target)};
}

double lastChangeIn(const Scene& scene) {
    double latest = 0;
    int budget = 2000; // flights
    forEachRoot(scene, [&](Flight root) { raiseToLastChange(std::move(root), latest, budget); });
    return latest;
}

std::vector<std::string> ancestryOf(const Scene& scene, const Body& body, double time) {
    AncestrySearch search(body, time);
    forEachRoot(scene, [&](Flight root) { search.visit(std::move(root)); });
    std::erase_if(search.best, [](const std::string& name) { return name.starts_with(carrierMark); });
    return search.best;
}

} // namespace arcsketch
