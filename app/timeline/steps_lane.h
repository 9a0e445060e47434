#pragma once

#include "app/document/step_commands.h"
#include "app/timeline/lane_view.h"

namespace arcsketch {

/// A storyboard's steps as blocks: drag clips in from the list, reorder them, stack them, and drag each fade.
class StepsLane : public LaneView {
    Q_OBJECT
public:
    explicit StepsLane(const LaneContext& context);

    bool isNeeded() const override { return preview.mode() == Mode::Edit && document.content<Storyboard>(); }
    /// One for each step.
    std::vector<QRectF> blocks() const;
    QPointF fadeKnob(std::size_t step) const;

protected:
    void paintLane(QPainter& painter) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point, QPointF from) override;
    void release(bool cancelled) override;
    void fillMenu(QMenu& menu, QPointF point) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The middle of a block stacks on its step, and its ends go between steps.
    StepPlace placeAt(double x) const;
    void showLanding(std::optional<StepPlace> place);
    void paintStep(QPainter& painter, std::size_t index, const QRectF& block) const;

    bool holdsFade_ = false;
    int heldRow_ = 0; ///< which clip of the step
    std::optional<StepPlace> landing_;
};

} // namespace arcsketch
