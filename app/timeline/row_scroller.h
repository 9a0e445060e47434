#pragma once

#include <QScrollBar>

#include <optional>

#include <algorithm>

namespace arcsketch {

/// Scrolls a lane of equal rows, and keeps the one that matters in sight. Places are the lane's.
class RowScroller : public QScrollBar {
public:
    static constexpr int pitch = 20; ///< px from row to row

    explicit RowScroller(QWidget* lane);

    static int heightFor(int rows) { return rows * pitch + 2; }
    double topOf(std::size_t row) const { return static_cast<double>(row) * pitch + 1 - value(); }
    /// It may be past the last.
    std::size_t rowAt(double y) const { return static_cast<std::size_t>(std::max(y - topOf(0), 0.0) / pitch); }
    /// Of `count` rows, the first and one past the last.
    std::pair<std::size_t, std::size_t> rowsInSight(std::size_t count) const;

    void setRowCount(std::size_t count);
    /// After the lane is resized.
    void followLane();
    /// At the top, with no row to keep in sight.
    void startOver();
    /// It stays in sight through resizing, until the designer scrolls.
    void reveal(std::size_t row);
    /// Reveals a newly current row if `mayScroll`, unless the designer has scrolled away from the one before.
    void setCurrentRow(std::size_t row, bool mayScroll);
    void scrollBy(const QWheelEvent& wheel);

private:
    int room() const { return parentWidget()->height(); }

    std::optional<std::size_t> current_;
    std::optional<std::size_t> keptInSight_;
};

} // namespace arcsketch
