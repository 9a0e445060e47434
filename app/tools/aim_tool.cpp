#include "app/tools/aim_tool.h"

#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

constexpr double markerRadius = 13; // screen px

} // namespace

void AimTool::hover(const Pointer& pointer) {
    const auto isOnMarker = [&](Vec2 marker) {
        return distance(marker, pointer.position) <= view.toStage(markerRadius + 3);
    };
    const bool targetStays = preview_.targetRule() == TargetRule::Stays;
    under_ = targetStays && isOnMarker(preview_.target()) ? Marker::Target
             : isOnMarker(preview_.caster())              ? Marker::Caster
                                                          : Marker::None;
    if (preview_.targetRule() == TargetRule::FollowsPointer)
        preview_.setTarget(pointer.position);
}

void AimTool::press(const Pointer& pointer) {
    hover(pointer);
    markerAtPress_ = under_ == Marker::Caster ? preview_.caster() : preview_.target();
    if (under_ != Marker::None || !preview_.clip())
        return;
    const Vec2 target = preview_.targetRule() == TargetRule::FollowsClip ? preview_.target() : pointer.position;
    preview_.fire(document.selection().clip, Aim{preview_.caster(), target});
}

void AimTool::drag(const Pointer& from, const Pointer& to) {
    if (under_ != Marker::None)
        moveMarker(snapped(markerAtPress_ + to.position - from.position, to));
    else if (preview_.targetRule() == TargetRule::FollowsPointer)
        preview_.setTarget(to.position);
}

void AimTool::cancel() {
    moveMarker(markerAtPress_);
}

void AimTool::moveMarker(Vec2 position) {
    if (under_ == Marker::Caster)
        preview_.setCaster(position);
    else if (under_ == Marker::Target)
        preview_.setTarget(position);
}

void AimTool::paint(QPainter& painter) const {
    if (!preview_.clip() || preview_.isSwitching())
        return;
    const auto drawRing = [&](QPointF centre, const QColor& colour, const QString& name, bool hovered) {
        painter.setPen(overlay::pen(colour, 1.5));
        painter.setBrush(theme::faded(colour, hovered ? 0.3 : 0.1));
        painter.drawEllipse(centre, markerRadius, markerRadius);
        overlay::drawTag(painter, centre + QPointF(0, markerRadius + 16), name, colour);
    };
    const QPointF target = view.toScreen(preview_.target());
    drawRing(view.toScreen(preview_.caster()), theme::caster, Text::tr("Caster"), under_ == Marker::Caster);
    drawRing(target, theme::target, Text::tr("Target"), under_ == Marker::Target);
    painter.setPen(overlay::pen(theme::target, 1.5));
    for (const QPointF ray : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
        painter.drawLine(target + ray * (markerRadius - 5), target + ray * (markerRadius + 4));
}

QString AimTool::hint() const {
    if (!document.clip())
        return Text::tr("Select a clip to fire it.");
    return Text::tr(
        "Click to fire at the pointer. Drag the caster or the target. Keys 1 to 9 cross-fade between clips.");
}

} // namespace arcsketch
