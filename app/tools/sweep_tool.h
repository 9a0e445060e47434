#pragma once

#include "app/tools/tool.h"

namespace arcsketch {

/// Drags the end of the selected laser's sweep. It takes the pointer from any editing tool while that is over its knob.
class SweepTool : public Tool {
public:
    using Tool::Tool;

    /// On the stage. Nothing where no sweeping laser is selected.
    std::optional<Vec2> knob() const;
    bool isOver(const Pointer& pointer) const;

    void drag(const Pointer& from, const Pointer& to) override;
    void click(const Pointer& /*pointer*/) override {}
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return Qt::OpenHandCursor; }
    QString hint() const override;

private:
    /// The baked pivot, or null.
    const BakedClip* pivot() const;
};

} // namespace arcsketch
