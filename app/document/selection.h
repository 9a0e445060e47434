#pragma once

#include <QStringList>

#include <set>

namespace arcsketch {

/// The rows of the timeline, each a list inside a clip.
enum class Lane { Progress, Steps, Size, Alpha, Tint, Rotation, Events, Spawns };

/// A key, step, event or spawn of the selected clip.
struct Item {
    Lane lane = Lane::Progress;
    std::size_t index = 0;

    bool operator==(const Item&) const = default;
};

struct Selection {
    QString clip;       ///< the one that is shown, played and edited
    QStringList others; ///< selected along with it, to be copied or combined
    QString sprite;     ///< shown in the inspector in place of the clip
    std::set<std::size_t> nodes;
    std::optional<Item> item;

    QStringList allClips() const { return clip.isEmpty() ? others : QStringList{clip} + others; }
    bool operator==(const Selection&) const = default;
};

} // namespace arcsketch
