#pragma once

#include "app/timeline/lane_view.h"

namespace arcsketch {

/// The speed over time. A keyed trajectory's progress is drawn over it, with its keys to drag.
class SpeedLane : public LaneView {
    Q_OBJECT
public:
    SpeedLane(Document& shown, Preview& playing);

    bool isNeeded() const override;
    QPointF positionOf(const TrackKey<double>& key) const;

protected:
    void paintLane(QPainter& painter) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point, QPointF from) override;
    void doubleClick(QPointF point) override;
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    QRectF graph() const { return {gutter, 8, xOfMoment(1) - gutter, height() - 16.0}; }
    /// Null unless the selected clip is keyed.
    const Track<double>* keys() const;
    /// In px/s, one for each pixel of the graph's width.
    std::vector<double> speeds() const;
    void paintSpeeds(QPainter& painter) const;
};

} // namespace arcsketch
