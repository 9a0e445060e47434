#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <vector>

namespace arcsketch::bench {

/// The median milliseconds of each job. The jobs take turns, so that a busy machine slows them alike.
inline std::vector<double> medianTimes(const std::vector<std::function<void()>>& jobs, int rounds) {
    std::vector<std::vector<double>> times(jobs.size());
    for (int round = -1; round < rounds; ++round) { // round -1 warms the caches
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            const auto start = std::chrono::steady_clock::now();
            jobs[job]();
            const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
            if (round >= 0)
                times[job].push_back(taken.count());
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
