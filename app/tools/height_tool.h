#pragma once

#include "app/tools/tool.h"
#include "core/sketch/lob.h"

namespace arcsketch {

/// Drags the selected clip's height keys, and the tops of a lob's hops. It takes the pointer from any editing tool
/// while that is over one of its knobs.
class HeightTool : public Tool {
public:
    using Tool::Tool;

    bool isOver(const Pointer& pointer) const { return gripAt(pointer).has_value(); }

    void hover(const Pointer& pointer) override { under_ = gripAt(pointer); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void click(const Pointer& pointer) override;
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return Qt::SizeVerCursor; }
    QString hint() const override;

private:
    struct Grip {
        Vec2 ground;
        double height = 0;
        std::optional<std::size_t> key; ///< of the height track
        std::optional<std::size_t> hop; ///< of a lob

        Vec2 place() const { return ground - Vec2{0, height}; }
    };

    /// A key on the ground has one only while it is selected, as nodes and strokes need the pointer there.
    std::vector<Grip> grips() const;
    std::optional<Grip> gripAt(const Pointer& pointer) const;

    std::optional<Grip> under_;
    std::optional<Lob> lobAtPress_;
};

} // namespace arcsketch
