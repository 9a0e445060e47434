#pragma once

#include "core/importing/xml_tree.h"

#include <QSizeF>
#include <QTransform>

#include <optional>

namespace arcsketch {

/// A length such as "12", "3mm" or "50%" in user units, at 96 to the inch. `whole` is what 100% stands for.
std::optional<double> svgLength(const QString& text, double whole);

/// One of an element's lengths. A percentage is of the viewport's width, height or diagonal, as the name implies.
std::optional<double> lengthOf(const XmlElement& element, const QString& name, QSizeF viewport);

/// The coordinates that an <svg> or a <symbol> sets up for its children.
struct SvgViewport {
    QTransform transform; ///< from the children's units to the parent's
    QSizeF size;          ///< in the children's units: what their percentages refer to
};

/// For an element that is shown in a box of `size`, by its viewBox and preserveAspectRatio.
SvgViewport viewportOf(const XmlElement& element, QSizeF size);

/// The size in px at which a browser shows the root. Where that is missing or a percentage, the viewBox decides.
QSizeF naturalSize(const XmlElement& root);

} // namespace arcsketch
