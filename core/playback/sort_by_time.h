#pragma once

#include "clock.h"

#include <algorithm>
#include <span>
#include <utility>

namespace arcsketch {

/// A stable sort by the nearest whole `instant`, so that times which differ only by rounding keep their order.
/// Items may be large, so it sorts their indices and then moves each item once, following the permutation's cycles.
template <class Item, class Time>
void sortByTime(std::span<Item> items, Time timeOf) {
    const auto instantOf = [&](const Item& item) { return std::floor(timeOf(item) / instant + 0.5); };
    const auto outOfOrder = [&](const Item& a, const Item& b) {
        return timeOf(a) > timeOf(b) && instantOf(a) > instantOf(b);
    };
    if (std::ranges::adjacent_find(items, outOfOrder) == items.end())
        return;
    using Place = std::pair<double, std::size_t>;
    std::vector<Place> order;
    order.reserve(items.size());
    for (const Item& item : items)
        order.emplace_back(instantOf(item), order.size());
    std::ranges::stable_sort(order, {}, &Place::first);
    for (std::size_t first = 0; first < order.size(); ++first) {
        if (order[first].second == first)
            continue;
        Item displaced = std::move(items[first]);
        std::size_t hole = first;
        while (order[hole].second != first) {
            items[hole] = std::move(items[order[hole].second]);
            hole = std::exchange(order[hole].second, hole);
        }
        items[hole] = std::move(displaced);
        order[hole].second = hole;
    }
}

} // namespace arcsketch
