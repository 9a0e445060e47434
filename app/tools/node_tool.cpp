#include "app/tools/node_tool.h"

#include "app/document/path_commands.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

Vec2 offsetOf(const Node& node, Handle handle) {
    return handle == Handle::In ? node.in : node.out;
}

} // namespace

std::vector<NodeTool::Part> NodeTool::shownHandles(const Path& path) const {
    std::vector<Part> handles;
    const std::set<std::size_t>& selected = document.selection().nodes;
    for (std::size_t start = 0; start < path.segmentCount(); ++start) {
        const std::size_t end = (start + 1) % path.nodes.size();
        if (!selected.contains(start) && !selected.contains(end))
            continue;
        for (const Part& part : {Part{Part::Handle, start, Handle::Out}, Part{Part::Handle, end, Handle::In}})
            if (offsetOf(path.nodes[part.node], part.handle) != Vec2())
                handles.push_back(part);
    }
    return handles;
}

NodeTool::Part NodeTool::partAt(const Pointer& pointer) const {
    const auto* trajectory = document.content<Trajectory>();
    if (!trajectory)
        return {};
    const Path& path = trajectory->path;
    Part found;
    double nearest = view.toStage(reach);
    const auto consider = [&](const Part& part, Vec2 position) {
        if (const double away = distance(position, pointer.position); away < nearest) {
            nearest = away;
            found = part;
        }
    };
    for (std::size_t index = 0; index < path.nodes.size(); ++index)
        consider({Part::Node, index}, path.nodes[index].position);
    for (const Part& part : shownHandles(path))
        consider(part, path.nodes[part.node].position + offsetOf(path.nodes[part.node], part.handle));
    if (const auto onCurve = found.type == Part::Nothing ? nearestPoint(path, pointer.position) : std::nullopt)
        consider({.type = Part::Curve, .place = onCurve->place}, onCurve->position);
    return found;
}

void NodeTool::press(const Pointer& pointer) {
    hover(pointer);
    selectedAtPress_ = document.selection().nodes;
    if (under_.type != Part::Node || selectedAtPress_.contains(under_.node))
        return;
    std::set<std::size_t> nodes = pointer.has(Qt::ShiftModifier) ? selectedAtPress_ : std::set<std::size_t>();
    nodes.insert(under_.node);
    document.selectNodes(nodes);
}

void NodeTool::drag(const Pointer& from, const Pointer& to) {
    if (under_.type == Part::Nothing)
        return dragBox(from, to);
    const QString label = under_.type == Part::Node     ? Text::tr("Move nodes")
                          : under_.type == Part::Handle ? Text::tr("Move handle")
                                                        : Text::tr("Bend curve");
    editSelectedPath(document, label, [&](Path& path, std::set<std::size_t>& nodes) {
        dragPart(path, nodes, to.position - from.position, to);
    });
}

void NodeTool::dragPart(Path& path, const std::set<std::size_t>& selected, Vec2 moved, const Pointer& pointer) const {
    if (under_.type == Part::Curve)
        return bendSegment(path, under_.place, moved);
    Node& held = path.nodes[under_.node];
    const Vec2 start = held.position;
    if (under_.type == Part::Handle) {
        held.corner = held.corner || pointer.has(Qt::AltModifier);
        const Vec2 tip = snappedFrom(start, start + offsetOf(held, under_.handle) + moved, pointer);
        return moveHandle(held, under_.handle, tip - start);
    }
    moveNodes(path, selected, under_.node, snappedFrom(start, start + moved, pointer));
}

void NodeTool::dragBox(const Pointer& from, const Pointer& to) {
    box_ = QRectF(view.toScreen(from.position), to.screen).normalized();
    const auto* trajectory = document.content<Trajectory>();
    std::set<std::size_t> nodes = from.has(Qt::ShiftModifier) ? selectedAtPress_ : std::set<std::size_t>();
    for (std::size_t index = 0; trajectory && index < trajectory->path.nodes.size(); ++index)
        if (box_->contains(view.toScreen(trajectory->path.nodes[index].position)))
            nodes.insert(index);
    document.selectNodes(nodes);
}

void NodeTool::drop() {
    box_.reset();
}

void NodeTool::click(const Pointer& pointer) {
    if (under_.type == Part::Node) {
        std::set<std::size_t> nodes = pointer.has(Qt::ShiftModifier) ? selectedAtPress_ : std::set<std::size_t>();
        if (nodes.erase(under_.node) == 0)
            nodes.insert(under_.node);
        document.selectNodes(nodes);
    } else if (under_.type == Part::Curve) {
        const std::size_t count = document.content<Trajectory>()->path.nodes.size();
        document.selectNodes({under_.place.segment, (under_.place.segment + 1) % count});
    } else if (under_.type == Part::Nothing) {
        const QString other = clipAt(pointer);
        document.selectClip(other.isEmpty() && !selectedAtPress_.empty() ? document.selection().clip : other);
    }
}

void NodeTool::doubleClick(const Pointer& pointer) {
    // The first click showed handles, which on a straight segment lie on the curve.
    const auto* selected = document.content<Trajectory>();
    const auto onCurve = selected ? nearestPoint(selected->path, pointer.position) : std::nullopt;
    if (!onCurve || !isOn(pointer, onCurve->position))
        return;
    const bool onNode = under_.type == Part::Node;
    editSelectedPath(document, onNode ? Text::tr("Change node type") : Text::tr("Insert node"),
                     [&](Path& path, std::set<std::size_t>& nodes) {
                         if (!onNode)
                             nodes = {insertNode(path, onCurve->place)};
                         else if (Node& node = path.nodes[under_.node]; isSmooth(node))
                             node = {.position = node.position, .corner = true};
                         else
                             makeSmooth(path, under_.node);
                     });
    hover(pointer);
}

void NodeTool::paint(QPainter& painter) const {
    if (const auto* trajectory = document.content<Trajectory>()) {
        const Path& path = trajectory->path;
        for (const Part& part : shownHandles(path)) {
            const Node& node = path.nodes[part.node];
            const QPointF tip = view.toScreen(node.position + offsetOf(node, part.handle));
            painter.setPen(overlay::pen(theme::dim, 1));
            painter.drawLine(view.toScreen(node.position), tip);
            overlay::drawKnob(painter, tip, overlay::Knob::Small, true,
                              under_.type == Part::Handle && under_.node == part.node && under_.handle == part.handle);
        }
        QPointF last(-100, -100);
        for (std::size_t index = 0; index < path.nodes.size(); ++index) {
            const QPointF centre = view.toScreen(path.nodes[index].position);
            const bool selected = document.selection().nodes.contains(index);
            if (!selected && (centre - last).manhattanLength() < 3)
                continue; // hidden behind the one before, as in a polyline of thousands
            last = centre;
            overlay::drawKnob(painter, centre,
                              isSmooth(path.nodes[index]) ? overlay::Knob::Round : overlay::Knob::Square, selected,
                              under_.type == Part::Node && under_.node == index);
        }
    }
    if (box_) {
        painter.setPen(overlay::pen(theme::accent, 1));
        painter.setBrush(theme::faded(theme::accent, 0.1));
        painter.drawRect(*box_);
    }
}

QCursor NodeTool::cursor() const {
    return under_.type == Part::Nothing ? Qt::ArrowCursor : Qt::PointingHandCursor;
}

QString NodeTool::hint() const {
    if (!document.content<Trajectory>())
        return Text::tr("Click a path to edit its nodes.");
    if (under_.type == Part::Node)
        return Text::tr("Drag to move. Double-click: smooth or corner. Shift: steps of 15°. Ctrl: grid.");
    if (under_.type == Part::Handle)
        return Text::tr("Drag to shape the curve. Alt: this handle alone. Shift: steps of 15°.");
    return Text::tr("Drag a node, the curve, or a box around nodes. Double-click the curve to add a node.");
}

} // namespace arcsketch
