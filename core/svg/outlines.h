#pragma once

#include "core/svg/svg_tree.h"

#include <QPainterPath>

namespace arcsketch {

/// The outline of each shape that the tree shows, in px on the page.
/// What Qt's SVG Tiny lacks is worked out here: units, percentages, viewports, <symbol> and CSS transforms.
std::vector<QPainterPath> outlinesOf(const SvgTree& tree, Warnings& warnings);

} // namespace arcsketch
