#pragma once

#include "core/model/clip.h"

namespace arcsketch {

/// One shot of a volley. Each counts from 0.
struct ShotIndex {
    int wave = 0;
    int shot = 0;
    int layer = 0;
};

/// Calls `visit(index)` for every shot, gaps included: wave by wave, with the layers of one shot together.
template <class Visit>
void forEachShot(const Volley& volley, Visit visit) {
    for (int wave = 0; wave < volley.waves; ++wave)
        for (int shot = 0; shot < volley.count; ++shot)
            for (int layer = 0; layer < volley.layers; ++layer)
                visit(ShotIndex{wave, shot, layer});
}

/// What a volley's `vary` comes to for each of its shots. It refers to the volley.
class Ramps {
public:
    /// Throws Error for more shots than the limit on spawns.
    explicit Ramps(const Volley& volley);

    double sum(RampField field, ShotIndex index) const;
    double product(RampField field, ShotIndex index) const;
    Tint tint(ShotIndex index) const;
    /// In ms, with its delay.
    double timeOf(ShotIndex index) const;

private:
    template <class Value, class Combine>
    Value combined(RampField field, ShotIndex index, Value start, Combine combine) const;

    const Volley& volley_;
    std::vector<std::vector<double>> fractions_; ///< for each ramp, how far from `from` to `to` each of its steps is
};

} // namespace arcsketch
