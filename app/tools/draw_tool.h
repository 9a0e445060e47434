#pragma once

#include "app/preview/handover.h"
#include "app/tools/stroke_ink.h"
#include "app/tools/tool.h"

namespace arcsketch {

/// What a stroke becomes.
enum class StrokeUse {
    NewShot,
    Redraw,  ///< the path of the selected trajectory
    Pattern, ///< the form of a new burst
    Shape,   ///< the shape of the selected volley
    Next,    ///< the route that takes over from the selected actor
};

/// Freehand: a drag becomes a trajectory.
class DrawTool : public QObject, public Tool {
    Q_OBJECT
public:
    DrawTool(const ToolContext& context, const Preview& preview);

    /// In screen pixels.
    double smoothing() const { return smoothing_; }
    /// Also fits the selected stroke again, unless that would lose edits of its nodes.
    void setSmoothing(double screenPixels);
    /// For the next stroke only, and only while it suits the selection.
    void setStrokeUse(StrokeUse use);
    StrokeUse strokeUse() const { return use_; }

    void press(const Pointer& pointer) override;
    void track(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void drop() override;
    void cancel() override;
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;

signals:
    void strokeUseChanged();
    /// A stroke has become part of the project.
    void drew();

private:
    /// The stroke, or its two ends if it is to be straight.
    Stroke inkedStroke() const;
    double smoothOnStage() const;

    const Preview& preview_;
    double smoothing_ = 4;
    StrokeUse use_ = StrokeUse::NewShot;
    Stroke stroke_;
    mutable StrokeInk ink_;
    double pressTime_ = 0;
    double entryAtPress_ = 0;
    std::optional<Handover> handover_; ///< while the stroke is to take over from an actor
    bool inking_ = false;
    bool over_ = false;
    std::optional<Vec2> straightTo_;
};

} // namespace arcsketch
