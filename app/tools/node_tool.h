#pragma once

#include "app/tools/tool.h"
#include "core/geometry/path_edits.h"

namespace arcsketch {

/// Selects and drags the selected path's nodes, handles and segments.
class NodeTool : public Tool {
public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override { under_ = partAt(pointer); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void drop() override;
    void cancel() override { box_.reset(); }
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void prepareMenu(const Pointer& pointer) override { press(pointer); }
    bool yieldsToBullets(const Pointer& /*pointer*/) const override { return under_.type == Part::Nothing; }
    void paint(QPainter& painter) const override;
    QCursor cursor() const override;
    QString hint() const override;

private:
    struct Part {
        enum Type { Nothing, Node, Handle, Curve } type = Nothing;
        std::size_t node = 0;
        arcsketch::Handle handle = arcsketch::Handle::In;
        PathPlace place;
    };

    Part partAt(const Pointer& pointer) const;
    /// The handles on show: those of the selected nodes, and those of their neighbours that face them.
    std::vector<Part> shownHandles(const Path& path) const;
    void dragPart(Path& path, const std::set<std::size_t>& selected, Vec2 moved, const Pointer& pointer) const;
    void dragBox(const Pointer& from, const Pointer& to);

    Part under_;
    std::set<std::size_t> selectedAtPress_;
    std::optional<QRectF> box_;
};

} // namespace arcsketch
