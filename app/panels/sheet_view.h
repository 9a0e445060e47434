#pragma once

#include "core/sprites/sprite_art.h"

#include <QWidget>

#include <optional>

namespace arcsketch {

/// An image with a sprite's cells drawn over it, and what they leave out darkened. It is magnified by whole numbers
/// only, so that each line falls between the same pixels as the cut.
class SheetView : public QWidget {
    Q_OBJECT
public:
    enum class Extent { Whole, CloseUp };

    explicit SheetView(Extent extent);

    /// `sheet` is the sprite's whole image.
    void showCut(const Frame& sheet, const Sprite& sprite);
    /// For a close-up: centres it on this pixel of the sheet, until another image is shown. It starts at the last
    /// frame, where a wrong cut is furthest off.
    void lookAt(QPoint pixel);

    /// Whether the whole of such a sheet is shown too small to see its pixels.
    static bool needsCloseUp(QSize sheet);

    int heightForWidth(int width) const override;

signals:
    /// The whole sheet was pressed or dragged over, at this pixel.
    void pointedAt(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// From the sheet's pixels to the screen's own.
    QTransform toScreen() const;
    double wholeScale(int width) const;
    double closeUpScale() const;
    QPointF focus() const;

    Extent extent_;
    std::optional<Frame> sheet_;
    Sprite sprite_;
    std::optional<QPoint> chosenFocus_;
};

} // namespace arcsketch
