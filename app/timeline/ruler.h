#pragma once

#include "app/timeline/lane_view.h"

namespace arcsketch {

/// Seconds, the head of the playhead, and the loop range.
class Ruler : public LaneView {
    Q_OBJECT
public:
    explicit Ruler(const LaneContext& context);

    /// Small buttons, left of the seconds.
    void addButtons(const QList<QAction*>& actions);
    bool isNeeded() const override { return true; }

protected:
    void paintLane(QPainter& painter) override;
    void paintPlayhead(QPainter& painter, double x) override;
    /// An end of the loop range, or with Shift a new one.
    bool grab(QPointF point) override;
    void dragTo(QPointF point, QPointF from) override;
    void release(bool cancelled) override;
    void fillMenu(QMenu& menu, QPointF point) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void paintRange(QPainter& painter) const;
    /// Where `x` is on one end of the loop range, the time of the other.
    std::optional<double> endOpposite(double x) const;

    std::optional<LoopRange> rangeAtPress_;
    double fixedEnd_ = 0; ///< of the range that is being dragged
};

} // namespace arcsketch
