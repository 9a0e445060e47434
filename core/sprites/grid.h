#pragma once

#include "core/model/project.h"

#include <QRect>

namespace arcsketch {

/// The cells that a sprite's columns, rows, margin and spacing cut an image into.
class Grid {
public:
    Grid(const Sprite& sprite, QSize image);

    /// Empty where there is no room for the cells.
    QSize cellSize() const { return cell_; }
    int cellCount() const { return columns_ * rows_; }
    QRect cell(int column, int row) const;
    /// Row by row.
    QRect cell(int index) const { return cell(index % columns_, index / columns_); }
    /// The pixels at the right and the bottom, inside the margin, that do not divide evenly among the cells.
    QSize leftOver() const { return leftOver_; }

private:
    int columns_;
    int rows_;
    int margin_;
    int spacing_;
    QSize cell_;
    QSize leftOver_;
};

/// Whether the sprite takes anything but the whole of an image.
bool isCut(const Sprite& sprite);

} // namespace arcsketch
