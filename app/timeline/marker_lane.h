#pragma once

#include "app/timeline/lane_view.h"

namespace arcsketch {

/// A track's keys, or the events or the spawns, each to drag in time.
class MarkerLane : public LaneView {
    Q_OBJECT
public:
    MarkerLane(const LaneContext& context, Lane lane);

    bool isNeeded() const override;

protected:
    void paintLane(QPainter& painter) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point, QPointF from) override;
    void doubleClick(QPointF point) override;
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    void paintItems(QPainter& painter, const Track<double>& track) const;
    void paintItems(QPainter& painter, const Track<Tint>& track) const;
    void paintItems(QPainter& painter, const std::vector<Event>& events) const;
    void paintItems(QPainter& painter, const std::vector<Spawn>& spawns) const;
    void paintMarker(QPainter& painter, std::size_t index, double at, const QColor& colour) const;
    template <class Cue>
    void paintNamed(QPainter& painter, const std::vector<Cue>& cues, QString Cue::* name, const QColor& colour) const;

    Lane lane_;
    double grabbedAt_ = 0;
};

} // namespace arcsketch
