#pragma once

#include "core/model/field.h"

#include <QIcon>
#include <QWidget>

namespace arcsketch {

struct Option {
    QString value;
    QString label;
    QIcon picture;
};

struct NamedValue {
    QString name;
    QVariant value;
};

/// Ties a field to wherever its value lives.
struct Binding {
    FieldInfo field;
    std::function<QVariant()> get;
    std::function<void(const QVariant&)> set;
    /// Whether the field is on show; unset, always. Nothing else is called while it is not.
    std::function<bool()> shown;
    /// What an optional field amounts to while it is unset.
    std::function<QVariant()> automatic;
    /// What a ClipName or a SpriteName can be.
    std::function<std::vector<Option>()> options;
    /// Its value in each of the clips that `set` changes.
    std::function<std::vector<NamedValue>()> each;
    /// What it would be without the shown variant; nothing where that leaves it alone.
    std::function<std::optional<QVariant>()> usual;
    /// Goes back to the usual value.
    std::function<void()> reset;

    /// Whether the clips that it sets have different values.
    bool differs() const;
};

struct FieldEditor {
    QWidget* widget = nullptr;
    std::function<void()> refresh;
};

/// The control that suits the field's type.
FieldEditor makeEditor(const Binding& binding);
/// A Colour without its name, small enough to stand beside another field.
FieldEditor makeSwatch(const Binding& binding);
/// A Choice as a grid of buttons, with a picture for each.
FieldEditor makeTiles(const Binding& binding, const std::vector<QIcon>& pictures, QSize pictureSize);

} // namespace arcsketch
