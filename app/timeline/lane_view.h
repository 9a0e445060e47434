#pragma once

#include "app/document/document.h"
#include "app/preview/preview.h"
#include "app/widgets/gesture.h"

#include <QMenu>
#include <QWidget>

namespace arcsketch {

/// One row of the timeline: a title, and time from left to right. A drag that grabs nothing scrubs.
class LaneView : public QWidget {
    Q_OBJECT
public:
    LaneView(Document& shown, Preview& playing, QString title);

    /// Whether the row has anything to show for the selected clip.
    virtual bool isNeeded() const = 0;

    double xOfTime(double time) const;
    /// `at` is a fraction of the selected clip's duration.
    double xOfMoment(double at) const { return xOfTime(at * preview.duration()); }

protected:
    static constexpr double gutter = 76; ///< px, for the title
    static constexpr double reach = 7;   ///< px within which the pointer is on a key

    double timeAt(double x) const;
    /// To a thousandth, within 0 to 1.
    double momentAt(double x) const;
    bool isSelected(Item item) const { return document.selection().item == item; }
    /// Adds Delete for the selected item.
    void offerDelete(QMenu& menu);

    /// Kept as a picture until the document changes, so that playing only moves the playhead.
    virtual void paintLane(QPainter& painter) = 0;
    virtual void paintPlayhead(QPainter& painter, double x);
    /// Selects what is at `point`, and says whether there is anything.
    virtual bool grab(QPointF /*point*/) { return false; }
    virtual void dragTo(QPointF /*point*/, QPointF /*from*/) {}
    virtual void release(bool /*cancelled*/) {}
    virtual void doubleClick(QPointF /*point*/) {}
    virtual void fillMenu(QMenu& /*menu*/, QPointF /*point*/) {}
    void repaintLane();

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    Document& document;
    Preview& preview;

private:
    void scrubTo(const QSinglePointEvent& event);

    QString title_;
    QPixmap picture_;
    Gesture scrub_{this};
    Gesture edit_{this}; ///< of something that was grabbed
};

} // namespace arcsketch
