#pragma once

#include "core/model/track.h"

namespace arcsketch {

/// A time at which a motion changes its character. Between two breaks it is simple enough for a few samples to
/// show all that it does.
struct Break {
    enum class Kind { Smooth, Corner, Jump }; ///< what the motion may do there, from mildest to sharpest

    double t = 0;
    Kind kind = Kind::Smooth;
};

using Breaks = std::vector<Break>;

/// Puts them in order of time, and keeps the sharpest of those that coincide.
void sortAndMerge(Breaks& breaks);

/// 0, 1 and between them each place where the easing turns back, in order.
std::vector<double> turningPoints(const Easing& easing);

template <class Value>
void addBreaks(Breaks& breaks, const Track<Value>& track, double duration) {
    for (std::size_t i = 0; i < track.size(); ++i) {
        const bool jumps = i > 0 && (track[i - 1].easing.isHold() || track[i - 1].at == track[i].at);
        breaks.push_back({track[i].at * duration, jumps ? Break::Kind::Jump : Break::Kind::Corner});
        if (i + 1 < track.size() && track[i].easing != Easing())
            for (const double u : turningPoints(track[i].easing))
                breaks.push_back({std::lerp(track[i].at, track[i + 1].at, u) * duration});
    }
}

} // namespace arcsketch
