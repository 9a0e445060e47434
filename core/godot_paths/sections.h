#pragma once

#include "core/base/error.h"
#include "core/geometry/vec2.h"

#include <QByteArray>

#include <vector>

// Godot's text format, as in .tscn and .tres files. Values are views of the text, which must outlive them.
namespace arcsketch::godot {

/// A value as it is written, such as `"Boss"` or `Vector2(1, 2)`. One that a section lacks has no text.
struct Value {
    QByteArrayView text;
    int line = 0;

    explicit operator bool() const { return !text.isEmpty(); }
    QString place() const;

    /// Without quotes and escapes.
    QString string() const;
    /// What is between its first pair of round brackets: the `1` of `SubResource( 1 )`.
    Value argument() const;

    // These throw where the value is something else.
    double number(double unset = 0) const;
    Vec2 vector(Vec2 unset = {}) const;
    /// The numbers in its round brackets, two by two.
    std::vector<Vec2> vectors() const;
};

/// `[tag attribute=value]`, and the lines of `property = value` under it.
struct FileSection {
    using Entries = std::vector<std::pair<QByteArrayView, Value>>;

    QByteArrayView tag;
    int line = 0;
    Entries attributes;
    Entries properties;

    Value attribute(QByteArrayView name) const;
    Value property(QByteArrayView name) const;
    QString place() const;
};

/// Whether the text opens with the heading of a scene or a resource.
bool opensLikeGodot(const QByteArray& utf8);

/// The first is `gd_scene` or `gd_resource`. Throws an Error with the line.
std::vector<FileSection> readSections(const QByteArray& utf8);

} // namespace arcsketch::godot
