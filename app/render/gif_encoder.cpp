#include "app/render/gif_encoder.h"

#include "core/base/text.h"
#include "core/sprites/images.h"

#include <gif_lib.h>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <string_view>
#include <utility>

namespace arcsketch {

namespace {

constexpr std::uint8_t unchanged = 255; // the transparent index
constexpr int longestDelay = 65535;
constexpr qsizetype mostBytes = qsizetype{512} << 20;

/// Calls `visit(x, y, colour)` for each pixel that differs from `previous`, or for all if that is null.
template <class Visit>
void forEachChange(const QImage& previous, const QImage& frame, Visit visit) {
    const int width = frame.width();
    for (int y = 0; y < frame.height(); ++y) {
        const QRgb* row = rowOf(frame, y);
        const QRgb* before = previous.isNull() ? nullptr : rowOf(previous, y);
        if (before && std::memcmp(row, before, width * sizeof(QRgb)) == 0)
            continue;
        for (int x = 0; x < width; ++x) {
            if (!before || row[x] != before[x])
                visit(x, y, row[x]);
        }
    }
}

int append(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

void GifPaletteBuilder::add(const QImage& frame) {
    forEachChange(previous_, frame, [&](int, int, QRgb colour) { histogram_.add(colour); });
    previous_ = frame;
}

Palette GifPaletteBuilder::palette(QRgb background) const {
    std::vector<QRgb> colours = histogram_.bestColours(unchanged - 1);
    colours.insert(colours.begin(), background);
    return Palette(std::move(colours));
}

void GifEncoder::Closer::operator()(GifFileType* gif) const {
    EGifCloseFile(gif, nullptr);
}

GifEncoder::GifEncoder(QSize size, Palette palette)
    : palette_(std::move(palette)), shown_(size.width() * size.height(), unchanged),
      gif_(EGifOpen(&bytes_, append, nullptr)) {
    check(gif_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> table{};
    std::ranges::transform(palette_.colours(), table.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)), GifByteType(qBlue(colour))};
    });
    const ColorMapObject colours{.ColorCount = table.size(), .BitsPerPixel = 8, .Colors = table.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, &colours));

    constexpr std::string_view loopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), loopExtension.size(), loopExtension.data()));
    check(EGifPutExtensionBlock(gif_.get(), forEver.size(), forEver.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

GifEncoder::~GifEncoder() = default;

void GifEncoder::add(const QImage& frame, int centiseconds) {
    Patch patch = changesIn(frame);
    if (!patch.place.isEmpty()) {
        write(pending_);
        pending_ = std::move(patch);
    }
    pending_.centiseconds += centiseconds;
}

QByteArray GifEncoder::finish() {
    write(pending_);
    gif_.reset();
    return bytes_;
}

GifEncoder::Patch GifEncoder::changesIn(const QImage& frame) {
    const int width = frame.width();
    std::vector<std::uint8_t> changes(shown_.size(), unchanged);
    QPoint topLeft(width, frame.height()), bottomRight(-1, -1);
    forEachChange(previous_, frame, [&](int x, int y, QRgb colour) {
        const std::uint8_t index = palette_.indexAt(colour, x, y);
        if (std::exchange(shown_[y * width + x], index) == index)
            return;
        changes[y * width + x] = index;
        topLeft = {std::min(topLeft.x(), x), std::min(topLeft.y(), y)};
        bottomRight = {std::max(bottomRight.x(), x), y};
    });
    previous_ = frame;

    Patch patch{.place = QRect(topLeft, bottomRight)};
    for (int y = topLeft.y(); y <= bottomRight.y(); ++y)
        std::copy_n(&changes[y * width + topLeft.x()], patch.place.width(), std::back_inserter(patch.indices));
    return patch;
}

void GifEncoder::write(Patch& patch) {
    // A wait too long for one frame goes on in further frames that change nothing.
    for (int left = patch.centiseconds; left > 0; left -= longestDelay) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::min(left, longestDelay), unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        const QRect& place = patch.place;
        check(EGifPutImageDesc(gif_.get(), place.x(), place.y(), place.width(), place.height(), false, nullptr));
        check(EGifPutLine(gif_.get(), patch.indices.data(), int(patch.indices.size())));
    }
    if (bytes_.size() > mostBytes)
        throw Error(Text::tr("the GIF is past the limit of %1 MiB: make it shorter or smaller").arg(mostBytes >> 20));
}

void GifEncoder::check(int status) const {
    if (status != GIF_OK)
        throw Error(
            Text::tr("the GIF cannot be made: %1").arg(GifErrorString(gif_ ? gif_->Error : E_GIF_ERR_NOT_ENOUGH_MEM)));
}

} // namespace arcsketch
