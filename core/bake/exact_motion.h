#pragma once

#include "core/bake/cues.h"

#include "core/bake/breaks.h"
#include "core/model/clip.h"

namespace arcsketch {

/// What a storyboard or a blend takes from its first clip, wherever it has none of its own.
struct BodyFields {
    QString sprite;
    std::optional<double> hitRadius;
    double hitFrom = 0;
    QString onHit;
    std::vector<Datum> data;
    bool shadow = false;
    std::optional<Trail> trail;
};

/// What is known of a motion as a whole.
struct MotionSummary {
    double duration = 0;
    double loopStart = 0;
    After after = After::Stop;
    bool moves = false;
    bool facesTravel = true;
    bool visible = true;
    bool hasLooks = false;
    bool hasHeight = false;
    BodyFields body;
    std::optional<Vec2> target; ///< where it is aimed, if that does not follow from its motion
    Breaks breaks;
    Cues cues;
    std::size_t headingBytes = 0;
    double clipsAtOnce = 1; ///< the most clips that one sample has to evaluate
    double innerKeys = 0;   ///< about the fewest keys between its ends, for refusing too many repeats unbaked
};

/// A clip as a function of its own time, before any keyframes. Nested clips are composed in this form, so that their
/// errors do not add up. It never changes once it is made. On a seam between passes, each function gives the end of the
/// earlier one.
class ExactMotion {
public:
    virtual ~ExactMotion() = default;

    const MotionSummary& summary() const { return summary_; }
    double duration() const { return summary_.duration; }

    virtual Vec2 position(double t) const = 0;
    /// In px/ms.
    virtual Vec2 velocity(double t) const = 0;
    /// In px/ms: over the last 1 ms, jumps aside.
    virtual Vec2 exitVelocity() const;
    /// Unwrapped.
    double angle(double t) const;
    /// Its `t` is not set.
    Look look(double t) const;
    double height(double t) const;
    /// The angle of its climb against its travel over the ground, averaged over a moment so that a bounce turns it
    /// smoothly.
    double pitch(double t) const;
    /// Its own rotation track.
    double rotation(double t) const { return valueAt(tracks_.rotation, fractionAt(t), 0.0); }

protected:
    /// The angle, the look and the height, before the clip's own tracks.
    virtual double facing(double t) const = 0;
    virtual Look innerLook(double /*t*/) const { return {}; }
    virtual double innerHeight(double /*t*/) const { return 0; }

    MotionSummary& editSummary() { return summary_; }
    /// Adds what clips of every kind have: its body's fields, tracks, events and spawns. A constructor's last step.
    void applyCommonFields(const Clip& clip);

    double fractionAt(double t) const;

private:
    /// Calls `visit(start, end)` for each stretch between the jumps from one time to the other.
    void forEachSmoothSpan(double from, double to, auto visit) const;
    void addSpawns(const Spawn& spawn);

    MotionSummary summary_;
    Tracks tracks_;
};

/// `operation` applied to each pair of channels.
template <class Operation>
Look combined(const Look& a, const Look& b, Operation operation) {
    return {.size = operation(a.size, b.size),
            .alpha = operation(a.alpha, b.alpha),
            .r = operation(a.r, b.r),
            .g = operation(a.g, b.g),
            .b = operation(a.b, b.b)};
}

} // namespace arcsketch
