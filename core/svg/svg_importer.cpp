#include "core/svg/svg_importer.h"

#include "core/base/text.h"
#include "core/geometry/path_edits.h"
#include "core/geometry/path_measure.h"
#include "core/geometry/path_query.h"
#include "core/importing/imported_clips.h"
#include "core/svg/outlines.h"
#include "core/svg/viewport.h"

namespace arcsketch {

namespace {

void addSubpaths(const QPainterPath& outline, ImportedClips& clips) {
    const auto pointAt = [&](int i) { return Vec2{outline.elementAt(i).x, outline.elementAt(i).y}; };
    Path path;
    for (int i = 0; i < outline.elementCount(); ++i) {
        const QPainterPath::Element element = outline.elementAt(i);
        if (element.isMoveTo())
            clips.addPath(std::exchange(path, {}));
        if (element.isCurveTo()) {
            appendSegment(path, {path.nodes.back().position, pointAt(i), pointAt(i + 1), pointAt(i + 2)});
            i += 2;
        } else {
            path.nodes.push_back({pointAt(i)});
        }
    }
    clips.addPath(std::move(path));
}

/// A box as large as the page, perhaps with round corners, such as the fill of a frame in Figma.
bool isBackground(const Path& path, QSizeF page) {
    constexpr double slack = 1; // px: a border is drawn half of its width inside the edge
    const Bounds bounds = boundsOf(path);
    const bool coversPage = bounds.min.x <= slack && bounds.min.y <= slack && bounds.max.x >= page.width() - slack &&
                            bounds.max.y >= page.height() - slack;
    const double perimeter = 2 * (bounds.size().x + bounds.size().y);
    return coversPage && path.closed && path.nodes.size() <= 8 && PathMeasure(path).length() > 0.9 * perimeter;
}

Project readSvg(const ImportFile& file, Warnings& warnings) {
    const SvgTree tree = parseSvg(file.text, warnings);
    ImportedClips clips(file);
    for (const QPainterPath& outline : outlinesOf(tree, warnings))
        addSubpaths(outline, clips);
    if (clips.isEmpty())
        throw Error(Text::tr("there are no paths or shapes to import; convert any text to paths first"));
    Project project = clips.finish(warnings);
    const QSizeF page = naturalSize(tree.root());
    const auto background = std::ranges::find_if(
        project.clips, [&](const Shared<Clip>& clip) { return isBackground(clip->as<Trajectory>()->path, page); });
    if (background != project.clips.end())
        warnings << Text::tr("the clip \"%1\" runs round the whole page, so it may be a background rather than a route")
                        .arg((*background)->name);
    return project;
}

bool isSvg(const QByteArray& text) {
    return xmlRootName(text) == "svg";
}

} // namespace

Importer svgImporter() {
    return {{"svg"}, isSvg, readSvg};
}

} // namespace arcsketch
