#include "core/sprites/atlas.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/json.h"
#include "core/sprites/atlas_layers.h"
#include "core/sprites/atlas_names.h"
#include "core/sprites/image_limits.h"

#include <algorithm>
#include <cmath>

namespace arcsketch {

namespace {

JsonValue member(JsonValue object, const char* name) {
    if (const std::optional<JsonValue> found = object.find(name))
        return *found;
    throw Error(Text::tr("\"%1\" is missing, which an Aseprite export has").arg(name), object.place());
}

QString textIn(JsonValue object, const char* name) {
    const std::optional<JsonValue> value = object.find(name);
    return value ? value->text() : QString();
}

double numberIn(JsonValue object, const char* name, double least, double most) {
    const JsonValue value = member(object, name);
    if (value.is(JsonType::Number) && value.number() >= least && value.number() <= most)
        return value.number();
    const QString cause = Text::tr("\"%1\" must be a number from %2 to %3, not %4");
    throw Error(cause.arg(name).arg(qint64(least)).arg(qint64(most)).arg(value.describe()), value.place());
}

/// For what the frames can do without: -1 unless it is a whole number within the limits.
int countIn(JsonValue object, const char* name) {
    const std::optional<JsonValue> value = object.find(name);
    const double number = value && value->is(JsonType::Number) ? value->number() : -1;
    return number >= 0 && number <= limits::coordinate && number == std::floor(number) ? int(number) : -1;
}

bool isRotated(JsonValue entry) {
    const std::optional<JsonValue> value = entry.find("rotated");
    if (value && value->is(JsonType::Text))
        throw Error(Text::tr("\"rotated\" must be true or false, not %1").arg(value->describe()), value->place());
    return value && (value->flag() || value->number() != 0);
}

QPoint cornerOf(JsonValue box) {
    return {qRound(numberIn(box, "x", 0, limits::coordinate)), qRound(numberIn(box, "y", 0, limits::coordinate))};
}

QSize sizeOf(JsonValue box) {
    return {qRound(numberIn(box, "w", 1, limits::coordinate)), qRound(numberIn(box, "h", 1, limits::coordinate))};
}

/// Aseprite's inner padding is not recorded, but makes the rectangle larger than the art by as much on every side.
int innerPadding(QSize rectangle, JsonValue kept) {
    const QSize art(countIn(kept, "w"), countIn(kept, "h"));
    const QSize excess = rectangle - art;
    const bool even = excess.width() == excess.height() && excess.width() % 2 == 0;
    return !art.isEmpty() && even ? std::max(excess.width() / 2, 0) : 0;
}

AtlasRegion regionOf(JsonValue entry, std::size_t page) {
    const JsonValue box = member(entry, "frame");
    AtlasRegion region{.name = entry.key().isEmpty() ? textIn(entry, "filename") : entry.key(),
                       .page = page,
                       .rotated = isRotated(entry),
                       .size = sizeOf(box)};
    region.inSheet = {cornerOf(box), region.rotated ? region.size.transposed() : region.size};
    if (const std::optional<JsonValue> kept = entry.find("spriteSourceSize")) {
        const int padding = innerPadding(region.size, *kept);
        region.inSheet.adjust(padding, padding, -padding, -padding);
        region.size -= QSize(padding, padding) * 2;
        region.offset = cornerOf(*kept);
    }
    if (const std::optional<JsonValue> untrimmed = entry.find("sourceSize"))
        region.size = sizeOf(*untrimmed);
    if (entry.find("duration"))
        region.time = numberIn(entry, "duration", 0, limits::duration);
    return region;
}

/// Aseprite's Split Grid gives each frame a cell's size, but an offset in the whole canvas.
void placeInCells(std::vector<AtlasRegion>& regions) {
    const auto inFirstCell = [](const AtlasRegion& region) { return QRect({}, region.size).contains(region.offset); };
    if (std::ranges::all_of(regions, inFirstCell))
        return;
    for (AtlasRegion& region : regions) {
        const auto [width, height] = region.size;
        const QSize art = region.rotated ? region.inSheet.size().transposed() : region.inSheet.size();
        region.cell = {region.offset.x() / width, region.offset.y() / height};
        // The grid need not start at the canvas's corner.
        region.offset = {std::min(region.offset.x() % width, std::max(width - art.width(), 0)),
                         std::min(region.offset.y() % height, std::max(height - art.height(), 0))};
    }
}

AtlasPage pageOf(JsonValue description) {
    const std::optional<JsonValue> size = description.find("size");
    return {textIn(description, "image"), size ? QSize(countIn(*size, "w"), countIn(*size, "h")) : QSize()};
}

/// The items of a list that need not be there.
std::vector<JsonValue> itemsIn(JsonValue object, const char* name) {
    std::vector<JsonValue> items;
    if (const std::optional<JsonValue> list = object.find(name)) {
        if (list->size() > mostFrames)
            throw ImageLimitError(Text::tr("\"%1\" is past the limit of %2 items").arg(name).arg(mostFrames));
        for (const JsonValue item : *list)
            items.push_back(item);
    }
    return items;
}

void addPage(Atlas& atlas, std::vector<AtlasRegion>& regions, JsonValue frames, JsonValue description) {
    requireFrameCount(std::ssize(regions) + qint64(frames.size()), {});
    for (const JsonValue entry : frames)
        regions.push_back(regionOf(entry, atlas.pages.size()));
    atlas.pages.push_back(pageOf(description));
}

Atlas atlasOf(JsonValue root) {
    const JsonValue meta = root.find("meta").value_or(root);
    Atlas atlas;
    std::vector<AtlasRegion> regions;
    Listing listing = Listing::Packed;
    if (root.find("textures") && !root.find("frames")) {
        for (const JsonValue texture : itemsIn(root, "textures"))
            addPage(atlas, regions, member(texture, "frames"), texture);
    } else {
        const JsonValue frames = member(root, "frames");
        listing = frames.is(JsonType::Object) ? Listing::Hash : Listing::Array;
        addPage(atlas, regions, frames, meta);
    }
    if (regions.empty())
        throw Error(Text::tr("there are no frames"), root.find("frames").value_or(root).place());
    placeInCells(regions);
    putInPlayingOrder(regions, listing);

    std::vector<AtlasLayer> layers;
    for (const JsonValue layer : itemsIn(meta, "layers"))
        layers.push_back({textIn(layer, "name"), textIn(layer, "blendMode")});
    atlas.frames = joinLayers(regions, layers, atlas.warnings);
    for (const JsonValue tag : itemsIn(meta, "frameTags"))
        atlas.tags.push_back({textIn(tag, "name"), countIn(tag, "from"), countIn(tag, "to"), textIn(tag, "direction")});
    return atlas;
}

} // namespace

Atlas parseAtlas(const QByteArray& json, const QString& file) {
    try {
        Atlas atlas = atlasOf(JsonDocument(json).root());
        for (QString& warning : atlas.warnings)
            warning = Error(warning, {}, file).message();
        return atlas;
    } catch (const ImageLimitError& error) {
        throw ImageLimitError(error.cause(), error.place(), file);
    } catch (const Error& error) {
        throw error.inFile(file);
    }
}

bool isAtlas(const QString& path) {
    try {
        const JsonDocument document(readFile(path));
        const std::vector<JsonValue> textures = itemsIn(document.root(), "textures");
        return document.root().find("frames") || (!textures.empty() && textures.front().find("frames"));
    } catch (const Error&) {
        return false;
    }
}

} // namespace arcsketch
