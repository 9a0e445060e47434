#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <vector>

namespace arcsketch::tiled {

/// An object that can be flown along.
struct MapObject {
    enum class Kind { Polyline, Polygon, Ellipse };

    Kind kind = Kind::Polyline;
    QString name;
    Vec2 position;            ///< the centre of its rotation, and the top left of an ellipse's box
    Vec2 size;                ///< of an ellipse
    double rotation = 0;      ///< degrees, clockwise
    Vec2 layerOffset;         ///< of its layer and every group above, in px on the screen
    std::vector<Vec2> points; ///< relative to the position
};

/// What matters of a Tiled map for its paths.
struct Map {
    QString orientation;
    Vec2 tileSize;
    double rows = 0;
    std::vector<MapObject> shapes;   ///< in the file's order
    std::size_t templateObjects = 0; ///< those whose shape is in a template file
};

// Both throw Error.
Map readTmx(const QByteArray& utf8);
Map readTmj(const QByteArray& utf8);

} // namespace arcsketch::tiled
