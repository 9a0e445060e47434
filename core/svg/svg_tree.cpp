#include "core/svg/svg_tree.h"

#include "core/base/text.h"
#include "core/svg/styles.h"

namespace arcsketch {

SvgTree parseSvg(const QByteArray& utf8, Warnings& warnings) {
    SvgTree tree{parseXml(utf8, "SVG")};
    StyleSheet sheet;
    for (std::size_t index = 0; index < tree.elements.size(); ++index) {
        XmlElement& element = tree.elements[index];
        if (element.name.startsWith("svg:"))
            element.name.remove(0, 4);
        for (const QString& name : element.attributes.keys()) {
            if (name.endsWith(":href"))
                element.attributes.insert("href", element.attributes.take(name));
        }
        if (const QString id = element.attributes.value("id"); !id.isEmpty() && !tree.byId.contains(id))
            tree.byId[id] = index;
        if (element.name == "style")
            sheet.add(element, warnings);
    }
    if (tree.root().name != "svg")
        throw Error(Text::tr("this is not SVG: the first element should be <svg>"));
    for (XmlElement& element : tree.elements)
        sheet.applyTo(element, &element == &tree.root());
    return tree;
}

} // namespace arcsketch
