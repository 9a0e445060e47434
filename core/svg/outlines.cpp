#include "core/svg/outlines.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/svg/path_data.h"
#include "core/svg/shape_painter.h"
#include "core/svg/transforms.h"
#include "core/svg/viewport.h"

#include <QSet>

namespace arcsketch {

namespace {

constexpr std::size_t mostVisits = 2 * limits::strokePoints; // <use> can multiply a small file without end
constexpr std::size_t visitsForBox = 10;                     // measuring an element takes a painter of its own

/// What an element inherits.
struct Context {
    ShapePainter* painter = nullptr;
    QSizeF viewport;
    QTransform toPage;
    bool visible = true;
    int depth = 0;
};

/// A radius that is missing, "auto" or negative is the other one.
QSizeF radiiOf(const XmlElement& element, QSizeF viewport) {
    const double x = lengthOf(element, "rx", viewport).value_or(-1), y = lengthOf(element, "ry", viewport).value_or(-1);
    const QSizeF radii(x < 0 ? y : x, y < 0 ? x : y);
    return radii.isEmpty() ? QSizeF(0, 0) : radii;
}

class Walker {
public:
    Walker(const SvgTree& tree, Warnings& warnings) : tree_(tree), warnings_(warnings) {}

    /// `user` is the <use> that shows the element, if one does.
    void visit(const XmlElement& element, Context context, const XmlElement* user) {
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
        if (hasTransform(element)) {
            const ElementTransform own = transformOf(element, referenceBox(element, context, user), context.depth == 1);
            if (!own.isWhole)
                warn(element, Text::tr("a transform that is invalid, in 3D or calculated is ignored"));
            context.toPage = own.transform * context.toPage;
        }
        draw(element, context, user);
    }

private:
    /// Once for each cause, however often it recurs.
    void warn(const XmlElement& element, const QString& cause) {
        if (!causes_.contains(cause))
            warnings_ << Error(cause, element.place()).message();
        causes_ << cause;
    }

    /// What a transform's origin and percentages refer to. Strokes have no width here, so the other boxes are alike.
    QRectF referenceBox(const XmlElement& element, Context context, const XmlElement* user) {
        static const QStringList ownBoxes{"fill-box", "stroke-box", "content-box", "border-box"};
        if (context.depth == 1 || !ownBoxes.contains(element.attributes.value("transform-box")))
            return {{}, context.viewport};
        visits_ += visitsForBox;
        ShapePainter painter;
        context.painter = &painter;
        context.toPage = {};
        draw(element, context, user);
        QRectF box;
        for (const QPainterPath& outline : painter.finish())
            box |= outline.boundingRect();
        return box;
    }

    void draw(const XmlElement& element, const Context& context, const XmlElement* user) {
        static const QStringList shapes{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
        const QString& name = element.name;
        if (shapes.contains(name) && context.visible)
            context.painter->add(name, geometryOf(element, context.viewport), context.toPage);
        else if (name == "g" || name == "a" || name == "switch")
            drawChildren(element, context);
        else if (name == "svg" || (name == "symbol" && user))
            drawViewport(element, context, user);
        else if (name == "use")
            drawUse(element, context);
        else if (name == "text" || name == "image")
            warn(element, Text::tr("text and images are skipped"));
    }

    QString pathDataOf(const XmlElement& element) {
        const ValidPathData valid = validPathData(element.attributes.value("d").simplified());
        if (valid.points > longestPathData)
            throw Error(Text::tr("a <path> is past the limit of %1 points; split or simplify it").arg(longestPathData),
                        element.place());
        if (!valid.isWhole)
            warn(element, Text::tr("some path data is invalid; as in a browser, each such path ends at its fault"));
        return valid.text;
    }

    QXmlStreamAttributes geometryOf(const XmlElement& element, QSizeF viewport) {
        static const QStringList lengths{"x", "y", "width", "height", "cx", "cy", "r", "x1", "y1", "x2", "y2"};
        QXmlStreamAttributes geometry;
        const auto addNumber = [&](const QString& name, double value) {
            geometry.append(name, QString::number(value, 'g', 12));
        };
        for (const auto& [name, value] : element.attributes.asKeyValueRange()) {
            if (name == "d")
                geometry.append(name, pathDataOf(element));
            else if (name == "points")
                geometry.append(name, value.simplified());
            else if (!lengths.contains(name))
                continue;
            else if (const std::optional<double> length = lengthOf(element, name, viewport))
                addNumber(name, *length);
            else if (value != "auto")
                warn(element, Text::tr("a length that is invalid or calculated is read as 0"));
        }
        if (const QSizeF radii = radiiOf(element, viewport); !radii.isEmpty()) {
            addNumber("rx", radii.width());
            addNumber("ry", radii.height());
        }
        return geometry;
    }

    void drawChildren(const XmlElement& element, const Context& context) {
        for (const std::size_t index : element.children) {
            const XmlElement& child = tree_.elements[index];
            visit(child, context, nullptr);
            if (element.name == "switch" && child.name != "foreignObject" &&
                !child.attributes.contains("requiredExtensions"))
                break;
        }
    }

    static void shiftBy(const XmlElement& element, Context& context) {
        context.toPage.translate(lengthOf(element, "x", context.viewport).value_or(0),
                                 lengthOf(element, "y", context.viewport).value_or(0));
    }

    void drawViewport(const XmlElement& element, Context context, const XmlElement* user) {
        const bool isRoot = context.depth == 1;
        const auto extent = [&](const QString& name, double whole) {
            const double own = isRoot ? whole : lengthOf(element, name, context.viewport).value_or(whole);
            return user ? lengthOf(*user, name, context.viewport).value_or(own) : own;
        };
        const SvgViewport viewport = viewportOf(
            element, {extent("width", context.viewport.width()), extent("height", context.viewport.height())});
        if (!isRoot)
            shiftBy(element, context);
        context.toPage = viewport.transform * context.toPage;
        context.viewport = viewport.size;
        drawChildren(element, context);
    }

    void drawUse(const XmlElement& element, Context context) {
        const QString target = element.attributes.value("href").trimmed();
        if (!target.startsWith('#') || !tree_.byId.contains(target.mid(1))) {
            warn(element, Text::tr("a <use> of something that is not in this file is skipped"));
            return;
        }
        shiftBy(element, context);
        visit(tree_.elements[tree_.byId[target.mid(1)]], context, &element);
    }

    const SvgTree& tree_;
    Warnings& warnings_;
    QSet<QString> causes_;
    std::size_t visits_ = 0;
    qsizetype characters_ = 0;
};

} // namespace

std::vector<QPainterPath> outlinesOf(const SvgTree& tree, Warnings& warnings) {
    ShapePainter painter;
    Walker(tree, warnings).visit(tree.root(), {&painter, naturalSize(tree.root())}, nullptr);
    return painter.finish();
}

} // namespace arcsketch
