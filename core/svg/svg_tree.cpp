#include "core/svg/svg_tree.h"

#include "core/base/text.h"

#include <QSet>
#include <QStringTokenizer>

namespace arcsketch {

namespace {

/// Only the properties that bear on where, and whether, a shape is.
QHash<QString, QString> declarationsOf(QStringView style) {
    QHash<QString, QString> declarations;
    for (const QStringView declaration : style.tokenize(u';')) {
        const qsizetype colon = declaration.indexOf(':');
        const QStringView property = declaration.left(colon).trimmed();
        const QStringView value = declaration.mid(colon + 1);
        if (colon > 0 && (property == u"display" || property == u"visibility"))
            declarations[property.toString()] = value.left(value.indexOf('!')).trimmed().toString();
        else if (property.startsWith(u"transform"))
            declarations["style-transform"] = property.toString();
    }
    return declarations;
}

void hideByStyleSheet(SvgTree& tree, QStringView sheet) {
    QSet<QString> hidden;
    for (const QStringView rule : sheet.tokenize(u'}')) {
        const qsizetype brace = rule.indexOf('{');
        if (brace < 0 || declarationsOf(rule.mid(brace + 1)).value("display") != "none")
            continue;
        const qsizetype commentEnd = rule.left(brace).lastIndexOf(u"*/");
        for (const QStringView selector : rule.left(brace).mid(commentEnd < 0 ? 0 : commentEnd + 2).tokenize(u','))
            hidden << selector.trimmed().toString();
    }
    for (XmlElement& element : tree.elements) {
        bool isHidden = hidden.contains(element.name) || hidden.contains('#' + element.attributes.value("id"));
        for (const QStringView name : element.attributes.value("class").tokenize(u' '))
            isHidden = isHidden || hidden.contains('.' + name.toString());
        if (isHidden)
            element.attributes["display"] = "none";
    }
}

} // namespace

SvgTree parseSvg(const QByteArray& utf8) {
    SvgTree tree{parseXml(utf8, "SVG")};
    QString sheet;
    for (std::size_t index = 0; index < tree.elements.size(); ++index) {
        XmlElement& element = tree.elements[index];
        if (element.name.startsWith("svg:"))
            element.name.remove(0, 4);
        for (const QString& name : element.attributes.keys()) {
            if (name.endsWith(":href"))
                element.attributes.insert("href", element.attributes.take(name));
        }
        element.attributes.insert(declarationsOf(element.attributes.take("style")));
        if (const QString id = element.attributes.value("id"); !id.isEmpty() && !tree.byId.contains(id))
            tree.byId[id] = index;
        if (element.name == "style")
            sheet += element.text;
    }
    if (tree.root().name != "svg")
        throw Error(Text::tr("this is not SVG: the first element should be <svg>"));
    if (!sheet.isEmpty())
        hideByStyleSheet(tree, sheet);
    return tree;
}

} // namespace arcsketch
