#pragma once

#include "core/importing/xml_tree.h"

#include <QTransform>

namespace arcsketch {

struct ElementTransform {
    QTransform transform;
    bool isWhole = true; ///< false where a part could not be read, and was left out
};

bool hasTransform(const XmlElement& element);

/// From the element's `translate`, `rotate`, `scale` and `transform`, about its `transform-origin`. `box` is what the
/// origin and percentages refer to. The root turns about its centre unless told otherwise, and the rest about 0,0.
ElementTransform transformOf(const XmlElement& element, const QRectF& box, bool isRoot);

} // namespace arcsketch
