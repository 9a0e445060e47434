#include "core/godot_paths/curves.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/encoding.h"
#include "core/files/files.h"

#include <QDir>

#include <algorithm>

namespace arcsketch::godot {

namespace {

/// `_data = {"points": PackedVector2Array(...)}` has each node's two handles, then its position.
Path curveOf(const FileSection& section) {
    constexpr QByteArrayView key = "\"points\"";
    const Value data = section.property("_data");
    if (!data)
        return {};
    const qsizetype start = data.text.indexOf(key);
    const std::vector<Vec2> points =
        start < 0 ? std::vector<Vec2>() : Value{data.text.sliced(start), data.line}.vectors();
    if (start < 0 || points.size() % 3 != 0)
        throw Error(Text::tr("a curve needs \"points\", with six numbers for each"), data.place());
    Path path;
    for (std::size_t i = 0; i < points.size(); i += 3)
        path.nodes.push_back({.position = points[i + 2], .in = points[i], .out = points[i + 1]});
    if (!path.nodes.empty())
        path.nodes.front().in = path.nodes.back().out = {};
    return path;
}

QString projectFolderOf(const QString& folder) {
    QDir above(folder);
    while (!above.exists("project.godot")) {
        if (above.isRoot() || !above.cdUp())
            return {};
    }
    return above.absolutePath();
}

} // namespace

Path curveOfResource(const std::vector<FileSection>& sections) {
    const auto resource = std::ranges::find(sections, QByteArrayView("resource"), &FileSection::tag);
    if (sections.front().attribute("type").string() != "Curve2D")
        throw Error(Text::tr("there are no paths; this resource is not a Curve2D"));
    return resource == sections.end() ? Path{} : curveOf(*resource);
}

Curves::Curves(const std::vector<FileSection>& sections, const QString& scenePath)
    : sceneFolder_(QFileInfo(scenePath).absolutePath()), projectFolder_(projectFolderOf(sceneFolder_)) {
    for (const FileSection& section : sections) {
        const bool isInternal = section.tag == QByteArrayView("sub_resource");
        if ((isInternal || section.tag == QByteArrayView("ext_resource")) &&
            section.attribute("type").string() == "Curve2D")
            (isInternal ? internal_ : external_)[section.attribute("id").string()] = &section;
    }
}

const FileSection* Curves::sectionAt(const Value& reference) const {
    return (reference.text.startsWith("ExtResource") ? external_ : internal_).value(reference.argument().string());
}

bool Curves::isCurve(const Value& reference) const {
    return sectionAt(reference) != nullptr;
}

const Path& Curves::curveAt(const Value& reference, Warnings& problems) {
    const FileSection* section = sectionAt(reference);
    if (!section)
        throw Error(Text::tr("the curve is not a Curve2D that this scene declares"), reference.place());
    if (read_.contains(section))
        return read_[section];
    Path& curve = read_[section];
    if (section->tag == QByteArrayView("sub_resource"))
        return curve = curveOf(*section);
    const QString resourcePath = section->attribute("path").string();
    try {
        curve = readExternal(resourcePath);
    } catch (const Error& error) {
        const QString cause = Error(error.cause(), error.place(), resourcePath.left(200)).message();
        problems
            << Error(Text::tr("a path is skipped for want of its curve, %1").arg(cause), reference.place()).message();
    }
    return curve;
}

/// Only a .tres file inside the Godot project, so that a scene cannot make us read anything else.
QString Curves::fileOf(const QString& resourcePath) const {
    constexpr QStringView scheme = u"res://";
    if (!resourcePath.endsWith(".tres", Qt::CaseInsensitive))
        throw Error(Text::tr("only a curve saved as .tres can be read"));
    if (projectFolder_.isEmpty())
        throw Error(Text::tr("no folder above the scene has a project.godot; import the scene from its project"));
    const QString file =
        QDir::cleanPath(resourcePath.startsWith(scheme) ? projectFolder_ + '/' + resourcePath.mid(scheme.size())
                                                        : QDir(sceneFolder_).absoluteFilePath(resourcePath));
    if (!file.startsWith(projectFolder_.endsWith('/') ? projectFolder_ : projectFolder_ + '/'))
        throw Error(Text::tr("it is outside the Godot project"));
    return file;
}

Path Curves::readExternal(const QString& resourcePath) {
    const QFileInfo file(fileOf(resourcePath));
    if (!file.isFile()) // a pipe or a device could keep us waiting
        throw Error(Text::tr("there is no such file"));
    externalBytes_ += file.size();
    if (externalBytes_ > qint64{limits::fileBytes})
        throw Error(Text::tr("the scene's curves are past the limit of %1 MiB").arg(limits::fileBytes >> 20));
    const QByteArray text = toUtf8(readFile(file.filePath()));
    return curveOfResource(readSections(text));
}

} // namespace arcsketch::godot
