#include "core/bake/export_scale.h"

#include <algorithm>

namespace arcsketch {

int coordinateDecimals(double scale) {
    return 3 + std::max(0, static_cast<int>(std::ceil(-std::log10(scale) - 1e-9)));
}

Export scaled(Export baked, double scale) {
    if (scale == 1)
        return baked;
    const double steps = std::pow(10.0, coordinateDecimals(scale));
    const auto apply = [&](double& x, double& y) {
        for (double* coordinate : {&x, &y})
            *coordinate = std::round(*coordinate * scale * steps) / steps + 0.0; // adding 0 turns -0 into 0
    };
    for (auto& shared : baked.clips) {
        BakedClip clip = *shared;
        for (Vec2* point : {&clip.from, &clip.to, &clip.exitVelocity})
            apply(point->x, point->y);
        for (Key& key : clip.keys)
            apply(key.x, key.y);
        for (BakedSpawn& spawn : clip.spawns)
            apply(spawn.offset.x, spawn.offset.y);
        shared = std::make_shared<const BakedClip>(std::move(clip));
    }
    return baked;
}

} // namespace arcsketch
