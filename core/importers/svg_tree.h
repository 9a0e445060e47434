#pragma once

#include "core/base/error.h"

#include <QHash>

#include <vector>

namespace arcsketch {

struct SvgElement {
    QString name;
    QHash<QString, QString> attributes; ///< with the declarations of `style` among them
    std::vector<std::size_t> children;
    int line = 0;
    qsizetype characters = 0; ///< in its attributes: what it costs to visit
};

/// The elements of an SVG file. Nothing outside the file is read.
struct SvgTree {
    std::vector<SvgElement> elements; ///< the root is the first
    QHash<QString, std::size_t> byId;
};

/// Style sheets count only where a plain tag, class or id selector hides an element.
SvgTree parseSvg(const QByteArray& bytes);

} // namespace arcsketch
