#include "validate.h"

#include "export_fields.h"

#include <algorithm>

namespace arcsketch {
namespace {

/// Whether a record's own numbers are finite, and small enough that nothing overflows in playback.
template <class Record>
bool usable(const Record& record) {
    constexpr double largest = 1e15;
    bool all = true;
    forEachField(record, [&]<class Member>(const auto&, const Member& member) {
        if constexpr (std::is_same_v<Member, double>)
            all = all && std::abs(member) <= largest;
    });
    return all;
}

constexpr double shortestGap = 1e-9; // ms; anything less could not be divided by
constexpr const char* notUsable = "a number is too large or not finite";

template <class Item>
void validateList(const BakedClip& clip, const char* name, const std::vector<Item>& items, double leastGap) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        const char* cause = nullptr;
        if (!usable(items[i]))
            cause = notUsable;
        else if (!(items[i].t >= 0 && items[i].t <= clip.duration))
            cause = "its time must lie between 0 and the clip's duration";
        else if (i > 0 && items[i].t - items[i - 1].t < leastGap)
            cause = "its time must follow that of the one before";
        if (cause)
            throw BadExport(namedPlace("clip", clip.name) + ", " + name + "[" + std::to_string(i) + "]", cause);
    }
}

} // namespace

std::string namedPlace(const char* kind, const std::string& name) {
    return std::string(kind) + " \"" + name + "\"";
}

void validate(const BakedClip& clip) {
    const auto require = [&](bool holds, const char* cause) {
        if (!holds)
            throw BadExport(namedPlace("clip", clip.name), cause);
    };
    require(usable(clip), notUsable);
    require(clip.life >= 0 || clip.life == endlessLife, "life must be 0 or more, or -1 for endless");
    require(clip.loopStart >= 0 && clip.loopStart <= clip.duration, "loopStart must lie between 0 and the duration");
    require(!clip.keys.empty(), "it has no keys");
    require(!clip.looks.empty(), "it has no looks");
    validateList(clip, "keys", clip.keys, shortestGap);
    validateList(clip, "looks", clip.looks, shortestGap);
    validateList(clip, "events", clip.events, 0);
    validateList(clip, "spawns", clip.spawns, 0);
    require(clip.keys.front().t == 0 && clip.keys.back().t == clip.duration,
            "its keys must run from 0 to its duration");
}

void validate(const BakedSprite& sprite) {
    const auto require = [&](bool holds, const char* cause) {
        if (!holds)
            throw BadExport(namedPlace("sprite", sprite.name), cause);
    };
    require(usable(sprite), notUsable);
    for (const SpriteFrame& frame : sprite.frames) {
        require(usable(frame), notUsable);
        require(frame.time >= 0 && std::min({frame.x, frame.y, frame.w, frame.h}) >= 0,
                "a frame has a negative number");
    }
}

} // namespace arcsketch
