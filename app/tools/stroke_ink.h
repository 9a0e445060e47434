#pragma once

#include "app/tools/viewport.h"
#include "core/geometry/stroke.h"

#include <QPainter>

namespace arcsketch {

/// Paints a stroke while it is being drawn. All but its last few points are kept as a picture, so that a move costs the
/// same however long the stroke is.
class StrokeInk {
public:
    /// Since the last clear(), `stroke` has only grown and `pen` is the same.
    void paint(QPainter& painter, const View& view, const Stroke& stroke, const QPen& pen);
    void clear() { *this = {}; }

private:
    QImage dry_;
    View view_;
    QRectF dryArea_;
    std::size_t dryUpTo_ = 0; ///< the last point in the picture
};

} // namespace arcsketch
