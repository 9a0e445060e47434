// Any bytes are either refused as an atlas, or give frames, and tags that pick among them or are refused.

#include "core/sprites/atlas_tags.h"
#include "tests/fuzz/require.h"

using namespace arcsketch;
using fuzz::require;

namespace {

void requireSound(const Atlas& atlas, const QString& tag) {
    try {
        const std::vector<std::size_t> indices = framesOfTag(atlas, tag);
        require(!indices.empty() && indices.size() <= 2 * atlas.frames.size(), "a tag plays once, or there and back");
        for (const std::size_t index : indices) {
            require(index < atlas.frames.size() && !atlas.frames[index].empty(), "a tag picks frames that exist");
            for (const AtlasRegion& region : atlas.frames[index]) {
                require(region.page < atlas.pages.size(), "a region lies on a page");
                require(!region.inSheet.isEmpty() && !region.size.isEmpty(), "a region has a size");
                require(QRect({}, region.size).contains(region.offset), "a region shows in its frame");
            }
        }
    } catch (const Error& refusal) {
        require(!tag.isEmpty() && !refusal.cause().isEmpty(), "only a tag is refused, with a cause");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        const Atlas atlas = parseAtlas(QByteArray(data, static_cast<qsizetype>(size)), "a.json");
        for (const QString& tag : tagNames(atlas) + QStringList{QString()})
            requireSound(atlas, tag);
    } catch (const Error& refusal) {
        require(refusal.file() == "a.json" && !refusal.cause().isEmpty(), "a refusal has a file and a cause");
    }
    return 0;
}
