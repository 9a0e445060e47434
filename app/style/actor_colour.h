#pragma once

#include <QColor>

#include <array>

namespace arcsketch {

/// Ties an actor's row on the timeline to its route on the stage.
inline QColor actorColour(std::size_t index) {
    constexpr std::array<QRgb, 7> colours{0x5cb0ff, 0x63d99b, 0xffa05c, 0xc792ff, 0x4fd6d6, 0xff8fc7, 0xd3d96a};
    return colours[index % colours.size()];
}

} // namespace arcsketch
