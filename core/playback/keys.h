#pragma once

#include "baked.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

// Linear interpolation of keys, looks and heights. Lists are never empty, and hold their end values outside their
// times.
namespace arcsketch {

/// The change in each ms from `a` to `b`. Its `t` is that of `b`.
inline Key rateBetween(const Key& a, const Key& b) {
    const double ms = b.t - a.t;
    return {b.t, (b.x - a.x) / ms, (b.y - a.y) / ms, (b.angle - a.angle) / ms};
}

inline Look rateBetween(const Look& a, const Look& b) {
    const double ms = b.t - a.t;
    return {
        b.t, (b.size - a.size) / ms, (b.alpha - a.alpha) / ms, (b.r - a.r) / ms, (b.g - a.g) / ms, (b.b - a.b) / ms};
}

inline Height rateBetween(const Height& a, const Height& b) {
    const double ms = b.t - a.t;
    return {b.t, (b.z - a.z) / ms, (b.pitch - a.pitch) / ms, (b.rotation - a.rotation) / ms};
}

inline Height advanced(const Height& height, const Height& rate, double t) {
    const double ms = t - height.t;
    return {t, height.z + rate.z * ms, height.pitch + rate.pitch * ms, height.rotation + rate.rotation * ms};
}

inline Key advanced(const Key& key, const Key& rate, double t) {
    const double ms = t - key.t;
    return {t, key.x + rate.x * ms, key.y + rate.y * ms, key.angle + rate.angle * ms};
}

inline Look advanced(const Look& look, const Look& rate, double t) {
    const double ms = t - look.t;
    return {t,
            look.size + rate.size * ms,
            look.alpha + rate.alpha * ms,
            look.r + rate.r * ms,
            look.g + rate.g * ms,
            look.b + rate.b * ms};
}

template <class Item>
Item between(const Item& a, const Item& b, double t) {
    return advanced(a, rateBetween(a, b), t);
}

/// By binary search, for lists that are sampled too seldom to be worth an index.
Key keyAt(std::span<const Key> keys, double t);
Look lookAt(std::span<const Look> looks, double t);

/// Samples a list of Key, Look or Height in constant time, through equal buckets of time.
template <class Item>
class Indexed {
public:
    explicit Indexed(std::span<const Item> items) : first_(items.front()), last_(items.back()) {
        constexpr std::size_t bucketsPerItem = 4;
        if (items.size() > 1)
            bucketsPerMs_ = static_cast<double>(items.size() * bucketsPerItem) / (last_.t - first_.t);
        segments_.reserve(items.size() - 1);
        for (std::uint32_t i = 0; i + 1 < items.size(); ++i) {
            segments_.push_back({items[i], rateBetween(items[i], items[i + 1])});
            firstInBucket_.resize(bucketOf(items[i + 1].t) + 1, i);
        }
    }

    bool covers(double t) const { return t > first_.t && t < last_.t; }

    Item at(double t) const {
        if (!(t > first_.t))
            return first_;
        if (t >= last_.t)
            return last_;
        const Segment* segment = &segments_[firstInBucket_[bucketOf(t)]];
        segment += t >= segment->end(); // without a branch, as it is common and cannot be predicted
        if (t >= segment->end()) [[unlikely]]
            segment = std::ranges::upper_bound(segment, &segments_.back(), t, {}, &Segment::end);
        return advanced(segment->start, segment->rate, t);
    }

private:
    struct Segment {
        Item start;
        Item rate;

        double end() const { return rate.t; }
    };

    std::uint32_t bucketOf(double t) const { return static_cast<std::uint32_t>((t - first_.t) * bucketsPerMs_); }

    Item first_;
    Item last_;
    double bucketsPerMs_ = 0;
    std::vector<Segment> segments_;
    std::vector<std::uint32_t> firstInBucket_;
};

} // namespace arcsketch
