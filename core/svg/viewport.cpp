#include "core/svg/viewport.h"

#include <QRectF>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcsketch {

namespace {

constexpr double fontSize = 16;         // px, a browser's default
constexpr QSizeF defaultSize{300, 150}; // px, a browser's for a picture that states none

/// CSS has 96 px to the inch.
std::optional<double> unitSize(const QString& unit, double whole) {
    static const QHash<QString, double> sizes{{"", 1},           {"px", 1},        {"mm", 96 / 25.4},
                                              {"cm", 96 / 2.54}, {"in", 96},       {"pt", 96.0 / 72},
                                              {"pc", 16},        {"em", fontSize}, {"ex", fontSize / 2}};
    if (unit == "%")
        return whole / 100;
    return sizes.contains(unit) ? std::optional(sizes[unit]) : std::nullopt;
}

std::optional<QRectF> viewBoxOf(const XmlElement& element) {
    static const QRegularExpression gap(R"([\s,]+)");
    const QStringList parts = element.attributes.value("viewBox").left(200).split(gap, Qt::SkipEmptyParts);
    if (parts.size() != 4)
        return std::nullopt;
    const QRectF box(parts[0].toDouble(), parts[1].toDouble(), parts[2].toDouble(), parts[3].toDouble());
    return box.isValid() ? std::optional(box) : std::nullopt;
}

} // namespace

std::optional<double> svgLength(const QString& text, double whole) {
    QStringView number = QStringView(text).trimmed();
    const qsizetype unitLength = number.endsWith('%') ? 1 : number.size() > 2 && number.back().isLetter() ? 2 : 0;
    const QString unit = number.right(unitLength).toString().toLower();
    const std::optional<double> size = unitSize(unit, whole);
    bool isNumber = false;
    const double value = number.chopped(unitLength).toDouble(&isNumber);
    return isNumber && size && std::isfinite(value) ? std::optional(value * *size) : std::nullopt;
}

std::optional<double> lengthOf(const XmlElement& element, const QString& name, QSizeF viewport) {
    const bool isAcross = name.contains('x') || name == "width";
    const double diagonal = std::hypot(viewport.width(), viewport.height()) / std::numbers::sqrt2;
    const double whole = name == "r" ? diagonal : isAcross ? viewport.width() : viewport.height();
    return svgLength(element.attributes.value(name), whole);
}

SvgViewport viewportOf(const XmlElement& element, QSizeF size) {
    const std::optional<QRectF> box = viewBoxOf(element);
    if (!box)
        return {{}, size};
    const QString rule = element.attributes.value("preserveAspectRatio");
    double scaleX = size.width() / box->width(), scaleY = size.height() / box->height();
    if (!rule.contains("none"))
        scaleX = scaleY = rule.contains("slice") ? std::max(scaleX, scaleY) : std::min(scaleX, scaleY);
    const auto alignment = [&](QChar axis) {
        return rule.contains(axis + QString("Min")) ? 0 : rule.contains(axis + QString("Max")) ? 1 : 0.5;
    };
    const double x = (size.width() - box->width() * scaleX) * alignment('x') - box->x() * scaleX;
    const double y = (size.height() - box->height() * scaleY) * alignment('Y') - box->y() * scaleY;
    return {QTransform(scaleX, 0, 0, scaleY, x, y), box->size()};
}

QSizeF naturalSize(const XmlElement& root) {
    const auto stated = [&](const char* name) { return svgLength(root.attributes.value(name), 0).value_or(0); };
    const double width = stated("width"), height = stated("height");
    const std::optional<QRectF> box = viewBoxOf(root);
    if (!box || (width > 0 && height > 0))
        return {width > 0 ? width : defaultSize.width(), height > 0 ? height : defaultSize.height()};
    return box->size() * (width > 0 ? width / box->width() : height > 0 ? height / box->height() : 1);
}

} // namespace arcsketch
