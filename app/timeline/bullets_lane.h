#pragma once

#include "app/timeline/bullet_count.h"
#include "app/timeline/lane_view.h"

namespace arcsketch {

/// A graph of how many bodies can hit, for a clip that fires. The last one stays until the edits pause.
class BulletsLane : public LaneView {
    Q_OBJECT
public:
    explicit BulletsLane(const LaneContext& context);

    bool isNeeded() const override;
    /// The highest point of the graph.
    std::size_t peak() const;

protected:
    bool isOfSelection() const override { return false; }
    void paintLane(QPainter& painter) override;
    void paintGutter(QPainter& painter) override;

private:
    void countSoon();

    BulletCount count_;
    QTimer pause_;
    std::string clip_; ///< that the graph is of
};

} // namespace arcsketch
