// Any bytes are either refused as a point list, or give points within the limits and a finite path.

#include "core/base/limits.h"
#include "core/importers/importers.h"
#include "tests/fuzz/require.h"

using namespace arcsketch;
using fuzz::require;

namespace {

void requireSound(const Trajectory& trajectory) {
    require(!trajectory.stroke->empty(), "there are points");
    for (const auto& [point, time] : *trajectory.stroke) {
        require(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate,
                "a point is within the limits");
        require(std::isfinite(time), "a time is finite");
    }
    for (std::size_t i = 0; i < trajectory.path.segmentCount(); ++i)
        require(std::isfinite(length(trajectory.path.segment(i).at(0.5))), "the path is finite");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        Warnings warnings;
        const auto clips =
            importProject("points.csv", QByteArray(data, static_cast<qsizetype>(size)), {}, warnings).clips;
        require(clips.size() == 1, "a point list is one clip");
        requireSound(*clips.front()->as<Trajectory>());
    } catch (const Error& refusal) {
        require(refusal.file() == "points.csv" && !refusal.cause().isEmpty(), "a refusal has a file and a cause");
    }
    return 0;
}
