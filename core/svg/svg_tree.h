#pragma once

#include "core/importing/xml_tree.h"

namespace arcsketch {

/// Names have lost their prefixes, and styles have become attributes.
struct SvgTree : XmlTree {
    QHash<QString, std::size_t> byId;
};

SvgTree parseSvg(const QByteArray& utf8, Warnings& warnings);

} // namespace arcsketch
