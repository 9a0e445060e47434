#include "core/sprites/guess_grid.h"

#include "core/sprites/grid.h"
#include "core/sprites/images.h"

#include <span>

namespace arcsketch {

namespace {

constexpr int smallestCell = 4; // px
constexpr int mostCells = 128;  // along one side

/// How much ink lies along one side of an image.
struct Profile {
    std::vector<int> ink;     ///< pixels in each column or row
    std::vector<int> bridges; ///< of those, the ones that touch ink in the one before

    int length() const { return int(ink.size()); }
    int thickest(int from, int count) const { return std::ranges::max(std::span(ink).subspan(from, count)); }
};

Profile profileOf(const QImage& image, Qt::Orientation along) {
    const bool across = along == Qt::Horizontal;
    const std::size_t length = across ? image.width() : image.height();
    Profile profile{std::vector<int>(length), std::vector<int>(length)};
    const auto inked = [](QRgb pixel) { return qAlpha(pixel) > 24; };
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *row = rowOf(image, y), *above = rowOf(image, std::max(y - 1, 0));
        for (int x = 0; x < image.width(); ++x) {
            if (!inked(row[x]))
                continue;
            ++profile.ink[across ? x : y];
            profile.bridges[across ? x : y] += inked(across ? row[std::max(x - 1, 0)] : above[x]);
        }
    }
    return profile;
}

/// Whether equal cells cut through next to no ink, and few are blank. Effects often start or end on a blank frame or
/// two, which is believed of square cells: in others it is as likely the clear edge of a larger cell.
bool cutsCleanly(const Profile& profile, int cells, int breadth) {
    const int cell = profile.length() / cells;
    int cut = 0, blank = 0, thickest = 0;
    for (int i = 0; i < cells; ++i) {
        const int most = profile.thickest(i * cell, cell);
        cut += i > 0 ? profile.bridges[i * cell] : 0;
        blank += most == 0;
        thickest += most;
    }
    const bool nearlySquare = std::abs(cell - breadth) * 8 <= breadth;
    return cut * 10 <= thickest && blank <= (nearlySquare ? std::min(cells / 2, cells - 2) : (cells - 1) / 5);
}

/// The most cells that cut cleanly and are not slivers beside `breadth`.
int cellsAlong(const Profile& profile, int breadth) {
    for (int cells = std::min(profile.length() / std::max(smallestCell, breadth / 2), mostCells); cells > 1; --cells) {
        if (profile.length() % cells == 0 && cutsCleanly(profile, cells, breadth))
            return cells;
    }
    return 1;
}

/// A strip of three or more square cells, each with ink, that have nothing between them; if it has more than `cells`.
void guessSpacing(const Profile& profile, int side, int& cells, int& spacing) {
    for (int gap = 1; gap <= side / 2; ++gap) {
        const int pitch = side + gap, count = (profile.length() + gap) / pitch;
        bool fits = count * pitch == profile.length() + gap && count > std::max(cells, 2) && count <= mostCells;
        for (int i = 0; fits && i < count; ++i)
            fits = profile.thickest(i * pitch, side) > 0 && (i == 0 || profile.thickest(i * pitch - gap, gap) == 0);
        if (fits) {
            cells = count;
            spacing = gap;
            return;
        }
    }
}

} // namespace

void guessGrid(Sprite& sprite, const QImage& image) {
    const Profile across = profileOf(image, Qt::Horizontal), down = profileOf(image, Qt::Vertical);
    // Each side's count bounds the other's cells, so start loosely and go round once.
    sprite.rows = cellsAlong(down, image.width() / cellsAlong(across, 0));
    sprite.columns = cellsAlong(across, image.height() / sprite.rows);
    sprite.rows = cellsAlong(down, image.width() / sprite.columns);
    if (sprite.rows == 1)
        guessSpacing(across, image.height(), sprite.columns, sprite.spacing);
    if (sprite.columns == 1)
        guessSpacing(down, image.width(), sprite.rows, sprite.spacing);

    const Grid grid(sprite, image.size());
    int used = grid.cellCount();
    while (used > 1 && isClear(image, grid.cell(used - 1)))
        --used;
    sprite.frameCount = used < grid.cellCount() ? used : 0;
}

} // namespace arcsketch
