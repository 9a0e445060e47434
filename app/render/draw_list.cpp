#include "app/render/draw_list.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace arcsketch {

namespace {

constexpr int bandHeight = 32;
constexpr int costOfProjecting = 3;                  // times that of blending a stamp
constexpr std::int64_t costWorthAThread = 2'000'000; // about a millisecond
constexpr unsigned mostThreads = 8;

PixelBox cutTo(const QRect& bounds, QSize size) {
    return {std::max(bounds.left(), 0), std::max(bounds.top(), 0), std::min(bounds.right(), size.width() - 1),
            std::min(bounds.bottom(), size.height() - 1)};
}

} // namespace

/// Draws bands in a copy with margins, so that stamps and whole blocks can hang over either side.
class DrawList::Worker {
public:
    Worker(const DrawList& list, uchar* target, qsizetype bytesPerLine)
        : list_(list), target_(target), bytesPerLine_(bytesPerLine), stride_(list.size_.width() + 2 * longestStampRow),
          copy_(stride_ * bandHeight), inARow_(blocksFor(list.size_.width())),
          layer_(list.segments_.empty() ? 0 : inARow_.size() * bandHeight),
          places_(inARow_.size() * bandHeight + blockLength) {
        for (std::size_t block = 0; block < inARow_.size(); ++block)
            inARow_[block].x = std::int16_t(block * blockLength);
    }

    void draw(std::size_t index) {
        const Band& band = list_.bands_[index];
        if (band.items.empty() && band.strips.empty())
            return;
        top_ = int(index) * bandHeight;
        bottom_ = std::min(top_ + bandHeight, list_.size_.height()) - 1;
        const int width = band.right - band.left + 1;
        for (int y = top_; y <= bottom_; ++y)
            std::copy_n(inTarget(band.left, y), width, &copy_[indexOf(band.left, y)]);
        for (const StripPart& strip : band.strips)
            stroke(strip);
        auto projection = band.projections.begin();
        for (const Item& item : band.items) {
            if (item.stamp)
                blend(*item.stamp, item.origin, item.ink);
            else
                project(*projection++, item.ink);
        }
        for (int y = top_; y <= bottom_; ++y)
            std::copy_n(&copy_[indexOf(band.left, y)], width, inTarget(band.left, y));
    }

private:
    Pixel* inTarget(int x, int y) const { return reinterpret_cast<Pixel*>(target_ + y * bytesPerLine_) + x; }
    std::ptrdiff_t indexOf(int x, int y) const { return (y - top_) * stride_ + longestStampRow + x; }
    Surface surfaceAt(QPoint origin) { return {copy_.data(), indexOf(origin.x(), origin.y()), stride_}; }

    void stroke(const StripPart& strip) {
        std::array<BlockRange, bandHeight> touched;
        rows_.stroke(std::span(list_.segments_).subspan(strip.first, strip.end - strip.first),
                     {layer_.data(), touched.data(), int(inARow_.size()), top_, bottom_});
        for (int y = top_; y <= bottom_; ++y) {
            const auto [first, end] = touched[y - top_];
            if (first >= end)
                continue;
            Block* blocks = &layer_[(y - top_) * inARow_.size() + first];
            rows_.blend(surfaceAt({first * blockLength, y}), blocks, std::span(inARow_).first(end - first),
                        {.additive = strip.additive});
            std::fill_n(blocks, end - first, Block{});
        }
    }

    void blend(const Stamp& stamp, QPoint origin, Ink ink) {
        const int top = origin.y() + stamp.bounds.top();
        const std::size_t first = stamp.rowStarts[std::max(top_ - top, 0)];
        const std::size_t end = stamp.rowStarts[std::min(bottom_ + 1 - top, stamp.bounds.height())];
        rows_.blend(surfaceAt(origin), stamp.blocks.data() + first, {stamp.places.data() + first, end - first}, ink);
    }

    void project(const Projection& projection, Ink ink) {
        Mapping mapping = projection.mapping;
        mapping.originY -= top_; // so that places fit, however tall the target is
        const PixelBox shown = cutTo(projection.bounds.translated(mapping.originX, mapping.originY),
                                     {list_.size_.width(), bottom_ + 1 - top_});
        const std::size_t count = rows_.cover(mapping, projection.footprint, shown, places_.data());
        for (std::size_t first = 0; first < count; first += sampled_.size()) {
            const std::span places(&places_[first], std::min(sampled_.size(), count - first));
            rows_.sample(mapping, places, sampled_.data());
            rows_.blend(surfaceAt({0, top_}), sampled_.data(), places, ink);
        }
    }

    const DrawList& list_;
    uchar* target_;
    qsizetype bytesPerLine_;
    std::ptrdiff_t stride_;
    std::vector<Pixel> copy_;
    std::vector<BlockPlace> inARow_;
    std::vector<Block> layer_; ///< clear between strips
    std::vector<BlockPlace> places_;
    std::vector<Block> sampled_{128};
    RowFunctions rows_ = rowFunctionsForThisProcessor();
    int top_ = 0, bottom_ = 0;
};

void DrawList::start(QSize target) {
    size_ = target;
    cost_ = 0;
    segments_.clear();
    bands_.resize((target.height() + bandHeight - 1) / bandHeight);
    for (Band& band : bands_) {
        band.items.clear();
        band.projections.clear();
        band.strips.clear();
        band.left = target.width();
        band.right = 0;
    }
}

void DrawList::add(std::span<const StripSegment> strip, bool additive) {
    const std::size_t first = segments_.size();
    segments_.insert(segments_.end(), strip.begin(), strip.end());
    for (std::size_t place = first; place < segments_.size(); ++place) {
        const StripSegment& segment = segments_[place];
        const PixelBox& box = segment.box;
        for (int index = box.top / bandHeight; index <= box.bottom / bandHeight; ++index) {
            Band& band = bands_[index];
            if (band.strips.empty() || band.strips.back().first < first)
                band.strips.push_back({place, place, additive});
            band.strips.back().end = place + 1;
            band.left = std::min(band.left, box.left);
            band.right = std::max(band.right, box.right);
        }
        const std::int64_t width = box.right - box.left + 1, height = box.bottom - box.top + 1;
        cost_ += std::min(width * height, (width + height) * std::int64_t(2 * segment.reach)) * costOfProjecting;
    }
}

void DrawList::add(const Stamp& stamp, QPoint origin, Ink ink) {
    for (Band& band : claim(stamp.bounds.translated(origin), 1))
        band.items.push_back({&stamp, origin, ink});
}

void DrawList::add(const Projection& projection, Ink ink) {
    const QPoint origin(projection.mapping.originX, projection.mapping.originY);
    for (Band& band : claim(projection.bounds.translated(origin), costOfProjecting)) {
        band.items.push_back({nullptr, origin, ink});
        band.projections.push_back(projection);
    }
}

std::span<DrawList::Band> DrawList::claim(const QRect& bounds, int costPerPixel) {
    const PixelBox shown = cutTo(bounds, size_);
    if (shown.left > shown.right || shown.top > shown.bottom)
        return {};
    const std::span bands(bands_.begin() + shown.top / bandHeight, bands_.begin() + shown.bottom / bandHeight + 1);
    for (Band& band : bands) {
        band.left = std::min(band.left, shown.left);
        band.right = std::max(band.right, shown.right);
    }
    cost_ += std::int64_t{shown.right - shown.left + 1} * (shown.bottom - shown.top + 1) * costPerPixel;
    return bands;
}

void DrawList::draw(QImage& target) const {
    if (cost_ == 0)
        return;
    std::atomic<std::size_t> nextBand = 0;
    const auto work = [&, pixels = target.bits(), bytesPerLine = target.bytesPerLine()] {
        Worker worker(*this, pixels, bytesPerLine);
        for (std::size_t band = nextBand++; band < bands_.size(); band = nextBand++)
            worker.draw(band);
    };
    static const std::int64_t cores = std::min(std::thread::hardware_concurrency(), mostThreads);
    std::vector<std::future<void>> others; // each waits for its thread as it goes
    for (std::int64_t thread = 1; thread < std::min(cores, cost_ / costWorthAThread); ++thread)
        others.push_back(std::async(std::launch::async, work));
    work();
}

} // namespace arcsketch
