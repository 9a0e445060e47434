#pragma once

#include "core/base/stop.h"
#include "core/model/project.h"
#include "core/timing/durations.h"
#include "core/timing/timing.h"
#include <functional>

namespace arcsketch {

/// With the project's stage and target, and no clips yet.
Export emptyExportOf(const Project& project);

/// Turns a project's clips into keyframes, in stage pixels, and remembers them: a clip is baked again only when it, a
/// clip inside it or a tolerance has changed. Sprites are left to the caller. Use one from one thread at a time.
///
/// Every function throws an Error that names the clip and the cause, where a clip cannot be baked.
class Baker {
public:
    Baker();
    ~Baker();
    Baker(const Baker&) = delete;
    Baker& operator=(const Baker&) = delete;

    /// Once this token is triggered, baking throws Cancelled. What was finished by then is remembered.
    void setStopToken(StopToken token);
    /// Hears now and then which clip is being baked and how far it is, from 0 to 1, on the thread that bakes.
    void setProgressHandler(std::function<void(const QString& clipName, double fraction)> handler);

    /// The same pointer for as long as the clip is unchanged.
    std::shared_ptr<const BakedClip> clip(const Project& project, const QString& name);
    /// That clip and all that it spawns or launches when hit, directly or not, in the project's order.
    Export withSpawns(const Project& project, const QString& name);
    Export all(const Project& project);

    /// In px: a trajectory's path, the route of a storyboard or a blend, and 0 for other kinds.
    double length(const Project& project, const QString& name);
    /// One for each step of a storyboard, and none for other kinds.
    std::vector<StepTime> stepTimes(const Project& project, const QString& name);
    /// A trajectory's, and null for other kinds.
    std::shared_ptr<const Timing> timing(const Project& project, const QString& name);

private:
    class Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace arcsketch
