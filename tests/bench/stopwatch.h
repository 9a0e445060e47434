#pragma once

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <vector>

namespace arcsketch::bench {

/// The median processor time of each job, in ms, over all its threads. The jobs take turns, so that a busy machine
/// slows them alike.
inline std::vector<double> medianTimes(const std::vector<std::function<void()>>& jobs, int rounds) {
    std::vector<std::vector<double>> times(jobs.size());
    for (int round = -1; round < rounds; ++round) { // round -1 warms the caches
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            const std::clock_t start = std::clock();
            jobs[job]();
            if (round >= 0)
                times[job].push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& runs : times) {
        std::ranges::sort(runs);
        medians.push_back(runs[runs.size() / 2]);
    }
    return medians;
}

/// Every benchmark's last line.
inline void printRatio(double ratio) {
    std::printf("ratio: %.2f\n", ratio);
}

} // namespace arcsketch::bench
