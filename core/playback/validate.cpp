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
const char* faultIn(const Item& /*item*/) {
    return nullptr;
}

const char* faultIn(const BakedSpawn& spawn) {
    if (!(spawn.rate >= 0.01 && spawn.rate <= 100))
        return "rate must lie between 0.01 and 100";
    if (spawn.reach < 0)
        return "reach must be 0 or more";
    if (spawn.size < 0)
        return "size must be 0 or more";
    if (std::min({spawn.r, spawn.g, spawn.b}) < 0 || std::max({spawn.r, spawn.g, spawn.b}) > 1)
        return "r, g and b must lie between 0 and 1";
    if (spawn.aimLag < 0 || spawn.aimLag > spawn.t + 0.001)
        return "aimLag must lie between 0 and its time";
    if (spawn.until < 0 && spawn.until != -1)
        return "until must be 0 or more, or -1 for never";
    if (spawn.aim != SpawnAim::Actor && (spawn.mirror || spawn.until >= 0))
        return "only an actor takes mirror and until";
    if (spawn.aim == SpawnAim::Actor && spawn.attach)
        return "an actor cannot be attached";
    return nullptr;
}

const char* faultIn(const Height& height) {
    return std::abs(height.pitch) > 90 ? "pitch must lie between -90 and 90" : nullptr;
}

const char* faultIn(const Trail& trail) {
    const auto& [r, g, b, a] = trail.color;
    const auto& [endR, endG, endB, endA] = trail.endColor;
    const auto [least, most] = std::minmax({r, g, b, a, endR, endG, endB, endA, trail.core});
    if (!usable(trail))
        return notUsable;
    if (trail.length < 1 || trail.length > Trail::longest)
        return "length must lie between 1 and 60000";
    if (least < 0 || most > 1)
        return "its colours and core must lie between 0 and 1";
    if (std::min({trail.width, trail.endWidth, trail.jag, trail.weave, trail.moteSpacing, trail.moteSize}) < 0)
        return "its widths, jag, weave, moteSpacing and moteSize must be 0 or more";
    if (trail.jagTime < 1)
        return "jagTime must be 1 or more";
    if (trail.weaveLength < shortestGap)
        return "weaveLength must be more than 0";
    return trail.strands < 1 || trail.strands > Trail::mostStrands ? "strands must lie between 1 and 8" : nullptr;
}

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
        else
            cause = faultIn(items[i]);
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
    validateList(clip, "heights", clip.heights, shortestGap);
    validateList(clip, "events", clip.events, 0);
    validateList(clip, "spawns", clip.spawns, 0);
    require(clip.keys.front().t == 0 && clip.keys.back().t == clip.duration,
            "its keys must run from 0 to its duration");
    require(clip.life >= 0 || !(clip.seeks || clip.leavesStage),
            "life cannot be endless for a clip that seeks or leaves the stage");
    require(!clip.leavesStage || clip.seeks || clip.after == After::Continue || clip.after == After::Chain,
            "leavesStage needs a clip that seeks, or whose after is continue or chain");
    require(clip.turnRate >= 0, "turnRate must be 0 or more");
    require(clip.seekStart >= 0, "seekStart must be 0 or more");
    require(clip.seekEnd >= 0 || clip.seekEnd == -1, "seekEnd must be 0 or more, or -1 for never");
    require(clip.hitRadius >= 0 || clip.hitRadius == usualRadius, "hitRadius must be 0 or more, or -1 for the usual");
    require(clip.hitFrom >= 0, "hitFrom must be 0 or more");
    if (const char* cause = clip.trail ? faultIn(*clip.trail) : nullptr)
        throw BadExport(namedPlace("clip", clip.name) + ", trail", cause);
    for (const BakedDatum& datum : clip.data)
        require(std::isfinite(datum.number), "a number in its data is not finite");
}

void validateSettings(const Export& content) {
    const auto require = [](bool holds, const char* cause) {
        if (!holds)
            throw BadExport({}, cause);
    };
    require(usable(content), notUsable);
    require(content.stage.x >= 0 && content.stage.y >= 0, "stageWidth and stageHeight must be 0 or more");
    require(content.targetRadius >= 0, "targetRadius must be 0 or more");
    require(content.scale > 0, "scale must be more than 0");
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
