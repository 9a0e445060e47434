#pragma once

#include "baked.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

// Linear interpolation of keys and looks. Lists are never empty, and hold their end values outside their times.
namespace arcsketch {

inline Key between(const Key& a, const Key& b, double t) {
    const double f = (t - a.t) / (b.t - a.t);
    return {t, a.x + (b.x - a.x) * f, a.y + (b.y - a.y) * f, a.angle + (b.angle - a.angle) * f};
}

inline Look between(const Look& a, const Look& b, double t) {
    const double f = (t - a.t) / (b.t - a.t);
    const auto mix = [f](double from, double to) { return from + (to - from) * f; };
    return {t, mix(a.size, b.size), mix(a.alpha, b.alpha), mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b)};
}

/// By binary search, for lists that are sampled too seldom to be worth an index.
Key keyAt(std::span<const Key> keys, double t);
Look lookAt(std::span<const Look> looks, double t);

/// Samples a list of Key or Look in constant time, through equal buckets of time. The list must outlive it.
template <class Item>
class Indexed {
public:
    explicit Indexed(std::span<const Item> items) : items_(items), start_(items.front().t), end_(items.back().t) {
        if (items.size() < 2)
            return;
        constexpr std::size_t bucketsPerItem = 4;
        bucketsPerMs_ = static_cast<double>(items.size() * bucketsPerItem) / (end_ - start_);
        for (std::uint32_t item = 1; item < items.size(); ++item)
            firstInBucket_.resize(bucketOf(items[item].t) + 1, item - 1);
    }

    Item at(double t) const {
        if (!(t > start_))
            return items_.front();
        if (t >= end_)
            return items_.back();
        const Item* item = &items_[firstInBucket_[bucketOf(t)]];
        item += t >= item[1].t; // without a branch, as it is the common case and cannot be predicted
        if (t >= item[1].t)
            item = std::ranges::upper_bound(item, &items_.back(), t, {}, &Item::t) - 1;
        return between(item[0], item[1], t);
    }

private:
    std::uint32_t bucketOf(double t) const { return static_cast<std::uint32_t>((t - start_) * bucketsPerMs_); }

    std::span<const Item> items_;
    double start_;
    double end_;
    double bucketsPerMs_ = 0;
    std::vector<std::uint32_t> firstInBucket_;
};

} // namespace arcsketch
