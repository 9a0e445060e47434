#pragma once

#include "core/bake/baker.h"

namespace arcsketch {

/// Keeps a storyboard's events and spawns on their steps. They are stored as fractions of the whole, so an edit that
/// retimes or moves a step would otherwise slide them along the route, and even out of the loop.
class StepAnchors {
public:
    /// `baker` is the one that bakes `after`. Where the edit itself changed a storyboard's events or spawns, or it
    /// cannot be baked, they are left as they are.
    void carry(const Project& before, Project& after, Baker& baker);

private:
    Baker bakerOfBefore_; ///< its own, or each move of a drag would bake both projects
};

} // namespace arcsketch
