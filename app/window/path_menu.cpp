#include "app/document/path_commands.h"
#include "app/window/menus.h"
#include "core/base/text.h"

namespace arcsketch {

void fillPathMenu(QMenu* menu, Document& document, Toolbox& tools, ActionRegistry& actions) {
    const MenuBuilder build(menu, document, actions);
    const auto hasPath = [&] { return document.clip() && document.clip()->hasPath(); };
    const auto hasNodes = [&] { return !document.selection().nodes.empty(); };
    QAction* redraw = build.add(
        ActionId::Redraw,
        {"redraw",
         Text::tr("&Redraw"),
         "redraw",
         {Qt::Key_R},
         Text::tr("The next stroke replaces the selected path, and keeps its settings")},
        [&] {
            tools.choose(tools.draw);
            tools.draw.setStrokeUse(tools.draw.strokeUse() == StrokeUse::Redraw ? StrokeUse::NewShot
                                                                                : StrokeUse::Redraw);
        },
        [&] { return document.content<Trajectory>() != nullptr; });
    redraw->setCheckable(true);
    QObject::connect(&tools.draw, &DrawTool::strokeUseChanged, redraw,
                     [&tools, redraw] { redraw->setChecked(tools.draw.strokeUse() == StrokeUse::Redraw); });
    QAction* closed = build.add(
        ActionId::Closed, {"closed", Text::tr("&Closed"), "closed", {Qt::Key_C}, Text::tr("Close or open the path")},
        [&] { setClosed(document, !document.content<Trajectory>()->path.closed); }, hasPath);
    closed->setCheckable(true);
    build.keepUpToDate(
        closed, [=, &document] { closed->setChecked(hasPath() && document.content<Trajectory>()->path.closed); });
    build.add(
        ActionId::Reverse, {"reverse", Text::tr("Re&verse"), "reverse", {Qt::SHIFT | Qt::Key_R}},
        [&] { reverseSelected(document); }, hasPath);
    build.add(
        ActionId::FlipAcross, {"flipAcross", Text::tr("Flip &Horizontally"), "flip-across", {Qt::SHIFT | Qt::Key_H}},
        [&] { flipSelected(document, {-1, 1}); }, hasPath);
    build.add(
        ActionId::FlipDown, {"flipDown", Text::tr("Flip V&ertically"), "flip-down", {Qt::SHIFT | Qt::Key_V}},
        [&] { flipSelected(document, {1, -1}); }, hasPath);
    build.add(
        {"flipAcrossStage", Text::tr("Flip &Across the Stage"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
        [&] { flipSelectedOnStage(document, {-1, 1}); }, hasPath);
    build.add(
        {"flipDownStage", Text::tr("Flip &Down the Stage"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
        [&] { flipSelectedOnStage(document, {1, -1}); }, hasPath);
    menu->addSeparator();
    build.add(
        ActionId::SmoothNodes, {"smoothNodes", Text::tr("Make &Smooth"), "smooth", {Qt::SHIFT | Qt::Key_S}},
        [&] { setNodesSmooth(document, true); }, hasNodes);
    build.add(
        ActionId::CornerNodes, {"cornerNodes", Text::tr("Make C&orner"), "corner", {Qt::SHIFT | Qt::Key_C}},
        [&] { setNodesSmooth(document, false); }, hasNodes);
    build.add(
        ActionId::InsertNode, {"insertNode", Text::tr("&Insert Node"), "add", {Qt::Key_I, Qt::Key_Insert}},
        [&] { insertBetweenNodes(document); }, hasNodes);
    const auto walk = [&](int direction) {
        return [&document, &tools, direction] {
            tools.choose(tools.nodes);
            selectNeighbourNode(document, direction);
        };
    };
    build.add({"previousNode", Text::tr("Select &Previous Node"), {}, {Qt::Key_BracketLeft}}, walk(-1), hasPath);
    build.add({"nextNode", Text::tr("Select &Next Node"), {}, {Qt::Key_BracketRight}}, walk(1), hasPath);
}

} // namespace arcsketch
