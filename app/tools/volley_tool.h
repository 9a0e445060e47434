#pragma once

#include "app/tools/tool.h"

namespace arcsketch {

/// Drags the selected volley's spread, width and start radius. It takes the pointer from any editing tool while that
/// is over one of its knobs.
class VolleyTool : public Tool {
public:
    enum class Setting { Spread, Width, StartRadius };
    using Tool::Tool;

    /// On the stage. Nothing where no volley is selected, or the setting has no effect on it.
    std::optional<Vec2> knob(Setting setting) const;
    bool isOver(const Pointer& pointer) const { return settingAt(pointer).has_value(); }

    void hover(const Pointer& pointer) override { under_ = settingAt(pointer); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& from, const Pointer& to) override;
    void click(const Pointer& /*pointer*/) override {}
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return Qt::OpenHandCursor; }
    QString hint() const override;

private:
    struct LaunchPoint {
        Vec2 position;
        Vec2 ahead; ///< a unit vector
    };

    /// Where the volley fires from, and which way.
    std::optional<LaunchPoint> launchPoint() const;
    std::optional<Setting> settingAt(const Pointer& pointer) const;

    std::optional<Setting> under_;
    LaunchPoint launchPointAtPress_;
};

} // namespace arcsketch
