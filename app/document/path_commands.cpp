#include "app/document/path_commands.h"

#include "app/document/encounter_commands.h"
#include "core/base/text.h"
#include "core/edits/encounter_edits.h"
#include "core/edits/trajectory_edits.h"
#include "core/geometry/path_edits.h"

namespace arcsketch {

void editSelectedPath(Document& document, const QString& label,
                      const std::function<void(Path&, std::set<std::size_t>& nodes)>& change, const QString& mergeKey) {
    document.editTrajectory(
        label,
        [&](Trajectory& trajectory, Selection& selection) {
            editPath(trajectory, [&](Path& path) { change(path, selection.nodes); });
        },
        mergeKey);
}

std::optional<Bounds> selectedBounds(const Document& document) {
    std::optional<Bounds> all;
    for (const QString& name : document.selection().allClips()) {
        const auto* trajectory = document.project().find(name)->as<Trajectory>();
        if (!trajectory)
            continue;
        const Bounds one = boundsOf(trajectory->path);
        all = all ? united(*all, one) : one;
    }
    return all;
}

void transformSelected(Document& document, const QString& label, const Affine& change, Strokes strokes,
                       const QString& mergeKey) {
    document.edit(
        label,
        [&](Project& project, Selection& selection) {
            for (const QString& name : selection.allClips())
                if (project.find(name)->as<Trajectory>())
                    transform(project.edit(name), change, strokes);
        },
        mergeKey);
}

void flipSelected(Document& document, Vec2 factors) {
    if (const std::optional<Bounds> box = selectedBounds(document))
        transformSelected(document, Text::tr("Flip"), Affine::scaling(factors, box->centre()));
}

void flipSelectedOnStage(Document& document, Vec2 factors) {
    document.edit(Text::tr("Flip across the stage"), [factors](Project& project, Selection& selection) {
        const Affine flip = Affine::scaling(factors, {project.stage.width / 2.0, project.stage.height / 2.0});
        for (const QString& name : selection.allClips()) {
            if (!project.find(name)->as<Trajectory>())
                continue;
            Clip& clip = project.edit(name);
            const std::optional<Vec2> firesAt = clip.to;
            transform(clip, flip);
            if (clip.fit == Fit::Move)
                clip.to = firesAt;
        }
    });
}

void nudgeSelected(Document& document, Vec2 by) {
    if (selectedActor(document))
        return editSelectedActor(
            document, Text::tr("Nudge"),
            [&](Actor& actor) {
                const Stage& stage = document.project().stage;
                moveActor(actor, stage, {}, placeOf(actor, stage).map({}) + by);
            },
            "nudge");
    if (document.selection().nodes.empty())
        return transformSelected(document, Text::tr("Nudge"), Affine::translation(by), Strokes::Move, "nudge");
    editSelectedPath(
        document, Text::tr("Nudge"),
        [by](Path& path, std::set<std::size_t>& nodes) {
            for (const std::size_t index : nodes)
                path.nodes[index].position += by;
        },
        "nudge");
}

void replacePath(Document& document, const Trajectory& drawn) {
    document.editTrajectory(Text::tr("Redraw"), [&](Trajectory& trajectory, Selection& selection) {
        replacePath(trajectory, drawn);
        selection.nodes.clear();
    });
}

void setClosed(Document& document, bool closed) {
    editSelectedPath(document, closed ? Text::tr("Close path") : Text::tr("Open path"),
                     [closed](Path& path, std::set<std::size_t>& nodes) {
                         if (closed)
                             closePath(path);
                         else
                             path.closed = false;
                         nodes.clear();
                     });
}

void reverseSelected(Document& document) {
    document.editClip(Text::tr("Reverse"), [](Clip& clip, Selection& selection) {
        reverse(clip);
        selection.nodes.clear();
    });
}

void selectAllNodes(Document& document) {
    const auto* trajectory = document.content<Trajectory>();
    std::set<std::size_t> nodes;
    for (std::size_t index = 0; trajectory && index < trajectory->path.nodes.size(); ++index)
        nodes.insert(nodes.end(), index);
    document.selectNodes(nodes);
}

void selectNeighbourNode(Document& document, int direction) {
    const auto* trajectory = document.content<Trajectory>();
    if (!trajectory || trajectory->path.nodes.empty())
        return;
    const std::size_t count = trajectory->path.nodes.size();
    const std::set<std::size_t>& nodes = document.selection().nodes;
    const std::size_t current = !nodes.empty() ? *nodes.begin() : direction > 0 ? count - 1 : 0;
    document.selectNodes({(direction > 0 ? current + 1 : current + count - 1) % count});
}

void setNodesSmooth(Document& document, bool smooth) {
    editSelectedPath(document, Text::tr("Change node type"), [smooth](Path& path, std::set<std::size_t>& nodes) {
        for (const std::size_t index : nodes)
            (smooth ? makeSmooth : makeCorner)(path, index);
    });
}

void insertBetweenNodes(Document& document) {
    editSelectedPath(document, Text::tr("Insert node"), [](Path& path, std::set<std::size_t>& nodes) {
        std::vector<std::size_t> between, after;
        for (const std::size_t index : nodes) {
            if (index < path.segmentCount())
                (nodes.contains((index + 1) % path.nodes.size()) ? between : after).push_back(index);
        }
        nodes.clear();
        for (const std::size_t segment : between.empty() ? after : between)
            nodes.insert(insertNode(path, {segment + nodes.size(), 0.5}));
    });
}

void deleteSelectedNodes(Document& document) {
    document.editTrajectory(Text::tr("Delete nodes"), [](Trajectory& trajectory, Selection& selection) {
        deleteNodes(trajectory, std::exchange(selection.nodes, {}));
    });
}

} // namespace arcsketch
