#include "app/panels/sheet_view.h"

#include "app/style/theme.h"
#include "core/sprites/grid.h"

#include <QMouseEvent>
#include <QPainter>

namespace arcsketch {

namespace {

// In the layout's pixels.
constexpr int border = 3; // leaves room for the outer lines
constexpr int tallestWhole = 128;
constexpr int closeUpHeight = 108;
constexpr int largestZoom = 6;

double crisp(double scale) {
    return scale >= 1 ? std::floor(scale) : scale;
}

/// Each edge goes to the nearest pixel, so that cells which touch share a line.
QRect onScreen(const QTransform& toScreen, const QRect& area) {
    const QRectF exact = toScreen.mapRect(QRectF(area));
    return {exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)};
}

/// The sheet over faint checks, which tell clear pixels from dark ones.
QImage pictureOf(const Frame& sheet, const QTransform& toScreen, QSize size, int check) {
    QImage checks(2 * check, 2 * check, QImage::Format_RGB32);
    checks.fill(theme::field);
    for (const int corner : {0, check})
        QPainter(&checks).fillRect(corner, corner, check, check, theme::hover);
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(theme::stage);
    QPainter painter(&picture);
    const QRect place = onScreen(toScreen, sheet.image.rect());
    painter.setBrushOrigin(place.topLeft());
    painter.fillRect(place, checks);
    const QImage* level = &sheet.image;
    for (const QImage& smaller : sheet.smaller)
        level = smaller.width() >= place.width() && smaller.height() >= place.height() ? &smaller : level;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toScreen.m11() < 1);
    painter.setTransform(toScreen);
    painter.drawImage(QRectF(sheet.image.rect()), *level);
    return picture;
}

QSize pitchOf(const Sprite& sprite, const Grid& grid) {
    return grid.cellSize() + QSize(sprite.spacing, sprite.spacing);
}

/// Whether lines between the cells would hide the art.
bool isTooFine(const Sprite& sprite, const Grid& grid, const QTransform& toScreen) {
    constexpr int smallestPitch = 4; // px of the screen
    const auto [across, down] = pitchOf(sprite, grid);
    return (sprite.columns > 1 && across * toScreen.m11() < smallestPitch) ||
           (sprite.rows > 1 && down * toScreen.m11() < smallestPitch);
}

/// The cells in view that are frames, on the screen. Where they are too fine, one rectangle stands for all.
std::vector<QRect> cellsInView(const Sprite& sprite, const Grid& grid, const QTransform& toScreen, const QRect& view) {
    if (grid.cellSize().isEmpty())
        return {};
    if (isTooFine(sprite, grid, toScreen))
        return {onScreen(toScreen, grid.cell(0) | grid.cell(grid.cellCount() - 1))};
    const QSize pitch = pitchOf(sprite, grid);
    const QRect seen = toScreen.inverted().mapRect(view).translated(-sprite.margin, -sprite.margin);
    const int lastRow = std::min(seen.bottom() / pitch.height() + 1, sprite.rows - 1);
    const int lastColumn = std::min(seen.right() / pitch.width() + 1, sprite.columns - 1);
    std::vector<QRect> cells;
    for (int row = std::max(seen.top() / pitch.height() - 1, 0); row <= lastRow; ++row) {
        for (int column = std::max(seen.left() / pitch.width() - 1, 0); column <= lastColumn; ++column) {
            if (sprite.frameCount == 0 || row * sprite.columns + column < sprite.frameCount)
                cells.push_back(onScreen(toScreen, grid.cell(column, row)));
        }
    }
    return cells;
}

void paintPivot(QPainter& painter, const QRect& cell, Vec2 pivot, int line) {
    const int side = 3 * line;
    const QPointF centre(cell.left() + pivot.x * cell.width(), cell.top() + pivot.y * cell.height());
    if (std::min(cell.width(), cell.height()) >= 8 * side)
        painter.fillRect(QRect(centre.toPoint() - QPoint(side / 2, side / 2), QSize(side, side)), theme::caster);
}

/// Where to put a sheet of this length along one side of a view, so that `focus` is central but no room is wasted.
double startOf(double length, double focus, double view, double edge) {
    if (length + 2 * edge <= view)
        return std::floor((view - length) / 2);
    return std::round(std::clamp(view / 2 - focus, view - edge - length, edge));
}

} // namespace

SheetView::SheetView(Extent extent) : extent_(extent) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    const bool whole = extent == Extent::Whole;
    setObjectName(whole ? "sheet" : "sheetCloseUp");
    setAccessibleName(whole ? tr("The sheet and its frames") : tr("A close-up of the sheet"));
    if (!whole)
        setToolTip(tr("A close-up of the cut. Click or drag on the sheet above to look elsewhere."));
}

void SheetView::showCut(const Frame& sheet, const Sprite& sprite) {
    if (sprite.source != sprite_.source)
        chosenFocus_.reset();
    sheet_ = sheet;
    sprite_ = sprite;
    updateGeometry();
    update();
}

void SheetView::lookAt(QPoint pixel) {
    chosenFocus_ = pixel;
    update();
}

bool SheetView::needsCloseUp(QSize sheet) {
    return sheet.width() > 100 || sheet.height() > tallestWhole / 2;
}

double SheetView::wholeScale(int width) const {
    const double density = devicePixelRatio();
    const double fit = density * std::min({double(std::max(width - 2 * border, 1)) / sheet_->image.width(),
                                           double(tallestWhole) / sheet_->image.height(), double(largestZoom)});
    return crisp(fit);
}

int SheetView::heightForWidth(int width) const {
    if (!sheet_ || extent_ == Extent::CloseUp)
        return closeUpHeight;
    constexpr int least = 24; // for a thin strip to be pressed
    return std::max(int(std::ceil(sheet_->image.height() * wholeScale(width) / devicePixelRatio())) + 2 * border,
                    least);
}

double SheetView::closeUpScale() const {
    const double density = devicePixelRatio();
    const QSize cell = Grid(sprite_, sheet_->image.size()).cellSize().expandedTo({1, 1});
    const double rowsInView = sprite_.rows > 1 ? 1.25 : 1; // a cell, and part of its neighbours
    const double fit =
        density * std::min(width() / 2.0 / cell.width(), (height() - 2 * border) / rowsInView / cell.height());
    // A large frame is shown whole, until a place is chosen to see its pixels.
    const double least = 2 * (chosenFocus_ ? density : wholeScale(width()));
    return crisp(std::min(std::max(fit, least), largestZoom * density));
}

QPointF SheetView::focus() const {
    const Grid grid(sprite_, sheet_->image.size());
    const int frames = sprite_.frameCount > 0 ? std::min(sprite_.frameCount, grid.cellCount()) : grid.cellCount();
    return chosenFocus_ ? *chosenFocus_ : QRectF(grid.cell(frames - 1)).center();
}

QTransform SheetView::toScreen() const {
    const double density = devicePixelRatio();
    const double scale = extent_ == Extent::Whole ? wholeScale(width()) : closeUpScale();
    const QSizeF view = QSizeF(size()) * density, sheet = QSizeF(sheet_->image.size()) * scale;
    const QPointF centre = focus() * scale;
    const double edge = border * density;
    return QTransform::fromTranslate(startOf(sheet.width(), centre.x(), view.width(), edge),
                                     startOf(sheet.height(), centre.y(), view.height(), edge))
        .scale(scale, scale);
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    if (!sheet_)
        return;
    const double density = devicePixelRatio();
    const int line = qRound(density);
    const QTransform placed = toScreen();
    const QImage picture = pictureOf(*sheet_, placed, size() * density, 4 * line);
    const Grid grid(sprite_, sheet_->image.size());
    const std::vector<QRect> cells = cellsInView(sprite_, grid, placed, picture.rect());

    QImage shown = picture;
    QPainter painter(&shown);
    painter.fillRect(shown.rect(), theme::faded(theme::stage, 0.7));
    for (const QRect& cell : cells)
        painter.drawImage(cell.topLeft(), picture, cell);
    for (const QRect& cell : cells) {
        if (isCut(sprite_)) {
            const auto [width, height] = cell.size() + QSize(line, line);
            for (const QRect& side : {QRect(0, 0, width, line), QRect(0, cell.height(), width, line),
                                      QRect(0, 0, line, height), QRect(cell.width(), 0, line, height)})
                painter.fillRect(side.translated(cell.topLeft() - QPoint(line / 2, line / 2)), theme::accent);
        }
        if (!isTooFine(sprite_, grid, placed))
            paintPivot(painter, cell, sprite_.style.pivot, line);
    }
    painter.end();
    shown.setDevicePixelRatio(density);
    QPainter(this).drawImage(0, 0, shown);
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (sheet_ && extent_ == Extent::Whole)
        emit pointedAt(toScreen().inverted().map(event->position() * devicePixelRatio()).toPoint());
}

} // namespace arcsketch
