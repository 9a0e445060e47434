#pragma once

#include "core/model/field.h"
#include "core/model/project.h"

namespace arcsketch {

/// The scalar fields of a struct. One table drives the project file, the command line's flags and the inspector.
/// A field's default is its value in a newly made struct.
template <class Owner>
const Fields<Owner>& fieldsOf();

template <>
const Fields<Clip>& fieldsOf();
template <>
const Fields<Trajectory>& fieldsOf();
template <>
const Fields<Volley>& fieldsOf();
template <>
const Fields<Ramp>& fieldsOf();
template <>
const Fields<Seek>& fieldsOf();
template <>
const Fields<Trail>& fieldsOf();
template <>
const Fields<Target>& fieldsOf();
template <>
const Fields<Storyboard>& fieldsOf();
template <>
const Fields<Step>& fieldsOf();
template <>
const Fields<Blend>& fieldsOf();
template <>
const Fields<BlendPart>& fieldsOf();
template <>
const Fields<Encounter>& fieldsOf();
template <>
const Fields<Actor>& fieldsOf();
template <>
const Fields<Event>& fieldsOf();
template <>
const Fields<Spawn>& fieldsOf();
template <>
const Fields<Project>& fieldsOf();
template <>
const Fields<Stage>& fieldsOf();
template <>
const Fields<Sprite>& fieldsOf();
template <>
const Fields<SpriteStyle>& fieldsOf();
template <>
const Fields<ExportTarget>& fieldsOf();

/// Null where the struct has no such field.
template <class Owner>
const Field<Owner>* findField(const QString& key) {
    const auto found = std::ranges::find(fieldsOf<Owner>(), key, &FieldInfo::key);
    return found == fieldsOf<Owner>().end() ? nullptr : &*found;
}

/// A ramp's `from` and `to`, whose type, unit and range follow what it varies.
const Fields<Ramp>& endsOf(RampField varied);

/// The `origin` of a spawn or a volley.
FieldInfo originInfo();
/// The `turnTime` of a trajectory, a storyboard or a blend.
FieldInfo turnTimeInfo();

/// In the order of Kind.
const std::vector<Choice>& kindChoices();

} // namespace arcsketch
