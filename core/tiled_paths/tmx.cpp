#include "core/base/text.h"
#include "core/importing/imported_clips.h"
#include "core/importing/values.h"
#include "core/tiled_paths/map.h"

#include <QStringTokenizer>

namespace arcsketch::tiled {

namespace {

class TmxReader {
public:
    // Tiles can be many elements, and the shapes in a tileset are for collisions.
    explicit TmxReader(const QByteArray& utf8) : tree_(parseXml(utf8, "XML", {"data", "tileset", "properties"})) {}

    Map read() {
        const XmlElement& root = tree_.root();
        if (root.name != "map")
            throw Error(Text::tr("this is not a Tiled map: the first element should be <map>"));
        map_.orientation = root.attributes.value("orientation");
        map_.tileSize = {numberAt(root, "tilewidth", 0), numberAt(root, "tileheight", 0)};
        map_.rows = numberAt(root, "height", 0);
        readLayer(root, {});
        return std::move(map_);
    }

private:
    void readLayer(const XmlElement& layer, Vec2 offset) {
        offset += {numberAt(layer, "offsetx", 0), numberAt(layer, "offsety", 0)};
        for (const std::size_t index : layer.children) {
            const XmlElement& child = tree_.elements[index];
            if (child.name == "group" || child.name == "objectgroup")
                readLayer(child, offset);
            else if (child.name == "object")
                readObject(child, offset);
        }
    }

    void readObject(const XmlElement& object, Vec2 offset) {
        MapObject shape{.name = object.attributes.value("name"),
                        .position = {numberAt(object, "x", 0), numberAt(object, "y", 0)},
                        .size = {numberAt(object, "width", 0), numberAt(object, "height", 0)},
                        .rotation = numberAt(object, "rotation", 0),
                        .layerOffset = offset};
        if (const XmlElement* polyline = tree_.child(object, u"polyline")) {
            shape.points = pointsOf(*polyline);
        } else if (const XmlElement* polygon = tree_.child(object, u"polygon")) {
            shape.kind = MapObject::Kind::Polygon;
            shape.points = pointsOf(*polygon);
        } else if (tree_.child(object, u"ellipse")) {
            shape.kind = MapObject::Kind::Ellipse;
        } else {
            map_.templateObjects += object.attributes.contains("template") ? 1 : 0;
            return;
        }
        map_.shapes.push_back(std::move(shape));
    }

    /// From "0,0 96,0 96,96".
    std::vector<Vec2> pointsOf(const XmlElement& element) {
        const QString text = element.attributes.value("points").simplified().replace(", ", ",").replace(" ,", ",");
        std::vector<Vec2> points;
        for (const QStringView pair : text.tokenize(u' ', Qt::SkipEmptyParts)) {
            checkImportedNodes(++points_);
            if (pair.count(',') != 1)
                throw Error(Text::tr("a point needs an x and a y, as in 1,2"), element.place());
            const qsizetype comma = pair.indexOf(',');
            points.push_back({numberIn(pair.first(comma), element), numberIn(pair.sliced(comma + 1), element)});
        }
        return points;
    }

    XmlTree tree_;
    Map map_;
    std::size_t points_ = 0;
};

} // namespace

Map readTmx(const QByteArray& utf8) {
    return TmxReader(utf8).read();
}

} // namespace arcsketch::tiled
