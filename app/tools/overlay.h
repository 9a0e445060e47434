#pragma once

#include "app/tools/viewport.h"
#include "core/model/project.h"

#include <QPainter>
#include <QPainterPath>

// The marks that tools and routes are drawn with, in screen coordinates.
namespace arcsketch::overlay {

QPen pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
QPainterPath outline(const Path& path, const View& view);

enum class Knob { Square, Round, Small };
void drawKnob(QPainter& painter, QPointF centre, Knob knob, bool filled, bool hovered = false);
constexpr double markerRadius = 13;
/// The ring of the caster or the target, with its name under it. It is only a faint ring on one that wears a sprite,
/// until it is hovered.
void drawMarker(QPainter& painter, QPointF centre, bool isTarget, bool hovered, const Stage& stage);
/// A short text on a dark plate, centred on `centre`.
void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour);

} // namespace arcsketch::overlay
