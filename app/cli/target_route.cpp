#include "app/cli/target_route.h"

#include "core/bake/rounding.h"
#include "core/base/text.h"
#include "core/files/encoding.h"
#include "core/files/files.h"
#include "core/files/notation.h"
#include "core/point_lists/point_list_importer.h"

namespace arcsketch {

namespace {

std::vector<Key> routeAlong(const Stroke& stroke) {
    std::vector<Key> route;
    for (std::size_t index = 0; index < stroke.size(); ++index) {
        const auto& [position, time] = stroke[index];
        if (index > 0 && time < stroke[index - 1].time)
            throw Error(Text::tr("a route's times cannot go back, but this one is %1 ms before the last")
                            .arg(roundedNumber(stroke[index - 1].time - time)),
                        Text::tr("point %1").arg(index + 1));
        // Two points at one time are a jump.
        route.push_back({route.empty() ? 0 : std::max(time, route.back().t + keyTick), position.x, position.y});
    }
    if (stroke.size() > 1 && !hasTiming(stroke))
        throw Error(Text::tr("a route needs a time for each point; give it the columns t, x and y"));
    return route;
}

} // namespace

std::vector<Key> readTargetRoute(const QString& path, Warnings& warnings) {
    const QByteArray bytes = readFile(path);
    std::vector<Key> route;
    namingFile(path, warnings, [&](Warnings& found) {
        const std::vector<ListedTrack> tracks = readPointTracks(toUtf8(bytes), found);
        if (tracks.size() != 1)
            throw Error(Text::tr("a route is one list of points, but there are %1").arg(tracks.size()));
        route = routeAlong(tracks.front().stroke);
    });
    return route;
}

} // namespace arcsketch
