#pragma once

#include "app/tools/tool.h"

namespace arcsketch {

/// Drags the target that the selected clip aims at. It takes the pointer from any editing tool while that is over
/// the marker.
class TargetTool : public Tool {
public:
    using Tool::Tool;

    bool isOver(const Pointer& pointer) const;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void click(const Pointer& /*pointer*/) override {}
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return Qt::OpenHandCursor; }
    QString hint() const override;

private:
    Vec2 targetAtPress_;
};

} // namespace arcsketch
