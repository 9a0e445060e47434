#pragma once

#include "baked.h"

#include <array>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>

// Every field of an export, in the order in which it is written. The reader, the JSON and Lua writers, scaling and the
// check for finite numbers all follow these tables, and a test holds export.schema.json to them.
namespace arcsketch {

/// A key of the export, and the member that holds it: `path` is a pointer to a member, or a chain of them. The member
/// is a double, an int, a bool, a string, an enumeration, an optional record or a list of records. Its initialiser is
/// the field's default.
template <auto... path>
struct ExportField {
    const char* key;
    bool scaled = false; ///< a length or a speed, which the export's `scale` multiplies
    /// May be missing, and is written only where it differs from its default. Every field after version 1 is.
    bool optional = false;
    bool exact = false;                        ///< written with all its digits
    bool startsLine = false;                   ///< in JSON and Lua
    std::span<const std::string_view> choices; ///< the names of its values from 0, if it is written as one of them

    /// The member of `record`, by a fold of `.*` over the path.
    static constexpr auto& in(auto& record) { return (record.*....*path); }
};

inline constexpr std::array<std::string_view, 5> afterNames{"stop", "continue", "loop", "chain", "pingpong"};
inline constexpr std::array<std::string_view, 4> fitNames{"scale", "stretch", "turn", "move"};
inline constexpr std::array<std::string_view, 2> keepNames{"duration", "speed"};
inline constexpr std::array<std::string_view, 2> facingNames{"fixed", "travel"};
inline constexpr std::array<std::string_view, 6> spawnAimNames{"drawn", "target", "heading", "root", "once", "actor"};
inline constexpr std::array<std::string_view, 2> spawnOriginNames{"parent", "target"};
inline constexpr std::array<std::string_view, 3> datumTypeNames{"number", "text", "flag"};
inline constexpr std::array<std::string_view, 4> spritePlayNames{"loop", "once", "order", "random"};

/// A tuple of ExportField, for each kind of record.
template <class Record>
constexpr std::nullptr_t exportFields{};

template <>
inline constexpr auto exportFields<Key> = std::tuple{
    ExportField<&Key::t>{.key = "t"},
    ExportField<&Key::x>{.key = "x", .scaled = true},
    ExportField<&Key::y>{.key = "y", .scaled = true},
    ExportField<&Key::angle>{.key = "angle"},
};

template <>
inline constexpr auto exportFields<Look> = std::tuple{
    ExportField<&Look::t>{.key = "t"},         // ms
    ExportField<&Look::size>{.key = "size"},   // a factor
    ExportField<&Look::alpha>{.key = "alpha"}, // 0 to 1
    ExportField<&Look::r>{.key = "r"},         // the tint: red,
    ExportField<&Look::g>{.key = "g"},         // green
    ExportField<&Look::b>{.key = "b"},         // and blue, each 0 to 1
};

template <>
inline constexpr auto exportFields<Height> = std::tuple{
    ExportField<&Height::t>{.key = "t"},
    ExportField<&Height::z>{.key = "z", .scaled = true},
    ExportField<&Height::pitch>{.key = "pitch", .optional = true},
    ExportField<&Height::rotation>{.key = "rotation", .optional = true},
};

template <>
inline constexpr auto exportFields<Trail> = std::tuple{
    ExportField<&Trail::length>{.key = "length"},
    ExportField<&Trail::width>{.key = "width", .scaled = true},
    ExportField<&Trail::endWidth>{.key = "endWidth", .scaled = true},
    ExportField<&Trail::color, &Rgba::r>{.key = "r", .startsLine = true},
    ExportField<&Trail::color, &Rgba::g>{.key = "g"},
    ExportField<&Trail::color, &Rgba::b>{.key = "b"},
    ExportField<&Trail::color, &Rgba::a>{.key = "a"},
    ExportField<&Trail::endColor, &Rgba::r>{.key = "endR"},
    ExportField<&Trail::endColor, &Rgba::g>{.key = "endG"},
    ExportField<&Trail::endColor, &Rgba::b>{.key = "endB"},
    ExportField<&Trail::endColor, &Rgba::a>{.key = "endA"},
    ExportField<&Trail::additive>{.key = "additive", .startsLine = true},
    ExportField<&Trail::head>{.key = "head"},
    ExportField<&Trail::beam>{.key = "beam", .optional = true},
    ExportField<&Trail::jag>{.key = "jag", .scaled = true, .optional = true},
    ExportField<&Trail::jagTime>{.key = "jagTime", .optional = true},
    ExportField<&Trail::hits>{.key = "hits", .optional = true},
    ExportField<&Trail::core>{.key = "core", .optional = true},
    ExportField<&Trail::strands>{.key = "strands", .optional = true},
    ExportField<&Trail::weave>{.key = "weave", .scaled = true, .optional = true},
    ExportField<&Trail::weaveLength>{.key = "weaveLength", .scaled = true, .optional = true},
    ExportField<&Trail::flow>{.key = "flow", .scaled = true, .optional = true},
    ExportField<&Trail::moteSpacing>{.key = "moteSpacing", .scaled = true, .optional = true},
    ExportField<&Trail::moteSize>{.key = "moteSize", .optional = true},
};

template <>
inline constexpr auto exportFields<BakedEvent> = std::tuple{
    ExportField<&BakedEvent::t>{.key = "t"},
    ExportField<&BakedEvent::name>{.key = "name"},
};

template <>
inline constexpr auto exportFields<BakedSpawn> = std::tuple{
    ExportField<&BakedSpawn::t>{.key = "t"},
    ExportField<&BakedSpawn::clip>{.key = "clip"},
    ExportField<&BakedSpawn::aim>{.key = "aim", .choices = spawnAimNames},
    ExportField<&BakedSpawn::turn>{.key = "turn"},
    ExportField<&BakedSpawn::bend>{.key = "bend"},
    ExportField<&BakedSpawn::offset, &Vec2::x>{.key = "x", .scaled = true},
    ExportField<&BakedSpawn::offset, &Vec2::y>{.key = "y", .scaled = true},
    ExportField<&BakedSpawn::attach>{.key = "attach"},
    ExportField<&BakedSpawn::rate>{.key = "rate", .optional = true},
    ExportField<&BakedSpawn::reach>{.key = "reach", .optional = true},
    ExportField<&BakedSpawn::size>{.key = "size", .optional = true},
    ExportField<&BakedSpawn::r>{.key = "r", .optional = true},
    ExportField<&BakedSpawn::g>{.key = "g", .optional = true},
    ExportField<&BakedSpawn::b>{.key = "b", .optional = true},
    ExportField<&BakedSpawn::inherit>{.key = "inherit", .optional = true},
    ExportField<&BakedSpawn::origin>{.key = "origin", .optional = true, .choices = spawnOriginNames},
    ExportField<&BakedSpawn::turnWith>{.key = "turnWith", .optional = true},
    ExportField<&BakedSpawn::out>{.key = "out", .scaled = true, .optional = true},
    ExportField<&BakedSpawn::alongAim>{.key = "alongAim", .optional = true},
    ExportField<&BakedSpawn::aimLag>{.key = "aimLag", .optional = true},
    ExportField<&BakedSpawn::mirror>{.key = "mirror", .optional = true},
    ExportField<&BakedSpawn::until>{.key = "until", .optional = true},
};

template <>
inline constexpr auto exportFields<BakedDatum> = std::tuple{
    ExportField<&BakedDatum::name>{.key = "name"},
    ExportField<&BakedDatum::type>{.key = "type", .choices = datumTypeNames},
    ExportField<&BakedDatum::number>{.key = "number", .optional = true, .exact = true},
    ExportField<&BakedDatum::text>{.key = "text", .optional = true},
};

template <>
inline constexpr auto exportFields<BakedClip> = std::tuple{
    ExportField<&BakedClip::name>{.key = "name", .startsLine = true},
    ExportField<&BakedClip::sprite>{.key = "sprite"},
    ExportField<&BakedClip::visible>{.key = "visible"},
    ExportField<&BakedClip::duration>{.key = "duration", .startsLine = true},
    ExportField<&BakedClip::after>{.key = "after", .choices = afterNames},
    ExportField<&BakedClip::loopStart>{.key = "loopStart"},
    ExportField<&BakedClip::life>{.key = "life"},
    ExportField<&BakedClip::exitVelocity, &Vec2::x>{.key = "exitVx", .scaled = true},
    ExportField<&BakedClip::exitVelocity, &Vec2::y>{.key = "exitVy", .scaled = true},
    ExportField<&BakedClip::from, &Vec2::x>{.key = "fromX", .scaled = true, .startsLine = true},
    ExportField<&BakedClip::from, &Vec2::y>{.key = "fromY", .scaled = true},
    ExportField<&BakedClip::to, &Vec2::x>{.key = "toX", .scaled = true},
    ExportField<&BakedClip::to, &Vec2::y>{.key = "toY", .scaled = true},
    ExportField<&BakedClip::fit>{.key = "fit", .startsLine = true, .choices = fitNames},
    ExportField<&BakedClip::keep>{.key = "keep", .choices = keepNames},
    ExportField<&BakedClip::upright>{.key = "upright"},
    ExportField<&BakedClip::homing>{.key = "homing"},
    ExportField<&BakedClip::facesTravel>{.key = "facing", .choices = facingNames},
    ExportField<&BakedClip::leavesStage>{.key = "leavesStage", .optional = true},
    ExportField<&BakedClip::seeks>{.key = "seeks", .optional = true},
    ExportField<&BakedClip::turnRate>{.key = "turnRate", .optional = true},
    ExportField<&BakedClip::seekStart>{.key = "seekStart", .optional = true},
    ExportField<&BakedClip::seekEnd>{.key = "seekEnd", .optional = true},
    ExportField<&BakedClip::hitRadius>{.key = "hitRadius", .scaled = true, .optional = true},
    ExportField<&BakedClip::hitFrom>{.key = "hitFrom", .optional = true},
    ExportField<&BakedClip::onHit>{.key = "onHit", .optional = true},
    ExportField<&BakedClip::shadow>{.key = "shadow", .optional = true},
    ExportField<&BakedClip::trail>{.key = "trail", .optional = true, .startsLine = true},
    ExportField<&BakedClip::data>{.key = "data", .optional = true, .startsLine = true},
    ExportField<&BakedClip::keys>{.key = "keys", .startsLine = true},
    ExportField<&BakedClip::heights>{.key = "heights", .optional = true, .startsLine = true},
    ExportField<&BakedClip::looks>{.key = "looks", .startsLine = true},
    ExportField<&BakedClip::events>{.key = "events", .startsLine = true},
    ExportField<&BakedClip::spawns>{.key = "spawns", .startsLine = true},
};

template <>
inline constexpr auto exportFields<SpriteFrame> = std::tuple{
    ExportField<&SpriteFrame::x>{.key = "x"},       ExportField<&SpriteFrame::y>{.key = "y"},
    ExportField<&SpriteFrame::w>{.key = "w"},       ExportField<&SpriteFrame::h>{.key = "h"},
    ExportField<&SpriteFrame::time>{.key = "time"},
};

template <>
inline constexpr auto exportFields<BakedSprite> = std::tuple{
    ExportField<&BakedSprite::name>{.key = "name", .startsLine = true},
    ExportField<&BakedSprite::image>{.key = "image"},
    ExportField<&BakedSprite::style, &SpriteStyle::play>{.key = "play", .choices = spritePlayNames},
    ExportField<&BakedSprite::style, &SpriteStyle::additive>{.key = "additive", .startsLine = true},
    ExportField<&BakedSprite::style, &SpriteStyle::crisp>{.key = "crisp"},
    ExportField<&BakedSprite::style, &SpriteStyle::flip>{.key = "flip"},
    ExportField<&BakedSprite::style, &SpriteStyle::forward>{.key = "forward"},
    ExportField<&BakedSprite::style, &SpriteStyle::pivot, &Vec2::x>{.key = "pivotX"},
    ExportField<&BakedSprite::style, &SpriteStyle::pivot, &Vec2::y>{.key = "pivotY"},
    ExportField<&BakedSprite::frames>{.key = "frames", .startsLine = true},
};

/// These follow `format` and `version`, which say how to read them.
template <>
inline constexpr auto exportFields<Export> = std::tuple{
    ExportField<&Export::scale>{.key = "scale", .optional = true, .exact = true},
    ExportField<&Export::stage, &Vec2::x>{.key = "stageWidth", .scaled = true, .optional = true},
    ExportField<&Export::stage, &Vec2::y>{.key = "stageHeight", .scaled = true, .optional = true},
    ExportField<&Export::target, &Vec2::x>{.key = "targetX", .scaled = true, .optional = true},
    ExportField<&Export::target, &Vec2::y>{.key = "targetY", .scaled = true, .optional = true},
    ExportField<&Export::targetRadius>{.key = "targetRadius", .scaled = true, .optional = true},
    ExportField<&Export::sprites>{.key = "sprites", .startsLine = true},
    ExportField<&Export::clips>{.key = "clips", .startsLine = true},
};

template <class Member>
concept RecordList = std::is_same_v<Member, std::vector<typename Member::value_type>>;

template <class Member>
concept OptionalRecord = std::is_same_v<Member, std::optional<typename Member::value_type>>;

/// Calls `visit(field, member)` for each field of a record, which may be const.
template <class Record, class Visit>
void forEachField(Record& record, Visit visit) {
    std::apply([&](const auto&... field) { (visit(field, field.in(record)), ...); },
               exportFields<std::remove_const_t<Record>>);
}

template <class Record>
bool isWritten(const auto& field, const Record& record) {
    if (!field.optional)
        return true;
    static const Record defaults{};
    return field.in(record) != field.in(defaults);
}

} // namespace arcsketch
