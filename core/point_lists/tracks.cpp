#include "core/point_lists/tracks.h"

#include "core/base/messages.h"
#include "core/base/text.h"

#include <QHash>

#include <span>

namespace arcsketch {

namespace {

std::vector<ListedTrack> splitById(const std::vector<ListedPoint>& points) {
    std::vector<ListedTrack> tracks;
    QHash<QString, std::size_t> indexes;
    for (const ListedPoint& listed : points) {
        if (!indexes.contains(listed.id)) {
            indexes[listed.id] = tracks.size();
            tracks.push_back({listed.id});
        }
        tracks[indexes[listed.id]].stroke.push_back(listed.point);
    }
    return tracks;
}

std::vector<ListedTrack> splitIntoBlocks(const std::vector<ListedPoint>& points, Warnings& warnings) {
    const bool isTimed = std::ranges::any_of(points, [](const ListedPoint& it) { return it.point.time != 0; });
    const bool isDoubleSpaced =
        2 * std::ranges::count(points, Divider::EmptyRow, &ListedPoint::divider) >= std::ssize(points);
    std::vector<ListedTrack> tracks{{{}, {points.front().point}}};
    const ListedPoint* doubt = nullptr;
    for (const ListedPoint& listed : std::span(points).subspan(1)) {
        const Stroke& before = tracks.back().stroke;
        const Divider divider = isDoubleSpaced && listed.divider == Divider::EmptyRow ? Divider::None : listed.divider;
        const bool goesBack = listed.point.time < before.back().time;
        const bool startsAgain = goesBack && listed.point.time <= before.front().time && before.size() > 2;
        if (isTimed ? goesBack && divider != Divider::None : divider == Divider::Title)
            tracks.emplace_back();
        else if (!doubt && (startsAgain || divider >= (isTimed ? Divider::Title : Divider::EmptyRow)))
            doubt = &listed;
        tracks.back().stroke.push_back(listed.point);
    }
    if (doubt)
        warnings << Error(Text::tr("a new track may start here, but the points were joined; to part them, give each "
                                   "point the \"id\" of its track"),
                          doubt->line > 0 ? placeOfLine(doubt->line)
                                          : Text::tr("point %1").arg(doubt - points.data() + 1))
                        .message();
    return tracks;
}

} // namespace

std::vector<ListedTrack> splitIntoTracks(const std::vector<ListedPoint>& points, Warnings& warnings) {
    std::vector<ListedTrack> tracks = splitById(points);
    const bool idsCountPoints = 2 * tracks.size() > points.size();
    return tracks.size() == 1 || idsCountPoints ? splitIntoBlocks(points, warnings) : tracks;
}

} // namespace arcsketch
