#include "app/tools/draw_tool.h"

#include "app/document/clip_commands.h"
#include "app/document/encounter_commands.h"
#include "app/document/path_commands.h"
#include "app/document/pattern_commands.h"
#include "app/preview/open_encounter.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/edits/draw_over.h"
#include "core/sketch/fit.h"
#include "core/sketch/stroke_ends.h"

namespace arcsketch {

namespace {

// In screen pixels, so that drawing feels the same at any zoom.
constexpr double longestHook = 12;
constexpr double closingReach = 16;
constexpr double joiningReach = 24;

/// Hundredths are finer than any pointer, and keep the project file short.
double toHundredths(double value) {
    return std::round(value * 100) / 100;
}

void startAt(Stroke& stroke, Vec2 place) {
    const Vec2 shift = place - stroke.front().position;
    for (StrokePoint& point : stroke)
        point.position = {toHundredths(point.position.x + shift.x), toHundredths(point.position.y + shift.y)};
}

void paintJoiningRing(QPainter& painter, QPointF centre) {
    painter.setPen(overlay::pen(theme::accent, 2));
    painter.setBrush(theme::faded(theme::accent, 0.25));
    painter.drawEllipse(centre, closingReach, closingReach);
}

} // namespace

DrawTool::DrawTool(const ToolContext& context, const Preview& preview) : Tool(context), preview_(preview) {
    connect(&document, &Document::settled, this, [this] { setStrokeUse(use_); });
}

double DrawTool::smoothOnStage() const {
    return toHundredths(std::min(view.toStage(smoothing_), 1000.0));
}

void DrawTool::setSmoothing(double screenPixels) {
    smoothing_ = screenPixels;
    const auto* selected = document.content<Trajectory>();
    if (!selected || selected->stroke->empty() || selected->nodesEdited)
        return;
    document.editTrajectory(
        tr("Change smoothing"),
        [this](Trajectory& trajectory, Selection& selection) {
            trajectory.smooth = smoothOnStage();
            refit(trajectory);
            selection.nodes.clear();
        },
        "smoothing");
}

void DrawTool::setStrokeUse(StrokeUse use) {
    handover_ = use == StrokeUse::Next ? selectedHandover(document, preview_) : std::nullopt;
    if ((use == StrokeUse::Redraw && !document.content<Trajectory>()) || (use == StrokeUse::Next && !handover_) ||
        (use == StrokeUse::Shape && !document.content<Volley>()))
        use = StrokeUse::NewShot;
    if (std::exchange(use_, use) != use)
        emit strokeUseChanged();
}

void DrawTool::press(const Pointer& pointer) {
    stroke_.clear();
    pressTime_ = pointer.time;
    entryAtPress_ = entryTime(document, preview_);
    over_ = (pointer.has(Qt::ControlModifier) || pointer.has(Qt::AltModifier)) && document.content<Trajectory>();
    track(pointer);
}

void DrawTool::track(const Pointer& pointer) {
    if (stroke_.size() + 2 >= limits::strokePoints)
        return;
    // A pointer at rest sends nothing, so a long gap before a small move was a pause, not a slow crawl.
    constexpr double pause = 100, frame = 16; // ms
    const double time = pointer.time - pressTime_;
    if (!stroke_.empty() && time - stroke_.back().time > pause && isOn(pointer, stroke_.back().position))
        stroke_.push_back({stroke_.back().position, time - frame});
    stroke_.push_back({{toHundredths(pointer.position.x), toHundredths(pointer.position.y)}, time});
}

void DrawTool::drag(const Pointer& /*from*/, const Pointer& to) {
    inking_ = true;
    straightTo_.reset();
    if (to.has(Qt::ShiftModifier))
        straightTo_ = stroke_.back().position;
}

Stroke DrawTool::inkedStroke() const {
    if (!straightTo_)
        return stroke_;
    // Nearly level or upright is taken as meant to be.
    const Vec2 start = stroke_.front().position;
    Vec2 end = *straightTo_;
    if (std::abs(end.y - start.y) < std::abs(end.x - start.x) * 0.03)
        end.y = start.y;
    if (std::abs(end.x - start.x) < std::abs(end.y - start.y) * 0.03)
        end.x = start.x;
    return {stroke_.front(), {end, stroke_.back().time}};
}

void DrawTool::drop() {
    Stroke stroke = inkedStroke();
    const StrokeUse use = use_;
    const std::optional<Handover> handover = handover_;
    cancel();
    trimHooks(stroke, view.toStage(longestHook));
    if (over_) {
        document.editTrajectory(tr("Draw over"), [&](Trajectory& trajectory, Selection& selection) {
            if (!drawOver(trajectory, stroke, smoothOnStage(), view.toStage(joiningReach)))
                throw Error(tr("To draw over the path, start or end the stroke on it."));
            selection.nodes.clear();
        });
    } else {
        Trajectory drawn{.smooth = smoothOnStage()};
        drawn.path.closed = closeIfLoop(stroke, view.toStage(closingReach));
        if (handover)
            startAt(stroke, handover->place);
        drawn.stroke = std::move(stroke);
        refit(drawn);
        if (drawn.path.segmentCount() == 0)
            return;
        if (use == StrokeUse::Redraw)
            replacePath(document, drawn);
        else if (use == StrokeUse::Pattern)
            fireSelectedInForm(document, drawn);
        else if (use == StrokeUse::Shape)
            giveSelectedVolleyShape(document, drawn);
        else if (handover)
            addNextActor(document, drawn, handover->enemy, handover->age, handover->ends);
        else if (const Clip* open = encounterForStrokes(document, preview_))
            addDrawnActor(document, open->name, drawn, entryAtPress_);
        else
            addTrajectory(document, tr("Draw"), tr("shot"), drawn);
    }
    emit drew();
}

void DrawTool::cancel() {
    stroke_.clear();
    ink_.clear();
    straightTo_.reset();
    inking_ = false;
    setStrokeUse(StrokeUse::NewShot);
}

void DrawTool::paint(QPainter& painter) const {
    if (use_ == StrokeUse::Pattern || use_ == StrokeUse::Shape) {
        const double middle = painter.device()->width() / painter.device()->devicePixelRatio() / 2;
        overlay::drawTag(painter, {middle, 24}, tr("Now draw the shape: a heart, a star…"), theme::accent);
    }
    if (handover_) {
        const QPointF place = view.toScreen(handover_->place);
        paintJoiningRing(painter, place);
        if (!inking_)
            overlay::drawTag(painter, place + QPointF(0, 2 * closingReach), tr("Draw on from here"), theme::accent);
    }
    if (!inking_)
        return;
    Stroke stroke = inkedStroke();
    const QPointF start = view.toScreen(stroke.front().position);
    StrokeInk straight; // `ink_` is kept for when Shift is let go
    (straightTo_ ? straight : ink_).paint(painter, view, stroke, overlay::pen(over_ ? theme::event : theme::text, 2));
    if (!over_ && closeIfLoop(stroke, view.toStage(closingReach)))
        paintJoiningRing(painter, start);
}

QString DrawTool::hint() const {
    if (use_ == StrokeUse::Pattern || use_ == StrokeUse::Shape)
        return tr("Draw the shape that the shots fly out in, such as a heart or a star. Escape cancels.");
    if (use_ == StrokeUse::Redraw)
        return tr("Draw the new path for \"%1\". Escape keeps the old one.").arg(document.selection().clip);
    if (handover_)
        return tr("Draw where \"%1\" goes next. The route starts at the ring. Escape cancels.").arg(handover_->enemy);
    if (encounterForStrokes(document, preview_))
        return tr("Draw an enemy's route: it enters at the playhead. Shift: straight.");
    return tr("Drag to draw. Shift: straight. Ctrl: draw over or extend the selected path.");
}

} // namespace arcsketch
