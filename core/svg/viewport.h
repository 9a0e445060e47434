#pragma once

#include "core/importing/xml_tree.h"

#include <QSizeF>

#include <optional>

namespace arcsketch {

/// A length such as "12", "3mm" or "50%" in user units, at 96 to the inch. `whole` is what 100% stands for.
std::optional<double> svgLength(const QString& text, double whole);

/// The coordinates that an <svg> or a <symbol> sets up for its children.
struct SvgViewport {
    QString transform; ///< in SVG's notation, from the children's units to the parent's
    QSizeF size;       ///< in the children's units: what their percentages refer to
};

/// For an element that is shown in a box of `size`, by its viewBox and preserveAspectRatio.
SvgViewport viewportOf(const XmlElement& element, QSizeF size);

/// The size in px at which a browser shows the root. Where that is missing or a percentage, the viewBox decides.
QSizeF naturalSize(const XmlElement& root);

} // namespace arcsketch
