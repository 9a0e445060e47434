#pragma once

#include "core/base/error.h"
#include "core/geometry/stroke.h"

// One list can hold the tracks of several bodies.
namespace arcsketch {

/// What stands between a point and the one before it, from the weakest hint of a new track to the strongest.
enum class Divider { None, Comment, EmptyRow, Title };

struct ListedPoint {
    StrokePoint point;
    QString id; ///< of its track, where the list has such a column
    Divider divider = Divider::None;
    int line = 0; ///< 0 in JSON
};

struct ListedTrack {
    QString id; ///< empty unless ids told the tracks apart
    Stroke stroke;
};

/// By id, where ids repeat. Otherwise a track starts after a divider where the time goes back, or, in a list without
/// times, after a title. `warnings` hears of the first other place where one might.
std::vector<ListedTrack> splitIntoTracks(const std::vector<ListedPoint>& points, Warnings& warnings);

} // namespace arcsketch
