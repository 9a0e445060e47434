#pragma once

#include "core/bake/baker.h"

#include <QHash>

namespace arcsketch {

/// A storyboard's steps, and when they play.
struct StepLayout {
    std::vector<Step> steps;
    std::vector<StepTime> times;

    double duration() const { return times.back().start + times.back().length; }
    std::size_t passes(std::size_t step) const { return std::lround(times[step].length / times[step].pass); }
};

/// Keeps a storyboard's events and spawns on their steps. They are stored as fractions of the whole, so an edit that
/// retimes or moves a step would otherwise slide them along the route, and even out of the loop.
class StepAnchors {
public:
    /// `baker` is the one that bakes `after`. Events and spawns that the edit itself changed are left as they are.
    void carry(const Project& before, Project& after, Baker& baker);

private:
    /// A storyboard as it was before an edit left it unbakeable, such as a speed of 0 on the way to another.
    struct LastGood {
        Shared<Clip> clip;
        StepLayout layout;
    };

    QHash<QString, LastGood> lastGood_;
    Baker bakerOfBefore_; ///< its own, or each move of a drag would bake both projects
};

} // namespace arcsketch
