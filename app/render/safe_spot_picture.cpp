#include "app/render/safe_spot_picture.h"

#include "app/render/camera.h"

namespace arcsketch {

QColor colourOfSurvivalTime(double fraction) {
    constexpr QColor soon{0x14, 0x17, 0x1d}, late{0x5c, 0x8c, 0xff};
    const double share = std::clamp(fraction, 0.0, 1.0);
    const auto mix = [share](int from, int to) { return qRound(std::lerp(from, to, share)); };
    return {mix(soon.red(), late.red()), mix(soon.green(), late.green()), mix(soon.blue(), late.blue())};
}

QImage safeSpotCells(const SafeSpots& spots) {
    QImage image(spots.columns, spots.rows, QImage::Format_RGB32);
    const double longest = std::max(spots.longestHit(), 1.0);
    for (int cell = 0; const float lasts : spots.lasts) {
        image.setPixel(cell % spots.columns, cell / spots.columns,
                       lasts == endless ? safeSpotColour : colourOfSurvivalTime(lasts / longest).rgb());
        ++cell;
    }
    return image;
}

QImage safeSpotMap(const SafeSpots& spots) {
    const QSize size(qRound(spots.columns * spots.cell.x), qRound(spots.rows * spots.cell.y));
    checkStageSize(size);
    return safeSpotCells(spots).scaled(size);
}

} // namespace arcsketch
