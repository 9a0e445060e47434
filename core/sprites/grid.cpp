#include "core/sprites/grid.h"

namespace arcsketch {

Grid::Grid(const Sprite& sprite, QSize image)
    : columns_(std::max(sprite.columns, 1)), rows_(std::max(sprite.rows, 1)), margin_(sprite.margin),
      spacing_(sprite.spacing) {
    const int width = std::max(image.width() - 2 * margin_ - (columns_ - 1) * spacing_, 0);
    const int height = std::max(image.height() - 2 * margin_ - (rows_ - 1) * spacing_, 0);
    cell_ = {width / columns_, height / rows_};
    leftOver_ = {width % columns_, height % rows_};
}

QRect Grid::cell(int column, int row) const {
    return {QPoint(margin_ + column * (cell_.width() + spacing_), margin_ + row * (cell_.height() + spacing_)), cell_};
}

bool isCut(const Sprite& sprite) {
    return sprite.columns > 1 || sprite.rows > 1 || sprite.margin > 0;
}

} // namespace arcsketch
