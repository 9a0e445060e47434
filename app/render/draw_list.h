#pragma once

#include "app/render/stamp_cache.h"

namespace arcsketch {

/// A frame's strips and sprites in order, sorted into bands of rows. A band is small enough to stay in the processor's
/// cache while all of its sprites are blended, and no two threads share one.
class DrawList {
public:
    void start(QSize target);
    /// Strips lie under all sprites, whenever they are added.
    void add(std::span<const StripSegment> strip, bool additive);
    void add(const Stamp& stamp, QPoint origin, Ink ink);
    void add(const Projection& projection, Ink ink);
    void draw(QImage& target) const;

private:
    struct Item {
        const Stamp* stamp; ///< or null for the band's next projection
        QPoint origin;

        Ink ink;
    };
    /// Of a strip, the segments from the first to the last that touch a band.
    struct StripPart {
        std::size_t first, end;
        bool additive;
    };
    struct Band {
        std::vector<StripPart> strips;
        std::vector<Item> items;
        std::vector<Projection> projections; ///< copied, as reading them in order is far faster
        int left = 0, right = 0;             ///< the columns that they touch, at most
    };
    class Worker;

    /// The bands that `bounds` touches, which are widened to hold it.
    std::span<Band> claim(const QRect& bounds, int costPerPixel);

    QSize size_;
    std::vector<StripSegment> segments_;

    std::vector<Band> bands_;
    std::int64_t cost_ = 0; ///< in blended pixels
};

} // namespace arcsketch
