#include "core/sprites/sprite_cache.h"

#include "core/sprites/builtins.h"
#include "core/sprites/decode.h"
#include "core/sprites/images.h"

#include <QDateTime>
#include <QFileInfo>

namespace arcsketch {

namespace {

constexpr std::size_t entryBytes = 64 << 10; // at least, so that small and failed ones do not pile up either

struct FileState {
    explicit FileState(const QString& file) : path(file) {
        const QFileInfo info(file);
        size = info.exists() ? info.size() : -1;
        modified = info.lastModified().toMSecsSinceEpoch();
        statusChanged = info.metadataChangeTime().toMSecsSinceEpoch();
    }
    bool operator==(const FileState&) const = default;

    QString path;
    qint64 size;
    qint64 modified;
    qint64 statusChanged; ///< catches a copy that keeps its date, and new permissions
};

bool decodesAlike(const Sprite& a, const Sprite& b) {
    const auto decoded = [](const Sprite& s) {
        return std::tie(s.source, s.columns, s.rows, s.margin, s.spacing, s.tag, s.frameCount);
    };
    return decoded(a) == decoded(b);
}

std::shared_ptr<const Frames> firstOf(std::shared_ptr<const Frames> frames, int count) {
    if (count <= 0 || count >= std::ssize(*frames))
        return frames;
    return std::make_shared<const Frames>(frames->begin(), frames->begin() + count);
}

} // namespace

struct SpriteCache::Entry {
    Sprite sprite;
    std::vector<FileState> files;
    std::shared_ptr<const Frames> frames;
    SourceNotes notes;
    std::exception_ptr failure;
    std::size_t bytes = entryBytes;

    bool inUse() const { return frames.use_count() > 1; }
};

SpriteCache::SpriteCache(std::size_t spareBytes) : spareBytes_(spareBytes) {}

SpriteCache::~SpriteCache() = default;

SpriteArt SpriteCache::load(const Sprite& sprite) {
    SpriteArt art;
    SourceNotes notes;
    try {
        if (isBuiltin(sprite.source))
            return artOf(sprite, firstOf(builtinFrames(sprite.source), sprite.frameCount));
        const Entry& entry = entryFor(sprite);
        notes = entry.notes;
        if (entry.failure)
            std::rethrow_exception(entry.failure);
        art = artOf(sprite, entry.frames);
    } catch (const Error& error) {
        art = placeholderArt(sprite.name, error);
    }
    art.notes = std::move(notes);
    return art;
}

SpriteSet SpriteCache::load(std::span<const Sprite> sprites) {
    SpriteSet set;
    for (const Sprite& sprite : sprites)
        set.add(load(sprite));
    return set;
}

bool SpriteCache::refresh() {
    const auto changed = [](const FileState& file) { return file != FileState(file.path); };
    return std::erase_if(entries_, [&](const Entry& entry) { return std::ranges::any_of(entry.files, changed); }) > 0;
}

const SpriteCache::Entry& SpriteCache::entryFor(const Sprite& sprite) {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& e) { return decodesAlike(e.sprite, sprite); });
    if (found != entries_.end()) {
        std::rotate(found, found + 1, entries_.end());
        return entries_.back();
    }
    dropSpares();
    std::size_t bytesInUse = 0;
    for (const Entry& entry : entries_)
        bytesInUse += entry.inUse() ? entry.bytes : 0;
    requireRoomForSprite(bytesInUse, sprite.source);

    Entry entry{.sprite = sprite};
    try {
        entry.frames = std::make_shared<const Frames>(decode(entry));
        entry.bytes += bytesOf(*entry.frames);
    } catch (const Error&) {
        entry.failure = std::current_exception();
    }
    return entries_.emplace_back(std::move(entry));
}

Frames SpriteCache::decode(Entry& entry) const {
    const Sprite uncut{.source = entry.sprite.source, .tag = entry.sprite.tag};
    const auto whole = std::ranges::find_if(entries_, [&](const Entry& e) { return decodesAlike(e.sprite, uncut); });
    if (whole == entries_.end() || !whole->frames || !whole->notes.isStillImage)
        return decodeFrames(entry.sprite, [&](const QString& path) { entry.files.emplace_back(path); }, &entry.notes);
    entry.files = whole->files;
    entry.notes = whole->notes;
    return cutFrames(entry.sprite, whole->frames->front().image, entry.notes.warnings);
}

void SpriteCache::dropSpares() {
    std::size_t spare = 0;
    for (auto entry = entries_.end(); entry != entries_.begin();) {
        if ((--entry)->inUse())
            continue;
        if (spare + entry->bytes <= spareBytes_)
            spare += entry->bytes;
        else
            entry = entries_.erase(entry);
    }
}

} // namespace arcsketch
