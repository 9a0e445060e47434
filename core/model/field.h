#pragma once

#include "core/geometry/vec2.h"
#include "core/model/track.h"

#include <QPointF>
#include <QVariant>

#include <functional>
#include <vector>

namespace arcsketch {

/// What a field's QVariant holds: a double, an int, a bool, a QPointF for a Point, a Tint for a Colour, an Rgba for a
/// ColourWithAlpha, and a QString for all the rest.
enum class FieldType {
    Number,
    Integer,
    Flag,
    Point,
    Colour,
    ColourWithAlpha,
    Choice,
    Easing,
    Text,
    ClipName,
    SpriteName,
    FilePath
};

struct Choice {
    QString key;   ///< in files and flags
    QString label; ///< in a designer's words
    int sinceVersion = 1;
};

QStringList keysOf(const std::vector<Choice>& choices);

/// All that the project file, the command line and the inspector need to know about a field.
struct FieldInfo {
    QString key;
    QString label;
    QString help;
    QString unit;
    double min = 0;
    double max = 0;
    double step = 1;             ///< of a spin box
    std::vector<Choice> choices; ///< in the order of the enum's values
    QString minimumLabel;        ///< shown in place of the minimum, where that has a meaning of its own
    FieldType type = FieldType::Number;
    bool optional = false; ///< the value may be a null QVariant
    int sinceVersion = 1;  ///< of the project file; older programs drop the field

    /// Why the field cannot take `value`; empty where it can.
    QString objection(const QVariant& value) const;
};

template <class Owner>
struct Field : FieldInfo {
    std::function<QVariant(const Owner&)> get;
    /// Takes only values to which there is no objection.
    std::function<void(Owner&, const QVariant&)> set;
    /// Whether the field has any effect, given the owner's other fields.
    std::function<bool(const Owner&)> matters;
};

template <class Owner>
using Fields = std::vector<Field<Owner>>;

} // namespace arcsketch
