#pragma once

#include "core/dodge/dependence.h"
#include "core/dodge/dodge_job.h"
#include "core/dodge/hazard_set.h"

#include <unordered_map>

namespace arcsketch {

/// One step of a route.
struct RouteStep {
    double since = 0;
    double until = 0;
    /// Where the target is, at any time up to `until`.
    std::function<Vec2(double)> placeAt;
    double precision = 4; ///< for `addRibbonHazards`
};

/// All that can hit in a job, in two parts: the fixed hazards, which are the same for every route, and the response to
/// a route, which is played a step at a time. Routes that begin alike share the beginning of their responses.
/// Use it from one thread at a time.
class Barrage {
public:
    /// What has been fired at one route so far. Null before its first step. It never changes.
    struct Response;
    using SharedResponse = std::shared_ptr<const Response>;
    enum class Start { AtTarget, Anywhere };

    /// The job must outlive it. Throws Error for a job past a limit.
    Barrage(const DodgeJob& job, Start start);
    Barrage(const Barrage&) = delete; // its flights point into it
    Barrage& operator=(const Barrage&) = delete;

    const DodgeJob& job() const { return job_; }
    const HazardSet& fixed() const { return fixed_; }
    /// Whether anything that can hit depends on the route.
    bool dependsOnRoute() const { return dependsOnRoute_; }

    /// Adds the hazards of the response's shots whose flight is settled, which are all but those that follow the
    /// target.
    void gatherSettled(const SharedResponse& response, const RouteStep& step, Hazards& hazards);
    /// Adds a guess at those that follow it: that they fly straight on.
    static void guessFollowers(const SharedResponse& response, const RouteStep& step, Hazards& hazards);
    /// Plays on through the step that follows the response's last. Adds the hazards that `gatherSettled` does not know:
    /// those of followers, and of shots fired in this step.
    SharedResponse play(const SharedResponse& response, const RouteStep& step, Hazards& hazards);

    /// A count of the work done on responses, in units of roughly 10 ns. Unlike a clock, it is the same in each run.
    std::uint64_t work() const { return work_; }

private:
    struct Source;
    struct Follower;
    struct Salvo;
    struct StepState;
    /// A spawn that is due. The first launch has no parent.
    struct DueSpawn {
        double time = 0;
        std::shared_ptr<const Source> parent;
        Firing firing;
    };

    /// Itself or any descendant. What a hit launches does not count, as a route ends at a hit.
    bool canHit(const Playable& playable);
    /// Visits the spawns after `since` and up to `until` that can hit.
    void forEachSpawn(const Flight& flight, double since, double until,
                      const std::function<void(const Firing&)>& visit);
    Flight launchFirst() const;
    void survey(const std::shared_ptr<Source>& source, std::size_t& launches);
    void prepare(Salvo& salvo, const RouteStep& step);
    void fire(const DueSpawn& due, StepState& state);
    void take(const std::shared_ptr<Source>& source, StepState& state);
    void follow(Follower& follower, double since, StepState& state);
    void followOn(const Follower& before, const Follower* carrier, std::vector<Follower>& list, StepState& state);

    const DodgeJob& job_;
    double knownUntil_;
    TargetMotion motion_; ///< of the route that is being played
    Arena arena_;
    HazardSet fixed_;
    std::vector<DueSpawn> dues_; ///< spawns that depend on the route, though their parents do not; in order of time
    bool dependsOnRoute_ = false;
    std::unordered_map<const Playable*, bool> canHit_;
    std::uint64_t work_ = 0;
};

} // namespace arcsketch
