#pragma once

#include "app/preview/transport.h"

#include <algorithm>
#include <cmath>

namespace arcsketch {

/// The nearest multiple of `frames` frames, in ms. It is cut to the thousandths that an export keeps, so that what is
/// put there is due in that frame and not the next.
inline double onFrame(double time, double frames = 1) {
    const double exact = std::round(time / (frames * Transport::frame)) * frames * Transport::frame;
    return std::floor(exact * 1000 + 1e-3) / 1000;
}

/// `time` as a fraction of `duration`, from 0 to 1, with no more digits than it takes to be right to 0.001 ms.
inline double momentOf(double time, double duration) {
    if (duration <= 0)
        return 0;
    const double scale = std::pow(10, std::ceil(std::log10(std::max(duration, 1.0))) + 4);
    return std::clamp(std::round(time / duration * scale) / scale, 0.0, 1.0);
}

} // namespace arcsketch
