#include "app/timeline/lane_view.h"

#include "app/document/gesture_edit.h"
#include "app/document/lane_commands.h"
#include "app/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace arcsketch {

namespace {

constexpr double rightMargin = 16;

} // namespace

LaneView::LaneView(Document& shown, Preview& playing, QString title)
    : document(shown), preview(playing), title_(std::move(title)) {
    setAccessibleName(title_);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&preview, &Preview::changed, this, &LaneView::repaintLane);
    connect(&preview, &Preview::moved, this, qOverload<>(&QWidget::update));
    editDuring(edit_, document);
    connect(&scrub_, &Gesture::dragged, this, &LaneView::scrubTo);
    connect(&edit_, &Gesture::dragged, this,
            [this](const QSinglePointEvent& move) { dragTo(move.position(), edit_.pressPoint()); });
    connect(&edit_, &Gesture::dropped, this, [this] { release(false); });
    connect(&edit_, &Gesture::cancelled, this, [this] { release(true); });
}

double LaneView::xOfTime(double time) const {
    return gutter + time / preview.span() * (width() - gutter - rightMargin);
}

double LaneView::timeAt(double x) const {
    return (x - gutter) / (width() - gutter - rightMargin) * preview.span();
}

double LaneView::momentAt(double x) const {
    return preview.duration() > 0 ? std::clamp(std::round(timeAt(x) / preview.duration() * 1000) / 1000, 0.0, 1.0) : 0;
}

void LaneView::offerDelete(QMenu& menu) {
    menu.addAction(tr("Delete"), this, [this] { deleteSelectedItem(document); });
}

void LaneView::repaintLane() {
    picture_ = {};
    update();
}

void LaneView::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); picture_.size() != pixels) {
        picture_ = QPixmap(pixels);
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(theme::panel);
        QPainter painter(&picture_);
        painter.setFont(font());
        if (!title_.isEmpty()) {
            painter.fillRect(QRectF(gutter, 0, xOfTime(preview.span()) - gutter, height() - 1),
                             theme::faded(theme::stage, 0.5));
            painter.fillRect(QRectF(gutter, 0, xOfMoment(1) - gutter, height() - 1), theme::stage);
        }
        painter.setPen(theme::dim);
        painter.drawText(QRectF(10, 0, gutter - 16, 21), Qt::AlignVCenter, title_);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLane(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlayhead(painter, xOfTime(preview.playhead()));
}

void LaneView::paintPlayhead(QPainter& painter, double x) {
    painter.fillRect(QRectF(x - 0.5, 0, 1, height()), theme::text);
}

void LaneView::mousePressEvent(QMouseEvent* event) {
    constexpr double leastDrag = 3; // px
    if (event->button() != Qt::LeftButton || !isNeeded())
        return;
    if (grab(event->position())) {
        edit_.begin(*event, leastDrag);
    } else if (event->position().x() >= gutter - reach && scrub_.begin(*event)) {
        if (!title_.isEmpty() && document.selection().item)
            document.selectItem({});
        scrubTo(*event);
    }
}

void LaneView::scrubTo(const QSinglePointEvent& event) {
    preview.transport().setPlaying(false);
    preview.transport().seek(std::min(timeAt(event.position().x()), preview.recordedSpan()));
}

void LaneView::mouseMoveEvent(QMouseEvent* event) {
    scrub_.move(*event);
    edit_.move(*event);
}

void LaneView::mouseReleaseEvent(QMouseEvent* event) {
    scrub_.release(*event);
    edit_.release(*event);
}

void LaneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isNeeded() && !grab(event->position()))
        doubleClick(event->position());
    else
        mousePressEvent(event);
}

void LaneView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    if (isNeeded())
        fillMenu(menu, event->pos());
    if (!menu.isEmpty())
        menu.exec(event->globalPos());
}

} // namespace arcsketch
