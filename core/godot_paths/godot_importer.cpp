#include "core/godot_paths/godot_importer.h"

#include "core/base/text.h"
#include "core/geometry/path_edits.h"
#include "core/godot_paths/curves.h"
#include "core/godot_paths/scene_tree.h"
#include "core/importing/imported_clips.h"

namespace arcsketch {

namespace {

using namespace godot;

constexpr qsizetype mostWarnings = 20;

/// An instance of another scene has no type, but one that is given a Curve2D as its `curve` is as good as a Path2D.
bool hasPath(const FileSection& node, const Curves& curves) {
    const Value type = node.attribute("type"), curve = node.property("curve");
    return type ? type.string() == "Path2D" && curve && curve.string() != "null" : curves.isCurve(curve);
}

void addScene(const std::vector<FileSection>& sections, const QString& scenePath, ImportedClips& clips,
              Warnings& warnings) {
    Curves curves(sections, scenePath);
    SceneTree tree;
    Warnings problems;
    for (const FileSection& node : sections) {
        if (node.tag != QByteArrayView("node"))
            continue;
        const NodePlacement placement = tree.add(node);
        if (!hasPath(node, curves))
            continue;
        const QString name = node.attribute("name").string();
        try {
            Path path = curves.curveAt(node.property("curve"), problems);
            transform(path, placement.toScene);
            if (clips.addPath(std::move(path), name) && !placement.doubt.isEmpty())
                problems
                    << Text::tr("%1: \"%2\" may be misplaced, as %3").arg(node.place(), name.left(60), placement.doubt);
        } catch (const Error& error) {
            throw error.at(node.place());
        }
    }
    if (clips.isEmpty())
        throw Error(
            problems.value(0, Text::tr("there are no paths; no Path2D in this scene has a curve, and the scenes "
                                       "that it instances are not read")));
    warnings << problems.mid(0, mostWarnings);
    if (problems.size() > mostWarnings)
        warnings << Text::tr("%1 more paths are skipped or may be misplaced").arg(problems.size() - mostWarnings);
}

Project readGodot(const ImportFile& file, Warnings& warnings) {
    const std::vector<FileSection> sections = readSections(file.text);
    ImportedClips clips(file);
    if (sections.front().tag == QByteArrayView("gd_scene"))
        addScene(sections, file.path, clips, warnings);
    else if (!clips.addPath(curveOfResource(sections)))
        throw Error(Text::tr("there is no path; the curve needs two points"));
    return clips.finish(warnings);
}

/// Binary .scn and .res files too, so that their refusal says what to do.
bool isGodot(const QByteArray& text) {
    const bool isBinary = (text.startsWith("RSRC") || text.startsWith("RSCC")) && text.left(8).contains('\0');
    return isBinary || opensLikeGodot(text);
}

} // namespace

Importer godotImporter() {
    return {{"tscn", "tres"}, isGodot, readGodot};
}

} // namespace arcsketch
