#pragma once

#include "core/svg/svg_tree.h"

namespace arcsketch {

/// A new SVG document with just the shapes that the tree shows, each stroked once, in groups with their transforms.
///
/// Qt Svg then meets no paint, text, image or reference, so it opens no file and cannot be led round in circles.
/// What its SVG Tiny lacks is worked out here: units, percentages, viewports, nested <svg> and <symbol>.
QByteArray outlineDocument(const SvgTree& tree, Warnings& warnings);

} // namespace arcsketch
