// From pointer samples to keyframes: a stroke of 300 points, beside two with ten times as many.

#include "core/sketch/fit.h"
#include "core/bake/baker.h"
#include "tests/bench/stopwatch.h"

using namespace arcsketch;

namespace {

constexpr int usualPoints = 300;
constexpr double frameTime = 1000.0 / 60; // ms

/// Uneven loops and cusps on whole pixels, as from a mouse. A `length` of 1 is 2.4 seconds and about 2,000 px of it.
Stroke handwriting(int points, double length) {
    Stroke stroke;
    for (int i = 0; i < points; ++i) {
        const double u = length * i / points;
        const Vec2 exact = Vec2{1000 * u, 60 * std::sin(9 * u)} + unitAt(1440 * u) * (70 + 35 * std::sin(14 * u));
        stroke.push_back({{std::round(exact.x), std::round(exact.y)}, 2400 * u});
    }
    return stroke;
}

std::size_t fitAndBake(const Stroke& stroke) {
    Trajectory trajectory{.stroke = stroke};
    refit(trajectory);
    const Project project{.clips = {Clip{"shot", trajectory}}};
    return Baker().clip(project, "shot")->keys.size();
}

} // namespace

int main() {
    const std::vector<std::pair<const char*, Stroke>> strokes{{"usual", handwriting(usualPoints, 1)},
                                                              {"ten times as long", handwriting(10 * usualPoints, 10)},
                                                              {"ten times as dense", handwriting(10 * usualPoints, 1)}};
    std::vector<std::function<void()>> jobs;
    jobs.reserve(strokes.size());
    for (const auto& named : strokes)
        jobs.emplace_back([&] { fitAndBake(named.second); });
    const std::vector<double> times = bench::medianTimes(jobs, 21);

    for (std::size_t i = 0; i < strokes.size(); ++i) {
        const auto& [name, stroke] = strokes[i];
        std::printf("%-18s %5zu points %5zu keys %8.2f ms\n", name, stroke.size(), fitAndBake(stroke), times[i]);
    }
    std::printf(
        "The usual stroke takes %.0f%% of a 60 Hz frame. The ratio is the slower long one's time to its time.\n",
        100 * times[0] / frameTime);
    bench::printRatio(std::max(times[1], times[2]) / times[0]);
}
