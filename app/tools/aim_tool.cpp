#include "app/tools/aim_tool.h"

#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"

namespace arcsketch {

void AimTool::hover(const Pointer& pointer) {
    const Stage& stage = document.project().stage;
    const auto isOnMarker = [&](Vec2 marker, const QString& worn) {
        constexpr double figureRadius = 44; // px of the stage
        return distance(marker, pointer.position) <=
               std::max(view.toStage(overlay::markerRadius + 3), worn.isEmpty() ? 0 : figureRadius);
    };
    const bool targetStays = preview_.targetRule() == TargetRule::Stays;
    under_ = targetStays && isOnMarker(preview_.target(), stage.targetSprite)            ? Marker::Target
             : preview_.hasCaster() && isOnMarker(preview_.caster(), stage.casterSprite) ? Marker::Caster
                                                                                         : Marker::None;
    if (preview_.targetRule() == TargetRule::FollowsPointer)
        preview_.setTarget(pointer.position);
}

void AimTool::press(const Pointer& pointer) {
    hover(pointer);
    markerAtPress_ = under_ == Marker::Caster ? preview_.caster() : preview_.target();
    if (under_ != Marker::None || !preview_.playedClip() || !preview_.hasCaster())
        return;
    preview_.fireAt(preview_.targetRule() == TargetRule::FollowsClip ? preview_.target() : pointer.position);
}

// A press on the target may begin a drag, so that one fires only as it ends.
void AimTool::click(const Pointer& /*pointer*/) {
    if (under_ == Marker::Target && preview_.playedClip() && preview_.hasCaster())
        preview_.fireAt(preview_.target());
}

void AimTool::drag(const Pointer& from, const Pointer& to) {
    if (under_ != Marker::None)
        moveMarker(snapped(markerAtPress_ + to.position - from.position, to));
    else if (preview_.targetRule() == TargetRule::FollowsPointer)
        preview_.setTarget(to.position);
}

void AimTool::cancel() {
    if (under_ == Marker::Caster || !preview_.isAtProjectTarget()) // which the document puts back
        moveMarker(markerAtPress_);
}

bool AimTool::yieldsToBullets(const Pointer& pointer) const {
    return under_ == Marker::None &&
           (!preview_.hasCaster() || !preview_.transport().isPlaying() || pointer.has(Qt::ControlModifier));
}

void AimTool::moveMarker(Vec2 position) {
    if (under_ == Marker::Caster)
        preview_.setCaster(position);
    else if (under_ == Marker::Target)
        preview_.setTarget(position);
}

void AimTool::paint(QPainter& painter) const {
    if (const std::optional<Body> body = preview_.switchedBody())
        overlay::drawTag(painter, view.toScreen(body->pose.position()) + QPointF(0, 34),
                         QString::fromStdString(body->clip->name), theme::dim);
    if (!preview_.playedClip() || preview_.isSwitching())
        return;
    if (preview_.hasCaster())
        overlay::drawMarker(painter, view.toScreen(preview_.caster()), false, under_ == Marker::Caster,
                            document.project().stage);
    overlay::drawMarker(painter, view.toScreen(preview_.target()), true, under_ == Marker::Target,
                        document.project().stage);
}

QString AimTool::hint() const {
    if (preview_.played().isEmpty())
        return Text::tr("Select a clip to fire it.");
    if (!preview_.hasCaster())
        return Text::tr("Drag the target. Click a bullet to edit its clip.");
    return Text::tr(
        "Click to fire at the pointer. Drag the caster or the target. Keys 1 to 9 cross-fade between clips.");
}

} // namespace arcsketch
