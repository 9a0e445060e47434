#pragma once

#include "app/timeline/lane_view.h"

namespace arcsketch {

/// A volley's ramps, side by side, each with its picture. They do not run over time, so the row has no playhead.
class RampsLane : public LaneView {
    Q_OBJECT
public:
    explicit RampsLane(const LaneContext& context);

    bool isNeeded() const override { return preview.mode() == Mode::Edit && count() > 0; }
    QRectF block(std::size_t index) const;

protected:
    void paintLane(QPainter& painter) override;
    void paintPlayhead(QPainter& /*painter*/, double /*x*/) override {}
    bool grab(QPointF point) override;
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    std::size_t count() const { return document.clip() ? itemCount(*document.clip(), Lane::Ramps) : 0; }
};

} // namespace arcsketch
