#include "app/document/path_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "core/base/limits.h"
#include "core/base/points.h"
#include "core/geometry/path_edits.h"

namespace arcsketch {

Section* nodeSection(Document& document) {
    const auto holder = inClip<Trajectory>(document, [](auto& clip, const Selection& selection) {
        return selection.nodes.empty() ? nullptr : clip.template as<Trajectory>();
    });
    const auto nodes = [&document]() -> const std::set<std::size_t>& { return document.selection().nodes; };
    const auto point = [&](const char* key, const QString& label, const QString& help, Vec2 Node::* member) {
        return holder.custom(
            {.key = key,
             .label = label,
             .help = help,
             .min = -limits::coordinate,
             .max = limits::coordinate,
             .type = FieldType::Point},
            [=](const Trajectory& it) { return toPoint(it.path.nodes[*nodes().begin()].*member); },
            [=](Trajectory& it, const QVariant& typed) {
                const Vec2 value = toVec2(typed.toPointF());
                editPath(it, [&](Path& path) {
                    if (member == &Node::position)
                        moveNodes(path, nodes(), *nodes().begin(), value);
                    else
                        moveHandle(path.nodes[*nodes().begin()], member == &Node::in ? Handle::In : Handle::Out, value);
                });
            },
            [=](const Trajectory& /*it*/) { return member == &Node::position || nodes().size() == 1; });
    };
    auto* section = new Section(Text::tr("Node"));
    section->add(point("position", Text::tr("Position"), Text::tr("In stage pixels. Several nodes move together."),
                       &Node::position));
    section->add(point("in", Text::tr("Handle in"), Text::tr("In pixels from the node."), &Node::in));
    section->add(point("out", Text::tr("Handle out"), Text::tr("In pixels from the node."), &Node::out));
    section->add({{.key = "smoothNode",
                   .label = Text::tr("Smooth"),
                   .help = Text::tr("Keeps the two handles in line."),
                   .type = FieldType::Flag},
                  [=] {
                      return std::ranges::all_of(
                          nodes(), [&](std::size_t index) { return isSmooth(holder.find()->path.nodes[index]); });
                  },
                  [&document](const QVariant& on) { setNodesSmooth(document, on.toBool()); },
                  holder.exists()});
    return section;
}

} // namespace arcsketch
