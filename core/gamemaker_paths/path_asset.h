#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <vector>

namespace arcsketch::gamemaker {

struct Waypoint {
    Vec2 position;
    double speed = 100; ///< per cent of the speed that the game starts the path with
};

/// A path as GameMaker stores it.
struct PathAsset {
    QString name;
    bool smooth = false;
    bool closed = true;
    int precision = 4; ///< how often the engine halves each piece of a smooth path, from 1 to 8
    std::vector<Waypoint> points;
};

/// From the JSON of a .yy file or the XML of a .path.gmx. Throws Error.
PathAsset readPathAsset(const QByteArray& utf8);

} // namespace arcsketch::gamemaker
