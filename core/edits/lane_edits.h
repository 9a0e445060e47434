#pragma once

#include "core/model/clip.h"

// A clip's keys, events and spawns, handled alike whichever lane they are in.
namespace arcsketch {

/// The rows of the timeline, each a list inside a clip.
enum class Lane { Progress, Steps, Size, Alpha, Tint, Rotation, Height, Events, Spawns, Ramps, Actors };

/// A key, step, event, spawn, ramp or actor of a clip.
struct Item {
    Lane lane = Lane::Progress;
    std::size_t index = 0;

    bool operator==(const Item&) const = default;
};

/// Calls `visit` with the lane's vector, whose elements have an `at`. Does nothing for steps, ramps and actors, which
/// have none, or for the progress of a clip that is not keyed.
template <class AnyClip, class Visit>
void visitLane(AnyClip& clip, Lane lane, Visit visit) {
    switch (lane) {
    case Lane::Progress:
        if (auto* trajectory = clip.template as<Trajectory>(); trajectory && trajectory->motion == Motion::Keyed)
            visit(trajectory->progress);
        return;
    case Lane::Size:
        return visit(clip.tracks.size);
    case Lane::Alpha:
        return visit(clip.tracks.alpha);
    case Lane::Tint:
        return visit(clip.tracks.tint);
    case Lane::Rotation:
        return visit(clip.tracks.rotation);
    case Lane::Height:
        return visit(clip.tracks.height);
    case Lane::Events:
        return visit(clip.events);
    case Lane::Spawns:
        return visit(clip.spawns);
    case Lane::Steps:
    case Lane::Ramps:
    case Lane::Actors:
        return;
    }
}

QString laneName(Lane lane);
std::size_t itemCount(const Clip& clip, Lane lane);
/// Each item's `at`.
std::vector<double> itemMoments(const Clip& clip, Lane lane);

/// Adds a key with the value that the track has there, an event, or a spawn of `spawned`. A key of progress makes the
/// trajectory keyed.
Item addItem(Clip& clip, Lane lane, double at, const QString& spawned = {});
/// Returns where the item is afterwards, as lanes are kept in order.
Item moveItem(Clip& clip, Item item, double at);
void removeItem(Clip& clip, Item item);

/// Adds two progress keys, between which a trajectory stands still. Returns the first.
Item addHold(Clip& clip, double at);

} // namespace arcsketch
