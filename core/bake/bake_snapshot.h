#pragma once

#include "core/playback/library.h"
#include "core/timing/durations.h"
#include "core/timing/timing.h"

#include <QSet>

namespace arcsketch {

/// What came of baking one clip. It is replaced only when the clip, or one that it spawns, comes out differently.
struct BakeResult {
    QString problem; ///< why it, or something that it spawns, cannot be baked; then the rest is empty
    std::shared_ptr<const BakedClip> clip;
    Export withSpawns;
    QStringList spawned; ///< the other clips in `withSpawns`

    // As the Baker gives them.
    double length = 0;
    std::vector<StepTime> stepTimes;
    std::shared_ptr<const Timing> timing;
};

/// The latest result for each clip of a project. It never changes once it is published, so any thread may read it.
struct BakeSnapshot {
    std::uint64_t revision = 0; ///< counts the versions of the project
    /// A clip that is not among the `current` ones has its result from an earlier revision, or none yet.
    QHash<QString, std::shared_ptr<const BakeResult>> results;
    QSet<QString> current;
    Library library; ///< of every result that can be played

    /// An empty result where there is none.
    const BakeResult& of(const QString& clipName) const {
        static const BakeResult none;
        const auto found = results.constFind(clipName);
        return found == results.cend() ? none : **found;
    }
};

} // namespace arcsketch
