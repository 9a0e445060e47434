#include "core/tiled_paths/tiled_importer.h"

#include "core/base/text.h"
#include "core/files/json.h"
#include "core/geometry/path_edits.h"
#include "core/importing/imported_clips.h"
#include "core/importing/xml_tree.h"
#include "core/tiled_paths/map.h"

namespace arcsketch {

namespace {

using namespace tiled;

/// From the objects' coordinates to the screen's. Only on an isometric map do they differ.
Affine projectionOf(const Map& map, Warnings& warnings) {
    static const QStringList unprojected{"", "orthogonal", "staggered", "hexagonal"};
    if (map.orientation.compare("isometric", Qt::CaseInsensitive) != 0) {
        if (!unprojected.contains(map.orientation, Qt::CaseInsensitive))
            warnings << Text::tr("the orientation \"%1\" was read as orthogonal").arg(map.orientation.left(60));
        return {};
    }
    if (map.tileSize.x <= 0 || map.tileSize.y <= 0)
        throw Error(Text::tr("an isometric map needs a tilewidth and a tileheight"));
    const double stretch = map.tileSize.x / (2 * map.tileSize.y);
    return {{stretch, 0.5}, {-stretch, 0.5}, {map.rows * map.tileSize.x / 2, 0}};
}

/// Four cubics, clockwise from the right, in a box whose top left is the origin.
Path ellipseOf(Vec2 size) {
    constexpr double handle = 4 * (std::numbers::sqrt2 - 1) / 3;
    Path path{.closed = true};
    for (const Vec2 side : {Vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
        path.nodes.push_back({side, across(side) * -handle, across(side) * handle});
    transform(path, {{size.x / 2, 0}, {0, size.y / 2}, size / 2});
    return path;
}

Path outlineOf(const MapObject& shape) {
    if (shape.kind == MapObject::Kind::Ellipse)
        return ellipseOf(shape.size);
    Path path;
    for (const Vec2 point : shape.points)
        path.nodes.push_back({point});
    if (shape.kind == MapObject::Kind::Polygon && !shape.points.empty() && shape.points.front() != shape.points.back())
        path.nodes.push_back(path.nodes.front());
    return path;
}

/// Tiled projects a shape first, and turns what is on the screen.
Path pathOf(const MapObject& shape, const Affine& projection) {
    const Vec2 turn = unitAt(shape.rotation);
    Path path = outlineOf(shape);
    transform(path, {turnedBy(projection.xAxis, turn), turnedBy(projection.yAxis, turn),
                     projection.map(shape.position) + shape.layerOffset});
    return path;
}

Project readTiled(const ImportFile& file, Warnings& warnings) {
    const Map map = looksLikeJson(file.text) ? readTmj(file.text) : readTmx(file.text);
    const Affine projection = projectionOf(map, warnings);
    ImportedClips clips(file);
    for (const MapObject& shape : map.shapes)
        clips.addPath(pathOf(shape, projection), shape.name);
    const QString ofTemplates =
        Text::tr("objects that take their shape from a template are skipped; detach them in Tiled");
    if (clips.isEmpty())
        throw Error(map.templateObjects > 0
                        ? Text::tr("there are no paths; %1").arg(ofTemplates)
                        : Text::tr("there are no paths; the map has no polyline, polygon or ellipse"));
    if (map.templateObjects > 0)
        warnings << ofTemplates;
    return clips.finish(warnings);
}

bool isTiled(const QByteArray& text) {
    if (!looksLikeJson(text))
        return xmlRootName(text) == "map";
    return text.contains("\"tileheight\"") && text.contains("\"layers\"") && text.contains("\"orientation\"");
}

} // namespace

Importer tiledImporter() {
    return {{"tmx", "tmj", "json"}, isTiled, readTiled};
}

} // namespace arcsketch
