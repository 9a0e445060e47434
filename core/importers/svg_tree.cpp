#include "core/importers/svg_tree.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/files/encoding.h"

#include <QSet>
#include <QStringTokenizer>
#include <QXmlStreamReader>

namespace arcsketch {

namespace {

constexpr std::size_t mostElements = limits::strokePoints;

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

/// Qt compares each attribute of an element with every other, which would take minutes for a huge one.
void requireFewAttributes(const QByteArray& text) {
    constexpr std::size_t mostComparisons = 100'000'000;
    std::size_t inElement = 0, comparisons = 0;
    for (const char c : text) {
        if (c == '<')
            inElement = 0;
        else if (c == '=')
            comparisons += ++inElement;
    }
    if (comparisons > mostComparisons)
        throw Error(Text::tr("its elements are past the limit on attributes"));
}

SvgElement elementAt(const QXmlStreamReader& reader) {
    SvgElement element{reader.qualifiedName().toString(), {}, {}, static_cast<int>(reader.lineNumber())};
    if (element.name.startsWith("svg:"))
        element.name.remove(0, 4);
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        const QStringView name = attribute.qualifiedName();
        element.attributes[name.endsWith(u":href") ? "href" : name.toString()] = attribute.value().toString();
    }
    element.attributes.insert(declarationsOf(element.attributes.take("style")));
    for (const QString& value : std::as_const(element.attributes))
        element.characters += 1 + value.size();
    return element;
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
    for (SvgElement& element : tree.elements) {
        bool isHidden = hidden.contains(element.name) || hidden.contains('#' + element.attributes.value("id"));
        for (const QStringView name : element.attributes.value("class").tokenize(u' '))
            isHidden = isHidden || hidden.contains('.' + name.toString());
        if (isHidden)
            element.attributes["display"] = "none";
    }
}

} // namespace

SvgTree parseSvg(const QByteArray& bytes) {
    const QByteArray text = toUtf8(bytes);
    requireFewAttributes(text);
    QXmlStreamReader reader(QString::fromUtf8(text));
    reader.setNamespaceProcessing(false); // hand-written files often leave their prefixes undeclared
    SvgTree tree;
    std::vector<std::size_t> open;
    QString sheet;
    qsizetype characters = 0; // entities can make far more of them than the file has
    while (!reader.atEnd()) {
        reader.readNext();
        characters += reader.text().size();
        if (reader.isStartElement()) {
            const std::size_t index = tree.elements.size();
            if (!open.empty())
                tree.elements[open.back()].children.push_back(index);
            open.push_back(index);
            const SvgElement& element = tree.elements.emplace_back(elementAt(reader));
            if (const QString id = element.attributes.value("id"); !id.isEmpty() && !tree.byId.contains(id))
                tree.byId[id] = index;
            characters += element.characters;
        } else if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters() && !open.empty() && tree.elements[open.back()].name == "style") {
            sheet += reader.text();
        }
        if (tree.elements.size() > mostElements)
            reader.raiseError(Text::tr("more than the limit of %1 elements").arg(mostElements));
        if (characters > qsizetype{limits::fileBytes})
            reader.raiseError(Text::tr("its entities expand past the limit on a file's size"));
    }
    if (reader.hasError()) {
        const bool isLimit = reader.error() == QXmlStreamReader::CustomError;
        throw Error(isLimit ? reader.errorString() : Text::tr("this is not valid SVG: %1").arg(reader.errorString()),
                    placeOfLine(reader.lineNumber()));
    }
    if (tree.elements.empty() || tree.elements.front().name != "svg")
        throw Error(Text::tr("this is not SVG: the first element should be <svg>"));
    if (!sheet.isEmpty())
        hideByStyleSheet(tree, sheet);
    return tree;
}

} // namespace arcsketch
