#pragma once

#include "core/edits/lane_edits.h"

#include <QStringList>

#include <set>

namespace arcsketch {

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
