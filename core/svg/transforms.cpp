#include "core/svg/transforms.h"

#include "core/geometry/vec2.h"
#include "core/svg/viewport.h"

#include <QRegularExpression>

#include <algorithm>

namespace arcsketch {

namespace {

constexpr qsizetype longestArguments = 1000; // characters

const QStringList& cssTransformKeys() {
    static const QStringList keys{"style:translate", "style:rotate", "style:scale"}; // in the order that CSS gives
    return keys;
}

/// The arguments of one function. One that is missing or has the wrong unit is NaN, and so spoils the result.
class Arguments {
public:
    Arguments(const QString& text, bool isCss) : isCss_(isCss) {
        static const QRegularExpression item(R"(([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z%]*)|[^\s,])");
        for (const QRegularExpressionMatch& match : item.globalMatch(text))
            items_.push_back({match.hasCaptured(1) ? match.captured(1).toDouble() : NAN, match.captured(2)});
    }

    std::size_t size() const { return items_.size(); }

    double factor(std::size_t i) const { return scaled(i, {{"", 1}, {"%", 0.01}}); }
    double degrees(std::size_t i) const {
        return scaled(i, {{"", plain(i)}, {"deg", 1}, {"rad", toDegrees(1)}, {"turn", 360}, {"grad", 0.9}});
    }
    double length(std::size_t i, double whole) const {
        const QString unit = i < size() ? items_[i].unit : QString();
        return scaled(i, {{unit, unit.isEmpty() ? plain(i) : svgLength('1' + unit, whole).value_or(NAN)}});
    }

private:
    struct Item {
        double number = 0;
        QString unit;
    };

    /// CSS wants a unit on every angle and length but 0.
    double plain(std::size_t i) const { return isCss_ && i < size() && items_[i].number != 0 ? NAN : 1; }

    double scaled(std::size_t i, const QHash<QString, double>& units) const {
        return i < size() ? items_[i].number * units.value(items_[i].unit, NAN) : NAN;
    }

    std::vector<Item> items_;
    bool isCss_;
};

QTransform translation(double x, double y) {
    return {1, 0, 0, 1, x, y};
}

QTransform scaling(double x, double y) {
    return {x, 0, 0, y, 0, 0};
}

QTransform skew(double xDegrees, double yDegrees) {
    return {1, std::tan(toRadians(yDegrees)), std::tan(toRadians(xDegrees)), 1, 0, 0};
}

QTransform rotation(double degrees) {
    if (std::isfinite(degrees))
        return QTransform().rotate(degrees); // exact at right angles
    return scaling(NAN, NAN);
}

QTransform about(const QTransform& transform, QPointF centre) {
    return translation(-centre.x(), -centre.y()) * transform * translation(centre.x(), centre.y());
}

std::optional<QTransform> functionOf(const QString& name, const Arguments& it, QSizeF box, bool isCss) {
    const bool hasSecond = it.size() > 1;
    if (name == "matrix" && it.size() == 6)
        return QTransform(it.factor(0), it.factor(1), it.factor(2), it.factor(3), it.factor(4), it.factor(5));
    if (name == "translate" || name == "translate3d")
        return translation(it.length(0, box.width()), hasSecond ? it.length(1, box.height()) : 0);
    if (name == "translatex")
        return translation(it.length(0, box.width()), 0);
    if (name == "translatey")
        return translation(0, it.length(0, box.height()));
    if (name == "translatez") // moves nothing without a perspective
        return QTransform();
    if (name == "scale" || name == "scale3d")
        return scaling(it.factor(0), it.factor(hasSecond ? 1 : 0));
    if (name == "scalex")
        return scaling(it.factor(0), 1);
    if (name == "scaley")
        return scaling(1, it.factor(0));
    if ((name == "rotate" || name == "rotatez") && !hasSecond)
        return rotation(it.degrees(0));
    if (name == "rotate" && it.size() == 3 && !isCss)
        return about(rotation(it.degrees(0)), {it.length(1, 0), it.length(2, 0)});
    if (name == "skew" || name == "skewx")
        return skew(it.degrees(0), hasSecond ? it.degrees(1) : 0);
    if (name == "skewy")
        return skew(0, it.degrees(0));
    return std::nullopt;
}

bool isFinite(const QTransform& it) {
    return std::isfinite(it.m11() + it.m12() + it.m21() + it.m22() + it.dx() + it.dy());
}

/// A list such as "translate(10 5) rotate(30)". As in a browser, one fault voids it all.
std::optional<QTransform> parseList(const QString& text, QSizeF box, bool isCss) {
    QTransform all;
    QStringView rest = QStringView(text).trimmed();
    if (rest.compare(u"none", Qt::CaseInsensitive) == 0)
        return all;
    for (; !rest.isEmpty(); rest = rest.trimmed()) {
        const qsizetype open = rest.indexOf('('), close = rest.indexOf(')');
        if (open < 0 || close < open || close > longestArguments)
            return std::nullopt;
        const QString name = rest.first(open).toString().remove(',').trimmed().toLower();
        const Arguments arguments(rest.sliced(open + 1, close - open - 1).toString().toLower(), isCss);
        const std::optional<QTransform> one = functionOf(name, arguments, box.expandedTo({0, 0}), isCss);
        if (!one || !isFinite(*one) || !isFinite(*one * all))
            return std::nullopt;
        all = *one * all;
        rest = rest.sliced(close + 1);
    }
    return all;
}

/// From "50% 50%", "10px" or "top left".
std::optional<QPointF> parseOrigin(const QString& text, QSizeF box) {
    static const QHash<QString, QString> keywords{
        {"left", "0%"}, {"top", "0%"}, {"center", "50%"}, {"right", "100%"}, {"bottom", "100%"}};
    const QStringList words = text.left(longestArguments).simplified().toLower().split(' ');
    QString across = words.value(0), down = words.value(1, "center");
    if (across == "top" || across == "bottom" || down == "left" || down == "right")
        std::swap(across, down);
    const std::optional<double> x = svgLength(keywords.value(across, across), box.width()),
                                y = svgLength(keywords.value(down, down), box.height());
    return x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
}

} // namespace

bool hasTransform(const XmlElement& element) {
    const auto has = [&](const QString& key) { return element.attributes.contains(key); };
    return has("transform") || has("style:transform") || std::ranges::any_of(cssTransformKeys(), has);
}

ElementTransform transformOf(const XmlElement& element, const QRectF& box, bool isRoot) {
    ElementTransform result;
    const auto apply = [&](const QString& list, bool isCss) {
        const std::optional<QTransform> parsed = parseList(list, box.size(), isCss);
        result = {parsed.value_or(QTransform()) * result.transform, result.isWhole && parsed};
        return parsed.has_value();
    };
    const auto& attributes = element.attributes;
    for (const QString& key : cssTransformKeys()) {
        if (const QString value = attributes.value(key, "none"); value != "none")
            apply(key.section(':', 1) + '(' + value + ')', true);
    }
    if (!attributes.contains("style:transform") || !apply(attributes["style:transform"], true))
        apply(attributes.value("transform"), false);

    const std::optional<QPointF> origin =
        parseOrigin(attributes.value("transform-origin", isRoot ? "center" : "0 0"), box.size());
    return {about(result.transform, box.topLeft() + origin.value_or(QPointF())), result.isWhole && origin};
}

} // namespace arcsketch
