#pragma once

#include "playable.h"
#include "validate.h"

#include <string_view>

namespace arcsketch {

class DrawSampler;
class World;
struct WorldOptions;

/// An export, checked and ready to play. It never changes; copies are cheap and share everything, across threads too.
class Library {
public:
    static constexpr int deepestSpawn = 16;

    Library();
    /// Throws BadExport for a malformed clip, a name used twice, a spawn of a missing clip, and spawns that come round
    /// to their own clip or nest too deep. The work done for clips that `previous` shares is not done again.
    explicit Library(Export content, const Library& previous = {});

    const Export& content() const;
    /// Null where there is none of that name.
    const BakedClip* clip(std::string_view name) const;
    const BakedSprite* sprite(std::string_view name) const;
    /// Throws std::out_of_range where there is none of that name.
    const Playable& playable(std::string_view name) const;

    /// An empty world that launches these clips. Include world.h to use it.
    World world() const;
    World world(const WorldOptions& options) const;

private:
    friend class LiveBody;
    /// For one of its clips. It is made when first asked for, as only a World has use for it.
    const DrawSampler& drawSampler(std::string_view name) const;

    struct Data;
    std::shared_ptr<const Data> data_;
};

} // namespace arcsketch
