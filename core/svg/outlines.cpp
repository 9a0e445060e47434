#include "core/svg/outlines.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/svg/path_data.h"
#include "core/svg/viewport.h"

#include <QSet>
#include <QXmlStreamWriter>

#include <numbers>

namespace arcsketch {

namespace {

constexpr int longestPath = 0x7fff;                          // points, after which Qt Svg takes path data for corrupt
constexpr std::size_t mostVisits = 2 * limits::strokePoints; // <use> can multiply a small file without end

/// What an element inherits.
struct Context {
    QSizeF viewport;
    bool visible = true;
    int depth = 0;
};

class OutlineWriter {
public:
    OutlineWriter(const SvgTree& tree, Warnings& warnings) : tree_(tree), warnings_(warnings), xml_(&document_) {}

    QByteArray write() {
        xml_.writeStartElement("svg");
        xml_.writeAttribute("viewBox", "0 0 1 1");
        xml_.writeAttribute("fill", "none");
        xml_.writeAttribute("stroke", "black");
        visit(tree_.elements.front(), {naturalSize(tree_.elements.front())}, nullptr);
        xml_.writeEndDocument();
        return document_;
    }

private:
    /// Once for each cause, however often it recurs.
    void warn(const XmlElement& element, const QString& cause) {
        if (!causes_.contains(cause))
            warnings_ << Error(cause, element.place()).message();
        causes_ << cause;
    }

    static std::optional<double> lengthOf(const XmlElement& element, const QString& name, QSizeF viewport) {
        const bool isAcross = name.contains('x') || name == "width";
        const double diagonal = std::hypot(viewport.width(), viewport.height()) / std::numbers::sqrt2;
        return svgLength(element.attributes.value(name), name == "r" ? diagonal
                                                         : isAcross  ? viewport.width()
                                                                     : viewport.height());
    }

    /// `user` is the <use> that shows the element, if one does.
    void visit(const XmlElement& element, Context context, const XmlElement* user) {
        static const QStringList shapes{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
        if (++context.depth > deepestXml)
            throw Error(
                Text::tr("elements are nested past the limit of %1, or a <use> contains itself").arg(deepestXml),
                element.place());
        characters_ += element.characters;
        if (++visits_ > mostVisits || characters_ > qsizetype{limits::fileBytes})
            throw Error(Text::tr("with each <use> copied out, the drawing is past the limit of %1 elements or %2 MiB")
                            .arg(mostVisits)
                            .arg(limits::fileBytes >> 20));
        if (element.attributes.value("display") == "none")
            return;
        if (const QString visibility = element.attributes.value("visibility", "inherit"); visibility != "inherit")
            context.visible = visibility == "visible";
        if (element.attributes.contains("style-transform") || element.attributes.contains("transform-origin"))
            warn(element, Text::tr("CSS transforms are ignored; only the transform attribute places a shape"));

        const QString& name = element.name;
        if (shapes.contains(name) && context.visible)
            writeShape(element, context);
        else if (name == "g" || name == "a" || name == "switch")
            writeGroup(element, {}, context);
        else if (name == "svg" || (name == "symbol" && user))
            writeViewport(element, context, user);
        else if (name == "use")
            writeUse(element, context);
        else if (name == "text" || name == "image")
            warn(element, Text::tr("text and images are skipped"));
    }

    void startElement(const QString& name, const XmlElement& element, const QString& innerTransform = {}) {
        xml_.writeStartElement(name);
        const QString transform = (element.attributes.value("transform") + ' ' + innerTransform).simplified();
        if (!transform.isEmpty())
            xml_.writeAttribute("transform", transform);
    }

    static QString offsetOf(const XmlElement& element, QSizeF viewport) {
        return QString::asprintf("translate(%.12g %.12g) ", lengthOf(element, "x", viewport).value_or(0),
                                 lengthOf(element, "y", viewport).value_or(0));
    }

    void writePathData(const XmlElement& element, const QString& data) {
        const ValidPathData valid = validPathData(data);
        if (valid.points > longestPath)
            throw Error(Text::tr("a <path> is past the limit of %1 points; split or simplify it").arg(longestPath),
                        element.place());
        if (!valid.isWhole)
            warn(element, Text::tr("some path data is invalid; as in a browser, each such path ends at its fault"));
        xml_.writeAttribute("d", valid.text.toString());
    }

    void writeShape(const XmlElement& element, const Context& context) {
        static const QStringList lengths{"x",  "y",  "width", "height", "cx", "cy", "r",
                                         "rx", "ry", "x1",    "y1",     "x2", "y2"};
        startElement(element.name, element);
        for (const auto& [name, value] : element.attributes.asKeyValueRange()) {
            if (name == "d")
                writePathData(element, value.simplified());
            else if (name == "points")
                xml_.writeAttribute(name, value.simplified());
            else if (const auto length =
                         lengths.contains(name) ? lengthOf(element, name, context.viewport) : std::nullopt)
                xml_.writeAttribute(name, QString::number(*length, 'g', 12));
        }
        xml_.writeEndElement();
    }

    void writeGroup(const XmlElement& element, const QString& innerTransform, const Context& context) {
        startElement("g", element, innerTransform);
        for (const std::size_t index : element.children) {
            const XmlElement& child = tree_.elements[index];
            visit(child, context, nullptr);
            if (element.name == "switch" && child.name != "foreignObject" &&
                !child.attributes.contains("requiredExtensions"))
                break;
        }
        xml_.writeEndElement();
    }

    void writeViewport(const XmlElement& element, Context context, const XmlElement* user) {
        const bool isRoot = context.depth == 1;
        const auto extent = [&](const QString& name, double whole) {
            const double own = isRoot ? whole : lengthOf(element, name, context.viewport).value_or(whole);
            return user ? lengthOf(*user, name, context.viewport).value_or(own) : own;
        };
        const SvgViewport viewport = viewportOf(
            element, {extent("width", context.viewport.width()), extent("height", context.viewport.height())});
        const QString offset = isRoot ? QString() : offsetOf(element, context.viewport);
        context.viewport = viewport.size;
        writeGroup(element, offset + viewport.transform, context);
    }

    void writeUse(const XmlElement& element, const Context& context) {
        const QString target = element.attributes.value("href").trimmed();
        if (!target.startsWith('#') || !tree_.byId.contains(target.mid(1))) {
            warn(element, Text::tr("a <use> of something that is not in this file is skipped"));
            return;
        }
        startElement("g", element, offsetOf(element, context.viewport));
        visit(tree_.elements[tree_.byId[target.mid(1)]], context, &element);
        xml_.writeEndElement();
    }

    const SvgTree& tree_;
    Warnings& warnings_;
    QSet<QString> causes_;
    QByteArray document_;
    QXmlStreamWriter xml_;
    std::size_t visits_ = 0;
    qsizetype characters_ = 0;
};

} // namespace

QByteArray outlineDocument(const SvgTree& tree, Warnings& warnings) {
    return OutlineWriter(tree, warnings).write();
}

} // namespace arcsketch
