#include "keys.h"

namespace arcsketch {
namespace {

template <class Item>
Item search(std::span<const Item> items, double t) {
    const auto next = std::ranges::upper_bound(items, t, {}, &Item::t);
    if (next == items.begin())
        return items.front();
    return next == items.end() ? items.back() : between(next[-1], *next, t);
}

} // namespace

Key keyAt(std::span<const Key> keys, double t) {
    return search(keys, t);
}

Look lookAt(std::span<const Look> looks, double t) {
    return search(looks, t);
}

} // namespace arcsketch
