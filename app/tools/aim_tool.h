#pragma once

#include "app/preview/preview.h"
#include "app/tools/tool.h"

namespace arcsketch {

/// The pointer in Preview mode: it drags the caster and the target, and fires.
class AimTool : public Tool {
public:
    AimTool(const ToolContext& context, Preview& preview) : Tool(context), preview_(preview) {}

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void cancel() override;
    void click(const Pointer& pointer) override;
    void prepareMenu(const Pointer& /*pointer*/) override {}
    bool yieldsToBullets(const Pointer& pointer) const override;
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return under_ == Marker::None ? Qt::CrossCursor : Qt::OpenHandCursor; }
    QString hint() const override;

private:
    enum class Marker { None, Caster, Target };

    void moveMarker(Vec2 position);

    Preview& preview_;
    Marker under_ = Marker::None;
    Vec2 markerAtPress_;
};

} // namespace arcsketch
