#pragma once

#include "core/model/derived.h"
#include "core/model/easing.h"

#include <algorithm>
#include <vector>

namespace arcsketch {

/// Each channel from 0 to 1.
struct Tint {
    double r = 1, g = 1, b = 1;

    bool operator==(const Tint&) const = default;
};

inline double mix(double a, double b, double fraction) {
    return a + (b - a) * fraction;
}

inline Tint mix(const Tint& a, const Tint& b, double fraction) {
    return {mix(a.r, b.r, fraction), mix(a.g, b.g, fraction), mix(a.b, b.b, fraction)};
}

template <class Value>
struct TrackKey {
    double at = 0; ///< a fraction of the clip's duration
    Value value{};
    Easing easing; ///< leads to the next key
    Identity identity;

    bool operator==(const TrackKey&) const = default;
};

/// Keys in order of `at`. Two at one place make a jump.
template <class Value>
using Track = std::vector<TrackKey<Value>>;

/// A track holds its end values outside its keys, and is `unset` with none.
template <class Value>
Value valueAt(const Track<Value>& track, double at, const Value& unset) {
    if (track.empty())
        return unset;
    const auto next = std::ranges::upper_bound(track, at, {}, &TrackKey<Value>::at);
    if (next == track.begin())
        return next->value;
    const TrackKey<Value>& key = *std::prev(next);
    if (next == track.end())
        return key.value;
    return mix(key.value, next->value, key.easing((at - key.at) / (next->at - key.at)));
}

struct Tracks {
    Track<double> size;
    Track<double> alpha;
    Track<Tint> tint;
    Track<double> rotation; ///< degrees, added to the angle
    Track<double> height;   ///< px up the screen

    bool operator==(const Tracks&) const = default;
};

} // namespace arcsketch
