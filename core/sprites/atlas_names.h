#pragma once

#include "core/sprites/atlas.h"

// What the names of an atlas's frames tell.
namespace arcsketch {

/// The parts of a name in Aseprite's default form, "title (layer) #tag 3.aseprite". Those that it lacks are empty.
struct AsepriteName {
    explicit AsepriteName(const QString& name);

    QString title;
    QString layer;
    QString tag;
    QString number;
};

/// How a file lists its frames.
enum class Listing {
    Hash,
    Array,
    Packed, ///< in whichever order they were packed
};

/// Orders numbered frames by number, where the file's order is an accident of packing or of sorting names as text.
void putInPlayingOrder(std::vector<AtlasRegion>& regions, Listing listing);

} // namespace arcsketch
