#pragma once

#include "core/bake/bake_snapshot.h"
#include "core/bake/baker.h"

namespace arcsketch {

/// Brings a snapshot up to date with a project, clip by clip, in any order. Use one from one thread at a time.
class SnapshotBuilder {
public:
    Baker& baker() { return baker_; }

    /// From here on, results are of this project. Those of clips that it still has are kept until they are replaced.
    void setProject(const Project& project, std::uint64_t revision);
    void forgetResults();

    bool isCurrent(const QString& clipName) const { return draft_.current.contains(clipName); }
    /// Also what it spawns. A clip that cannot be baked gets a problem. Throws only Cancelled.
    void bake(const QString& clipName);

    std::shared_ptr<const BakeSnapshot> snapshot();

private:
    BakeResult resultOf(const QString& clipName, Export withSpawns);
    Export playableClips() const;

    Baker baker_;
    Project project_;
    BakeSnapshot draft_;
    bool libraryIsStale_ = false;
};

} // namespace arcsketch
