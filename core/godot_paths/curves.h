#pragma once

#include "core/geometry/path.h"
#include "core/godot_paths/sections.h"

#include <QHash>

namespace arcsketch::godot {

/// The curve of a resource file. Throws where it is not a Curve2D.
Path curveOfResource(const std::vector<FileSection>& sections);

/// The Curve2D resources that a scene holds or names. Each is read once, when it is first asked for.
class Curves {
public:
    /// `sections` must outlive this.
    Curves(const std::vector<FileSection>& sections, const QString& scenePath);

    /// Whether `reference`, a `SubResource(...)` or an `ExtResource(...)`, is declared as a Curve2D.
    bool isCurve(const Value& reference) const;

    /// A curve in a file that cannot be had has no nodes, and `problems` hears why. Throws for a fault in the scene.
    const Path& curveAt(const Value& reference, Warnings& problems);

private:
    const FileSection* sectionAt(const Value& reference) const;
    QString fileOf(const QString& resourcePath) const;
    Path readExternal(const QString& resourcePath);

    QHash<QString, const FileSection*> internal_, external_;
    QHash<const FileSection*, Path> read_;
    QString sceneFolder_;
    QString projectFolder_; ///< empty where no folder above the scene has a project.godot
    qint64 externalBytes_ = 0;
};

} // namespace arcsketch::godot
