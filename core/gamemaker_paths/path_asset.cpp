#include "core/gamemaker_paths/path_asset.h"

#include "core/base/limit_checks.h"
#include "core/base/text.h"
#include "core/importing/imported_clips.h"
#include "core/importing/values.h"

namespace arcsketch::gamemaker {

namespace {

Error notAPath() {
    return Error(Text::tr("this is not a GameMaker path; those are in a project's \"paths\" folder"));
}

int precisionOf(double number) {
    return static_cast<int>(std::clamp(number, 1.0, 8.0));
}

/// From 2.3 on, GameMaker puts a comma after every item. Blanking the last ones keeps the lines and columns.
QByteArray withoutTrailingCommas(QByteArray text) {
    bool inString = false;
    qsizetype comma = -1;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char c = text.at(i);
        if (inString) {
            inString = c != '"';
            i += c == '\\' ? 1 : 0;
        } else if (c > ' ') {
            if (comma >= 0 && (c == ']' || c == '}'))
                text[comma] = ' ';
            comma = c == ',' ? i : -1;
            inString = c == '"';
        }
    }
    return text;
}

PathAsset readYy(const QByteArray& utf8) {
    const JsonDocument document(withoutTrailingCommas(utf8));
    const JsonValue root = document.root();
    if (textAt(root, "resourceType") != "GMPath" && textAt(root, "modelName") != "GMPath")
        throw notAPath();
    const std::optional<JsonValue> closed = root.find("closed");
    if (closed && !closed->is(JsonType::Flag))
        throw Error(Text::tr("expected true or false, not %1").arg(closed->describe()), closed->place());
    PathAsset asset{textAt(root, "name"), numberAt(root, "kind", 0) == 1, !closed || closed->flag(),
                    precisionOf(numberAt(root, "precision", 4))};
    if (const std::optional<JsonValue> points = listAt(root, "points")) {
        checkImportedNodes(points->size());
        for (const JsonValue point : *points)
            asset.points.push_back({{numberAt(point, "x"), numberAt(point, "y")}, numberAt(point, "speed", 100)});
    }
    return asset;
}

PathAsset readGmx(const QByteArray& utf8) {
    const XmlTree tree = parseXml(utf8, "XML");
    const XmlElement* points = tree.child(tree.root(), u"points");
    if (tree.root().name != "path" || !points)
        throw notAPath();
    const auto setting = [&](QStringView name, double unset) {
        const XmlElement* element = tree.child(tree.root(), name);
        return element ? numberIn(element->text, *element) : unset;
    };
    PathAsset asset{{}, setting(u"kind", 0) == 1, setting(u"closed", -1) != 0, precisionOf(setting(u"precision", 4))};
    for (const std::size_t index : points->children) {
        const XmlElement& point = tree.elements[index];
        if (point.text.count(',') != 2)
            throw Error(Text::tr("a point needs three numbers: x, y and speed"), point.place());
        const QList<QStringView> parts = QStringView(point.text).split(',');
        asset.points.push_back({{numberIn(parts[0], point), numberIn(parts[1], point)}, numberIn(parts[2], point)});
    }
    return asset;
}

} // namespace

PathAsset readPathAsset(const QByteArray& utf8) {
    PathAsset asset = xmlRootName(utf8).isEmpty() ? readYy(utf8) : readGmx(utf8);
    for (const Waypoint& point : asset.points)
        checkCoordinates(point.position);
    return asset;
}

} // namespace arcsketch::gamemaker
