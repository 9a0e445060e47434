#pragma once

#include "core/base/points.h"
#include "core/model/field.h"
#include "core/playback/baked.h"

#include <algorithm>
#include <type_traits>

// Ties a FieldInfo to a member, for the tables in fields.h.
namespace arcsketch::binding {

template <class Value>
constexpr bool isOptional = requires(Value value) { value.has_value(); };

template <class Value>
FieldType typeOf(const FieldInfo& info) {
    if constexpr (isOptional<Value>)
        return typeOf<typename Value::value_type>(info);
    else if constexpr (std::is_same_v<Value, QString>)
        return info.type == FieldType::Number ? FieldType::Text : info.type;
    else
        return std::is_enum_v<Value>           ? FieldType::Choice
               : std::is_same_v<Value, bool>   ? FieldType::Flag
               : std::is_same_v<Value, int>    ? FieldType::Integer
               : std::is_same_v<Value, Vec2>   ? FieldType::Point
               : std::is_same_v<Value, Tint>   ? FieldType::Colour
               : std::is_same_v<Value, Rgba>   ? FieldType::ColourWithAlpha
               : std::is_same_v<Value, Easing> ? FieldType::Easing
                                               : FieldType::Number;
}

template <class Value>
QVariant pack(const Value& value, const std::vector<Choice>& choices) {
    if constexpr (isOptional<Value>)
        return value ? pack(*value, choices) : QVariant();
    else if constexpr (std::is_enum_v<Value>)
        return choices[static_cast<std::size_t>(value)].key;
    else if constexpr (std::is_same_v<Value, Vec2>)
        return toPoint(value);
    else if constexpr (std::is_same_v<Value, Easing>)
        return value.name();
    else
        return QVariant::fromValue(value);
}

template <class Value>
Value unpack(const QVariant& value, const std::vector<Choice>& choices) {
    if constexpr (isOptional<Value>)
        return value.isValid() ? Value(unpack<typename Value::value_type>(value, choices)) : Value();
    else if constexpr (std::is_enum_v<Value>)
        return static_cast<Value>(std::ranges::find(choices, value.toString(), &Choice::key) - choices.begin());
    else if constexpr (std::is_same_v<Value, Vec2>)
        return toVec2(value.toPointF());
    else if constexpr (std::is_same_v<Value, Easing>)
        return Easing::parse(value.toString()).value_or(Easing());
    else
        return value.value<Value>();
}

template <class Owner, class Value>
Field<Owner> field(Value Owner::* member, const FieldInfo& info,
                   std::type_identity_t<bool (*)(const Owner&)> matters = nullptr) {
    Field<Owner> bound{info};
    bound.type = typeOf<Value>(info);
    bound.optional = isOptional<Value>;
    bound.get = [member, choices = info.choices](const Owner& owner) { return pack(owner.*member, choices); };
    bound.set = [member, choices = info.choices](Owner& owner, const QVariant& value) {
        owner.*member = unpack<Value>(value, choices);
    };
    bound.matters = [matters](const Owner& owner) { return !matters || matters(owner); };
    return bound;
}

/// For a table that is written in two parts.
template <class Owner>
Fields<Owner> joined(Fields<Owner> first, const Fields<Owner>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace arcsketch::binding
