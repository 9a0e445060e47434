#pragma once

#include "core/model/track.h"

#include <QColor>

namespace arcsketch {

inline QColor toColour(const Tint& tint) {
    const auto channel = [](double value) { return qRound(std::clamp(value, 0.0, 1.0) * 255); };
    return {channel(tint.r), channel(tint.g), channel(tint.b)};
}

inline Tint toTint(const QColor& colour) {
    return {colour.red() / 255.0, colour.green() / 255.0, colour.blue() / 255.0};
}

} // namespace arcsketch
