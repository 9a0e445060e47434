#include "app/timeline/lane_view.h"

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

bool LaneView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && press_ == Press::Dragging) {
        event->accept(); // no other edit may cut into a drag
        return true;
    }
    return QWidget::event(event);
}

void LaneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    pressPoint_ = event->position();
    press_ = grab(pressPoint_) ? Press::Grabbed : Press::Scrubbing;
    if (press_ == Press::Scrubbing && pressPoint_.x() < gutter - reach)
        press_ = Press::None;
    if (press_ == Press::Scrubbing) {
        if (!title_.isEmpty() && document.selection().item)
            document.selectItem({});
        mouseMoveEvent(event);
    }
}

void LaneView::mouseMoveEvent(QMouseEvent* event) {
    if (press_ == Press::Scrubbing) {
        preview.transport().setPlaying(false);
        preview.transport().seek(std::min(timeAt(event->position().x()), preview.recordedSpan()));
    }
    if (press_ == Press::Grabbed && (event->position() - pressPoint_).manhattanLength() >= 3) {
        press_ = Press::Dragging;
        document.beginDrag();
    }
    if (press_ == Press::Dragging)
        dragTo(event->position(), pressPoint_);
}

void LaneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(press_, Press::None) == Press::Dragging) {
        release(false);
        document.endDrag();
    }
}

void LaneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !grab(event->position()))
        doubleClick(event->position());
    else
        mousePressEvent(event);
}

void LaneView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || press_ != Press::Dragging)
        return QWidget::keyPressEvent(event);
    press_ = Press::None;
    release(true);
    document.cancelDrag();
}

void LaneView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    if (press_ != Press::Dragging)
        fillMenu(menu, event->pos());
    if (!menu.isEmpty())
        menu.exec(event->globalPos());
}

} // namespace arcsketch
