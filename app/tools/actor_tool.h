#pragma once

#include "app/preview/preview.h"
#include "app/tools/tool.h"

namespace arcsketch {

/// Drags and mirrors the selected encounter's actors where they enter. It takes the pointer from any editing tool while
/// that is over one of its knobs.
class ActorTool : public Tool {
public:
    ActorTool(const ToolContext& context, Preview& preview) : Tool(context), preview_(preview) {}

    /// Where it comes onto the stage, or else the nearest point of that. Nothing for one whose clip cannot be played.
    std::optional<Vec2> knob(std::size_t index) const;
    /// Beside the selected actor's knob.
    std::optional<Vec2> mirrorButton() const;
    bool isOver(const Pointer& pointer) const { return isOnMirror(pointer) || !actorsAt(pointer).empty(); }

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;

    bool yieldsToBullets(const Pointer& /*pointer*/) const override { return false; }
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return onMirror_ ? Qt::PointingHandCursor : Qt::OpenHandCursor; }
    QString hint() const override;

private:
    const std::vector<Actor>& actors() const;
    std::optional<Vec2> drawnEntry(const Actor& actor) const;
    std::vector<std::size_t> actorsAt(const Pointer& pointer) const;
    /// Of a pile, the selected one.
    std::optional<std::size_t> actorAt(const Pointer& pointer) const;
    bool isOnMirror(const Pointer& pointer) const;

    Preview& preview_;
    std::optional<std::size_t> under_;
    bool onMirror_ = false;
    bool wasSelected_ = false; ///< before the press
};

} // namespace arcsketch
