#pragma once

#include "app/tools/tool.h"
#include "core/geometry/affine.h"

namespace arcsketch {

/// Moves, scales and rotates the selected paths as a whole, by a box around them.
class TransformTool : public Tool {
public:
    using Tool::Tool;

    /// Where the handle that rotates is, on screen.
    QPointF rotationKnob(const Bounds& box) const;

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void drop() override;
    void cancel() override { held_.reset(); }
    void click(const Pointer& pointer) override;
    bool yieldsToBullets(const Pointer& /*pointer*/) const override {
        return grip_ == Grip::None || grip_ == Grip::Move;
    }
    void paint(QPainter& painter) const override;
    QCursor cursor() const override;
    QString hint() const override;

private:
    enum class Grip { None, Move, Scale, Rotate };
    struct Held {
        Affine change;
        QString readout;
        QPointF pointer;
        QString label; ///< for undo
    };

    /// The sides that have a handle, as -1, 0 or 1 on each axis. A flat box has none across its flat axis.
    static std::vector<Vec2> sidesOf(const Bounds& box);
    Held scaled(const Pointer& from, const Pointer& to) const;

    Grip grip_ = Grip::None;
    Vec2 side_;
    Bounds boxAtPress_;
    std::optional<Held> held_;
};

} // namespace arcsketch
