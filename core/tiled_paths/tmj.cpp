#include "core/base/text.h"
#include "core/importing/imported_clips.h"
#include "core/importing/values.h"
#include "core/tiled_paths/map.h"

namespace arcsketch::tiled {

namespace {

void readObject(const JsonValue& object, Vec2 offset, Map& map) {
    const std::optional<JsonValue> polyline = listAt(object, "polyline"), polygon = listAt(object, "polygon");
    const std::optional<JsonValue> ellipse = object.find("ellipse");
    if (!polyline && !polygon && !(ellipse && ellipse->flag())) {
        map.templateObjects += object.find("template") ? 1 : 0;
        return;
    }
    MapObject shape{.kind = polyline  ? MapObject::Kind::Polyline
                            : polygon ? MapObject::Kind::Polygon
                                      : MapObject::Kind::Ellipse,
                    .name = textAt(object, "name"),
                    .position = {numberAt(object, "x", 0), numberAt(object, "y", 0)},
                    .size = {numberAt(object, "width", 0), numberAt(object, "height", 0)},
                    .rotation = numberAt(object, "rotation", 0),
                    .layerOffset = offset};
    if (const std::optional<JsonValue> points = polyline ? polyline : polygon) {
        checkImportedNodes(points->size());
        for (const JsonValue point : *points)
            shape.points.push_back({numberAt(point, "x"), numberAt(point, "y")});
    }
    map.shapes.push_back(std::move(shape));
    checkImportedNodes(map.shapes.size());
}

void readLayer(const JsonValue& layer, Vec2 offset, Map& map) {
    offset += {numberAt(layer, "offsetx", 0), numberAt(layer, "offsety", 0)};
    if (const std::optional<JsonValue> objects = listAt(layer, "objects")) {
        for (const JsonValue object : *objects)
            readObject(object, offset, map);
    }
    if (const std::optional<JsonValue> layers = listAt(layer, "layers")) {
        for (const JsonValue child : *layers)
            readLayer(child, offset, map);
    }
}

} // namespace

Map readTmj(const QByteArray& utf8) {
    const JsonDocument document(utf8);
    const JsonValue root = document.root();
    if (!root.find("layers"))
        throw Error(Text::tr("this is not a Tiled map: it has no \"layers\""));
    Map map{textAt(root, "orientation"),
            {numberAt(root, "tilewidth", 0), numberAt(root, "tileheight", 0)},
            numberAt(root, "height", 0)};
    readLayer(root, {}, map);
    return map;
}

} // namespace arcsketch::tiled
