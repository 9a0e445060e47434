#pragma once

#include "core/model/project.h"
#include "core/sprites/sprite_art.h"

#include <span>

namespace arcsketch {

/// Decodes each sprite's files once. Changing a sprite's name, style or times decodes nothing again.
/// For one thread; what it hands out may go to any.
class SpriteCache {
public:
    /// Frames that nobody holds are dropped, oldest first, once they take more than `spareBytes`.
    explicit SpriteCache(std::size_t spareBytes = std::size_t{128} << 20);
    ~SpriteCache();

    /// Never throws: a missing or broken image gives a placeholder, with its `problem`.
    SpriteArt load(const Sprite& sprite);
    SpriteSet load(std::span<const Sprite> sprites);

    /// Forgets the sprites whose files have changed, appeared or gone, and says whether there were any: if so, `load`
    /// again. It reads only sizes and dates, so it can be polled.
    bool refresh();

private:
    struct Entry;
    const Entry& entryFor(const Sprite& sprite);
    /// A sheet that is here whole is cut without being read again.
    Frames decode(Entry& entry) const;
    void dropSpares();

    std::size_t spareBytes_;
    std::vector<Entry> entries_; ///< the most recently used last
};

} // namespace arcsketch
