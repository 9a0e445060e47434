#pragma once

#include "app/timeline/lane_view.h"

namespace arcsketch {

/// Seconds, and the head of the playhead.
class TimeScale : public LaneView {
    Q_OBJECT
public:
    explicit TimeScale(const LaneContext& context);

protected:
    void paintLane(QPainter& painter) override;
    void paintPlayhead(QPainter& painter, double x) override;
};

/// Over the selected clip's rows while another clip plays, as they then have a time of their own.
class OwnRuler : public TimeScale {
    Q_OBJECT
public:
    explicit OwnRuler(const LaneContext& context);

    bool isNeeded() const override { return view.hasOwnTime(); }

protected:
    void paintGutter(QPainter& painter) override;
};

/// The time of the clip that plays, with the loop range.
class Ruler : public TimeScale {
    Q_OBJECT
public:
    explicit Ruler(const LaneContext& context);

    /// Small buttons, left of the seconds.
    void addButtons(const QList<QAction*>& actions);
    bool isNeeded() const override { return true; }

protected:
    bool isOfSelection() const override { return false; }
    void paintLane(QPainter& painter) override;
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
