#include "app/tools/transform_tool.h"

#include "app/document/path_commands.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

Vec2 pointOn(const Bounds& box, Vec2 side) {
    return box.centre() + Vec2{box.size().x * side.x, box.size().y * side.y} / 2;
}

/// Never quite flat, or the path could not be scaled back.
double usableFactor(double factor) {
    constexpr double least = 0.01;
    return std::abs(factor) < least ? std::copysign(least, factor) : factor;
}

} // namespace

std::vector<Vec2> TransformTool::sidesOf(const Bounds& box) {
    constexpr double flat = 0.5; // px
    std::vector<Vec2> sides;
    for (const double x : {-1, 0, 1})
        for (const double y : {-1, 0, 1})
            if ((x != 0 || y != 0) && (x == 0 || box.size().x > flat) && (y == 0 || box.size().y > flat))
                sides.push_back({x, y});
    return sides;
}

QPointF TransformTool::rotationKnob(const Bounds& box) const {
    return view.toScreen(pointOn(box, {0, -1})) - QPointF(0, 26);
}

void TransformTool::hover(const Pointer& pointer) {
    grip_ = Grip::None;
    const std::optional<Bounds> box = selectedBounds(document);
    if (!box)
        return;
    boxAtPress_ = *box;
    const QRectF area(view.toScreen(box->min), view.toScreen(box->max));
    if (area.adjusted(-reach, -reach, reach, reach).contains(pointer.screen))
        grip_ = Grip::Move;
    for (const Vec2 side : sidesOf(*box)) {
        if (isOn(pointer, pointOn(*box, side))) {
            grip_ = Grip::Scale;
            side_ = side;
        }
    }
    if (!sidesOf(*box).empty() && isOn(pointer, view.toStage(rotationKnob(*box))))
        grip_ = Grip::Rotate;
}

void TransformTool::press(const Pointer& pointer) {
    hover(pointer);
    if (grip_ == Grip::None) {
        document.selectClip(clipAt(pointer));
        hover(pointer);
        grip_ = grip_ == Grip::None ? Grip::None : Grip::Move;
    }
}

void TransformTool::click(const Pointer& pointer) {
    if (document.content<Encounter>())
        return Tool::click(pointer);
    if (const QString other = clipAt(pointer); !other.isEmpty())
        document.selectClip(other);
}

TransformTool::Held TransformTool::scaled(const Pointer& from, const Pointer& to) const {
    const Vec2 anchor = to.has(Qt::AltModifier) ? boxAtPress_.centre() : pointOn(boxAtPress_, -side_);
    const Vec2 before = pointOn(boxAtPress_, side_) - anchor;
    const Vec2 after = snapped(anchor + before + to.position - from.position, to) - anchor;
    Vec2 factors{side_.x != 0 ? usableFactor(after.x / before.x) : 1,
                 side_.y != 0 ? usableFactor(after.y / before.y) : 1};
    if (to.has(Qt::ShiftModifier))
        factors.x = factors.y = usableFactor(dot(after, before) / dot(before, before));
    return {Affine::scaling(factors, anchor),
            QString("%1% × %2%").arg(qRound(factors.x * 100)).arg(qRound(factors.y * 100))};
}

void TransformTool::drag(const Pointer& from, const Pointer& to) {
    QString label;
    if (grip_ == Grip::Move) {
        const Vec2 corner = boxAtPress_.min;
        const Vec2 moved = snappedFrom(corner, corner + to.position - from.position, to) - corner;
        held_ = {Affine::translation(moved), QString("%1, %2").arg(qRound(moved.x)).arg(qRound(moved.y))};
        label = Text::tr("Move");
    } else if (grip_ == Grip::Rotate) {
        const Vec2 centre = boxAtPress_.centre();
        const double turn = turnBetween(from.position - centre, to.position - centre);
        const double degrees = to.has(Qt::ShiftModifier) ? snappedAngle(turn) : turn;
        held_ = {Affine::rotation(degrees, centre), QString("%1°").arg(qRound(degrees))};
        label = Text::tr("Rotate");
    } else if (grip_ == Grip::Scale) {
        held_ = scaled(from, to);
        label = Text::tr("Scale");
    } else {
        return;
    }
    held_->pointer = to.screen;
    held_->label = label;
    transformSelected(document, label, held_->change, Strokes::Stay);
}

void TransformTool::drop() {
    if (const std::optional<Held> held = std::exchange(held_, std::nullopt))
        transformSelected(document, held->label, held->change);
}

void TransformTool::paint(QPainter& painter) const {
    const std::optional<Bounds> box = held_ ? boxAtPress_ : selectedBounds(document);
    if (!box)
        return;
    const auto onScreen = [&](Vec2 side) {
        return view.toScreen((held_ ? held_->change : Affine()).map(pointOn(*box, side)));
    };
    painter.setPen(overlay::pen(theme::dim, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(QPolygonF({onScreen({-1, -1}), onScreen({1, -1}), onScreen({1, 1}), onScreen({-1, 1})}));
    const std::vector<Vec2> sides = sidesOf(*box);
    if (held_) {
        overlay::drawTag(painter, held_->pointer + QPointF(0, 30), held_->readout, theme::text);
    } else if (!sides.empty()) {
        painter.drawLine(onScreen({0, -1}), rotationKnob(*box));
        overlay::drawKnob(painter, rotationKnob(*box), overlay::Knob::Round, false, grip_ == Grip::Rotate);
    }
    for (const Vec2 side : sides)
        overlay::drawKnob(painter, onScreen(side), overlay::Knob::Square, false, grip_ == Grip::Scale && side == side_);
}

QCursor TransformTool::cursor() const {
    if (grip_ != Grip::Scale)
        return grip_ == Grip::Move     ? Qt::SizeAllCursor
               : grip_ == Grip::Rotate ? Qt::PointingHandCursor
                                       : Qt::ArrowCursor;
    if (side_.x == 0 || side_.y == 0)
        return side_.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return side_.x == side_.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

QString TransformTool::hint() const {
    if (document.clip() && !selectedBounds(document))
        return Text::tr("This clip follows the clips in it. Click one of their paths to transform that.");
    if (!document.clip())
        return Text::tr("Click a path to move, scale or rotate it.");
    if (grip_ == Grip::Scale)
        return Text::tr("Drag to scale. Shift: keep the proportions. Alt: from the centre.");
    return Text::tr("Drag inside the box to move, a square to scale, the circle to rotate. Shift: steps of 15°.");
}

} // namespace arcsketch
