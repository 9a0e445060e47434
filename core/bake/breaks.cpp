#include "core/bake/breaks.h"

#include "core/bake/peak.h"
#include "core/geometry/path_measure.h"
#include "core/timing/time_map.h"

namespace arcsketch {

void sortAndMerge(Breaks& breaks) {
    std::ranges::stable_sort(breaks, {}, &Break::t);
    std::size_t kept = 0;
    for (const Break& next : breaks) {
        if (kept == 0 || next.t > breaks[kept - 1].t + timeNoise)
            breaks[kept++] = next;
        else if (next.kind > breaks[kept - 1].kind)
            breaks[kept - 1] = next;
    }
    breaks.resize(kept);
}

std::vector<double> turningPoints(const Easing& easing) {
    std::vector<double> points{0, 1};
    if (const auto handles = easing.handles()) {
        const auto [x1, y1, x2, y2] = *handles;
        const Cubic curve{{0, 0}, {x1, y1}, {x2, y2}, {1, 1}};
        for (const double u : unitRoots(1 + 3 * (y1 - y2), 2 * (y2 - 2 * y1), y1))
            points.push_back(curve.at(u).x);
    } else if (easing != Easing() && !easing.isHold()) {
        constexpr double step = 1.0 / 128; // several to the shortest bounce
        for (int i = 1; i * step < 1; ++i) {
            const double u = i * step, before = easing(u) - easing(u - step), after = easing(u + step) - easing(u);
            if (before != 0 && before * after <= 0)
                points.push_back(peakOf([&](double v) { return easing(v) * before; }, u - step, u + step));
        }
    }
    std::ranges::sort(points);
    return points;
}

} // namespace arcsketch
