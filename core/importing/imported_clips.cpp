#include "core/importing/imported_clips.h"

#include "core/base/limit_checks.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/geometry/path_edits.h"
#include "core/geometry/path_query.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

namespace arcsketch {

namespace {

constexpr qsizetype longestName = 255; // characters, as for a file's name

/// On one line, without control characters, and short enough to show.
QString validName(const QString& text) {
    QString name = text.left(longestName);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control; };
    std::ranges::replace_if(name, isControl, QChar(' '));
    return name.trimmed();
}

/// The first clip to have a name keeps it. The others get "-2", "-3"... but never a name that a later clip has.
void makeNamesUnique(std::vector<Clip>& clips) {
    QSet<QString> taken;
    for (const Clip& clip : clips)
        taken << clip.name;
    QHash<QString, int> lastNumbers;
    for (Clip& clip : clips) {
        const QString wish = clip.name;
        int& number = lastNumbers[wish];
        if (++number == 1)
            continue;
        while (taken.contains(clip.name = wish + '-' + QString::number(number)))
            ++number;
        taken << clip.name;
    }
}

void joinEnds(Path& path) {
    std::vector<Node>& nodes = path.nodes;
    if (distance(nodes.front().position, nodes.back().position) >= 1e-6)
        return;
    // Rounded coordinates often leave a speck of a line before the close, which would turn the bullet.
    if (nodes.size() > 3 && distance(nodes.end()[-2].position, nodes.back().position) < 0.01)
        nodes.pop_back();
    closePath(path);
}

} // namespace

void checkImportedNodes(std::size_t count) {
    if (count > limits::strokePoints)
        throw Error(Text::tr("more than the limit of %1 nodes in a file").arg(grouped(limits::strokePoints)));
}

void ImportedClips::add(Trajectory trajectory, const QString& name) {
    clips_.emplace_back(Clip::make(Kind::Trajectory, validName(name))).content = std::move(trajectory);
}

Trajectory* ImportedClips::addPath(Path path, const QString& name) {
    checkImportedNodes(nodes_ += path.nodes.size());
    for (const Node& node : path.nodes) {
        for (const Vec2 point : {node.position, node.in, node.out})
            checkCoordinates(point);
    }
    const Bounds bounds = boundsOf(path);
    checkCoordinates(bounds.min);
    checkCoordinates(bounds.max);
    if (bounds.size() == Vec2{})
        return nullptr;
    joinEnds(path);
    for (std::size_t i = path.closed ? 0 : 1; i < path.segmentCount(); ++i)
        path.nodes[i].corner = !isSmooth(path.nodes[i]);

    Trajectory trajectory = file_.settings;
    trajectory.path = std::move(path);
    add(std::move(trajectory), name);
    return clips_.back().as<Trajectory>();
}

QString ImportedClips::fileName() const {
    const QString stem = validName(QFileInfo(file_.path).completeBaseName());
    return stem.isEmpty() ? "path" : stem;
}

Project ImportedClips::finish(Warnings& warnings) {
    if (std::ranges::any_of(clips_, [](const Clip& clip) { return clip.name.contains(QChar::ReplacementCharacter); }))
        warnings << Text::tr("some names could not be read; save the file as UTF-8");
    const QString stem = fileName();
    for (std::size_t i = 0; i < clips_.size(); ++i) {
        if (clips_[i].name.isEmpty())
            clips_[i].name = clips_.size() == 1 ? stem : stem + '-' + QString::number(i + 1);
    }
    makeNamesUnique(clips_);
    Project project;
    project.clips.assign(std::make_move_iterator(clips_.begin()), std::make_move_iterator(clips_.end()));
    return project;
}

} // namespace arcsketch
