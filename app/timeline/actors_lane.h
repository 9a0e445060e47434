#pragma once

#include "app/timeline/lane_view.h"
#include "app/timeline/row_scroller.h"

namespace arcsketch {

/// The open encounter's actors, a row for each: drag clips in from the list, and drag each block, its end and its name.
class ActorsLane : public LaneView {
    Q_OBJECT
public:
    explicit ActorsLane(const LaneContext& context);

    bool isNeeded() const override;
    /// From its first launch to the end of its last.
    QRectF block(std::size_t index) const;

signals:
    /// For the actor that has just been selected.
    void menuRequested(QPoint globalPosition);

protected:
    bool isOfSelection() const override { return false; }
    bool showsDragsInside() const override;
    EncounterClock clock() const override { return view.clock(); }
    double duration() const override;
    void paintLane(QPainter& painter) override;
    void paintGutter(QPainter& painter) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point, QPointF from) override;
    void release(bool cancelled) override;

    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    static constexpr int pitch = RowScroller::pitch;

    enum class Part { Name, Block, End };
    struct Grip {
        std::size_t index = 0;
        Part part = Part::Block;
    };

    /// These three are for while it is needed.
    const Clip& encounter() const;
    const std::vector<Actor>& actors() const { return encounter().as<Encounter>()->actors; }
    bool isChosen(std::size_t index) const;

    /// By the last bake.
    double durationOf(const QString& clipName) const;
    QRectF rowOf(std::size_t index) const;
    QRectF blockOf(const Actor& actor, std::size_t row) const;
    auto rowsInSight() const { return rows_->rowsInSight(actors().size()); }
    std::optional<Grip> gripAt(QPointF point) const;
    /// Of the playhead and the ends of the blocks but the one in `row`, the nearest within reach. Ctrl turns that off.
    std::optional<double> edgeNear(double time, std::size_t row) const;
    double timeFor(double x, std::size_t row) const {
        return std::max(edgeNear(timeAt(x), row).value_or(snappedTimeAt(x)), 0.0);
    }
    void dragBlock(double by);
    void dragEnd(double by);
    void paintActor(QPainter& painter, std::size_t index, bool goesOn) const;
    /// Dims what comes after an encounter around this one has killed it.
    void paintCutOff(QPainter& painter) const;
    void showLanding(const std::vector<Actor>& landing);
    /// Also brings a newly selected actor into sight.
    void fitScrollBar();
    /// Keeps the actor that entered last in sight, unless the designer has selected one or scrolled away.
    void followPlayhead();

    RowScroller* rows_;
    std::optional<Item> revealed_;
    QString shownEncounter_;
    Grip held_;
    Actor heldActor_;             ///< as it was at the press
    std::optional<double> guide_; ///< the time that a drag has stuck to
    std::vector<Actor> landing_;  ///< what a drop would add
};

} // namespace arcsketch
