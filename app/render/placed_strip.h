#pragma once

#include "app/render/pixel_rows.h"
#include "app/render/scene_painter.h"
#include "core/playback/shadow.h"

namespace arcsketch {

/// Replaces `segments` with those of the strip that may show in the target.
void placeStrip(std::span<const Ribbons::Point> points, const PaintView& view, QSize target,
                std::vector<StripSegment>& segments);

/// Nothing where the shadow is clear, or lies outside the target.
std::optional<StripSegment> placeShadow(const Shadow& shadow, const PaintView& view, QSize target);

} // namespace arcsketch
