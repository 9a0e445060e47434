#pragma once

#include "core/base/limits.h"
#include "core/importers/importers.h"
#include "tests/fuzz/require.h"

#include <QSet>

namespace arcsketch::fuzz {

inline void requireWithinLimits(Vec2 point) {
    require(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate,
            "a point is within the limits");
}

inline void requireSound(const Trajectory& trajectory) {
    require(!trajectory.path.nodes.empty(), "there is a path");
    for (const auto& [point, time] : *trajectory.stroke) {
        requireWithinLimits(point);
        require(std::isfinite(time), "a time is finite");
    }
    for (const Node& node : trajectory.path.nodes) {
        require(std::isfinite(length(node.position) + length(node.in) + length(node.out)), "the path is finite");
        if (trajectory.stroke->empty())
            requireWithinLimits(node.position);
    }
    require(trajectory.speed > 0 && trajectory.speed <= limits::coordinate, "the speed is within its range");
    TrackKey<double> before;
    for (const TrackKey<double>& key : trajectory.progress) {
        require(key.at >= before.at && key.at <= 1 && std::abs(key.value - 0.5) <= 0.5 + 1e-9 &&
                    std::isfinite(key.easing(0.5)),
                "keys are in order and in range");
        before = key;
    }
}

/// Any bytes are either refused with a cause, or give sound trajectories with unique names.
inline void importAs(const QString& file, const char* data, std::size_t size) {
    try {
        Warnings warnings;
        const Project project = importProject(file, QByteArray(data, static_cast<qsizetype>(size)), {}, warnings);
        require(!project.clips.empty(), "there is a clip");
        QSet<QString> names{""};
        for (const Shared<Clip>& clip : project.clips) {
            require(!names.contains(clip->name) && clip->name.isValidUtf16(), "a name is valid and unique");
            names << clip->name;
            requireSound(*clip->as<Trajectory>());
        }
    } catch (const Error& refusal) {
        require(refusal.file() == file && !refusal.cause().isEmpty(), "a refusal has a file and a cause");
    }
}

} // namespace arcsketch::fuzz
