#pragma once

#include "app/timeline/lane_view.h"

namespace arcsketch {

/// Seconds, and the head of the playhead.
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
};

} // namespace arcsketch
