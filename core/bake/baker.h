#pragma once

#include "core/model/project.h"

namespace arcsketch {

/// When a storyboard's step plays, in ms.
struct StepTime {
    double start = 0;
    double length = 0; ///< of all its passes; of an endless step, those that are baked
    double pass = 0;   ///< of one pass

    bool operator==(const StepTime&) const = default;
};

/// Turns a project's clips into keyframes, in stage pixels, and remembers them: a clip is baked again only when it, a
/// clip inside it or a tolerance has changed. Sprites are left to the caller.
///
/// Every function throws an Error that names the clip and the cause, where a clip cannot be baked.
class Baker {
public:
    Baker();
    ~Baker();
    Baker(const Baker&) = delete;
    Baker& operator=(const Baker&) = delete;

    /// The same pointer for as long as the clip is unchanged.
    std::shared_ptr<const BakedClip> clip(const Project& project, const QString& name);
    /// That clip and all that it spawns, directly or not, in the project's order.
    Export withSpawns(const Project& project, const QString& name);
    Export all(const Project& project);

    /// In px: a trajectory's path, the route of a storyboard or a blend, and 0 for a volley.
    double length(const Project& project, const QString& name);
    /// One for each step of a storyboard, and none for other kinds.
    std::vector<StepTime> stepTimes(const Project& project, const QString& name);

private:
    class Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace arcsketch
