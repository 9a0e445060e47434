#include "app/timeline/row_scroller.h"

#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace arcsketch {

RowScroller::RowScroller(QWidget* lane) : QScrollBar(lane) {
    setAccessibleName(lane->accessibleName());
    setSingleStep(pitch / 2);
    setCursor(Qt::ArrowCursor);
    connect(this, &QScrollBar::actionTriggered, this, [this] { keptInSight_.reset(); });
}

std::pair<std::size_t, std::size_t> RowScroller::rowsInSight(std::size_t count) const {
    return {value() / pitch, std::min<std::size_t>((value() + room()) / pitch + 1, count)};
}

void RowScroller::setRowCount(std::size_t count) {
    setRange(0, std::max(heightFor(static_cast<int>(count)) - room(), 0));
    setPageStep(room());
    setVisible(maximum() > 0);
}

void RowScroller::followLane() {
    setGeometry(parentWidget()->width() - 12, 0, sizeHint().width(), room());
    if (keptInSight_)
        reveal(*keptInSight_);
}

void RowScroller::startOver() {
    setValue(0);
    current_.reset();
    keptInSight_.reset();
}

void RowScroller::reveal(std::size_t row) {
    const int top = static_cast<int>(row) * pitch;
    setValue(std::min(std::max(value(), top + heightFor(1) - room()), top));
    keptInSight_ = row;
}

void RowScroller::setCurrentRow(std::size_t row, bool mayScroll) {
    const std::optional<std::size_t> before = std::exchange(current_, row);
    const auto [first, end] = rowsInSight(SIZE_MAX);
    if (before != row && mayScroll && (!before || (*before >= first && *before < end)))
        reveal(row);
}

void RowScroller::scrollBy(const QWheelEvent& wheel) {
    keptInSight_.reset();
    setValue(value() - (wheel.pixelDelta().isNull() ? wheel.angleDelta().y() * pitch / 60 : wheel.pixelDelta().y()));
}

} // namespace arcsketch
