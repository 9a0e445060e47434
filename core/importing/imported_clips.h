#pragma once

#include "core/importing/importer.h"

namespace arcsketch {

/// Gathers the trajectories of one file, keeps them within the limits, and names them.
class ImportedClips {
public:
    explicit ImportedClips(const ImportFile& file) : file_(file) {}

    /// `name` is the file's own for it, if it has one, and may be any text.
    void add(Trajectory trajectory, const QString& name = {});

    /// Adds a trajectory along curves that are kept as they are. A path that ends where it starts is closed.
    /// Returns null for one that never moves, which is left out. The pointer is good until the next addition.
    Trajectory* addPath(Path path, const QString& name = {});

    /// What a clip that has no name of its own is named after.
    QString fileName() const;
    bool isEmpty() const { return clips_.empty(); }

    /// Names become unique. Clips without one are named after the file: "arc", or "arc-1", "arc-2" among several.
    Project finish(Warnings& warnings);

private:
    const ImportFile& file_;
    std::vector<Clip> clips_;
    std::size_t nodes_ = 0;
};

/// Throws where that is more nodes than the paths of one file may have.
void checkImportedNodes(std::size_t count);

} // namespace arcsketch
