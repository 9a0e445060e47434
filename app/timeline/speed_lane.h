#pragma once

#include "app/timeline/lane_view.h"

namespace arcsketch {

/// The speed over time. A keyed trajectory's progress is drawn over it, with its keys to drag.
class SpeedLane : public LaneView {
    Q_OBJECT
public:
    explicit SpeedLane(const LaneContext& context);

    bool isNeeded() const override;
    QPointF positionOf(const TrackKey<double>& key) const;

protected:
    void paintLane(QPainter& painter) override;
    void paintGutter(QPainter& painter) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point, QPointF from) override;
    void doubleClick(QPointF point) override;
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    /// As far as it is in sight.
    QRectF graph() const { return shownPart(strip().adjusted(0, 8, 0, -7)); }
    /// Null unless the selected clip is keyed.
    const Track<double>* keys() const;
    /// In px/s, one for each pixel of the graph's width.
    std::vector<double> speeds() const;
    void paintSpeeds(QPainter& painter);
    /// The speed that a body keeps once its path is over, and where a missile hits.
    void paintFlyingOn(QPainter& painter) const;

    double topSpeed_ = 0; ///< of the graph that was last painted
};

} // namespace arcsketch
