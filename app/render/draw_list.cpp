#include "app/render/draw_list.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace arcsketch {

namespace {

constexpr int bandHeight = 32;
constexpr int costOfProjecting = 8;                  // times that of blending a stamp
constexpr std::int64_t costWorthAThread = 2'000'000; // about a millisecond
constexpr unsigned mostThreads = 8;

} // namespace

/// Draws bands in a copy with margins, so that stamps and whole vectors can hang over either side.
class DrawList::Worker {
public:
    Worker(const DrawList& list, uchar* target, qsizetype bytesPerLine)
        : list_(list), target_(target), bytesPerLine_(bytesPerLine), stride_(list.size_.width() + 2 * longestStampRow),
          copy_(stride_ * bandHeight), sampled_(paddedLength(list.size_.width())) {}

    void draw(std::size_t index) {
        const Band& band = list_.bands_[index];
        if (band.items.empty())
            return;
        top_ = int(index) * bandHeight;
        const int bottom = std::min(top_ + bandHeight, list_.size_.height()) - 1;
        const int width = band.right - band.left + 1;
        for (int y = top_; y <= bottom; ++y)
            std::copy_n(inTarget(band.left, y), width, inCopy(band.left, y));
        for (const std::uint32_t number : band.items) {
            const Item& item = list_.items_[number];
            const int first = std::max(item.bounds.top(), top_), last = std::min(item.bounds.bottom(), bottom);
            if (item.stamp)
                blendStamp(item, first, last);
            else
                project(list_.projections_[item.projection], item.ink, first, last);
        }
        for (int y = top_; y <= bottom; ++y)
            std::copy_n(inCopy(band.left, y), width, inTarget(band.left, y));
    }

private:
    Pixel* inTarget(int x, int y) const { return reinterpret_cast<Pixel*>(target_ + y * bytesPerLine_) + x; }
    Pixel* inCopy(int x, int y) { return &copy_[(y - top_) * stride_ + longestStampRow + x]; }

    void blendStamp(const Item& item, int firstRow, int lastRow) {
        const int length = paddedLength(item.bounds.width());
        const Pixel* source = item.stamp + (firstRow - item.bounds.top()) * length;
        rows_.blend(inCopy(item.bounds.left(), firstRow), stride_, source, length, lastRow - firstRow + 1, item.ink);
    }

    void project(const Projection& projection, Ink ink, int firstRow, int lastRow) {
        const QPoint origin = projection.origin;
        for (int y = firstRow; y <= lastRow; ++y) {
            const auto [from, to] = projection.span(y - origin.y());
            const int left = std::max(origin.x() + from, 0);
            const int count = std::min(origin.x() + to + 1, list_.size_.width()) - left;
            if (count <= 0)
                continue;
            rows_.sample(projection.mapping, left - origin.x(), y - origin.y(), count, sampled_.data());
            rows_.blend(inCopy(left, y), stride_, sampled_.data(), paddedLength(count), 1, ink);
        }
    }

    const DrawList& list_;
    uchar* target_;
    qsizetype bytesPerLine_;
    std::ptrdiff_t stride_;
    std::vector<Pixel> copy_;
    std::vector<Pixel> sampled_;
    RowFunctions rows_ = rowFunctionsForThisProcessor();
    int top_ = 0;
};

void DrawList::start(QSize target) {
    size_ = target;
    cost_ = 0;
    items_.clear();
    projections_.clear();
    bands_.resize((target.height() + bandHeight - 1) / bandHeight);
    for (Band& band : bands_) {
        band.items.clear();
        band.left = target.width();
        band.right = 0;
    }
}

void DrawList::add(const Stamp& stamp, QPoint origin, Ink ink) {
    add({stamp.bounds.translated(origin), stamp.pixels.data(), 0, ink}, 1);
}

void DrawList::add(const Projection& projection, Ink ink) {
    add({projection.bounds.translated(projection.origin), nullptr, projections_.size(), ink}, costOfProjecting);
    projections_.push_back(projection);
}

void DrawList::add(const Item& item, int costPerPixel) {
    const QRect shown = item.bounds & QRect({}, size_);
    if (shown.isEmpty())
        return;
    for (int index = shown.top() / bandHeight; index <= shown.bottom() / bandHeight; ++index) {
        Band& band = bands_[index];
        band.items.push_back(std::uint32_t(items_.size()));
        band.left = std::min(band.left, shown.left());
        band.right = std::max(band.right, shown.right());
    }
    items_.push_back(item);
    cost_ += std::int64_t{shown.width()} * shown.height() * costPerPixel;
}

void DrawList::draw(QImage& target) const {
    if (items_.empty())
        return;
    std::atomic<std::size_t> nextBand = 0;
    const auto work = [&, pixels = target.bits(), bytesPerLine = target.bytesPerLine()] {
        Worker worker(*this, pixels, bytesPerLine);
        for (std::size_t band = nextBand++; band < bands_.size(); band = nextBand++)
            worker.draw(band);
    };
    static const std::int64_t cores = std::min(std::thread::hardware_concurrency(), mostThreads);
    std::vector<std::jthread> others;
    for (std::int64_t thread = 1; thread < std::min(cores, cost_ / costWorthAThread); ++thread)
        others.emplace_back(work);
    work();
}

} // namespace arcsketch
