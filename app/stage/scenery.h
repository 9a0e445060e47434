#pragma once

#include "app/preview/preview.h"
#include "app/tools/tool.h"

namespace arcsketch {

/// The stage's rectangle, its backdrop and the grid, as a view shows them.
struct Ground {
    View view;
    QSize screen;
    double density = 1; ///< device pixels to one of the screen's
    Stage stage;
    QImage backdrop;
    bool grid = true;

    bool operator==(const Ground&) const = default;
};

/// A clip that is drawn faintly while another is edited.
struct OtherClip {
    Shared<Clip> clip;
    std::shared_ptr<const BakedClip> baked; ///< only where it has no path of its own, or flies above it
    bool isSelected = false;

    bool operator==(const OtherClip&) const = default;
};

/// All that the stage shows which does not move with time. It is plain values, so that any thread can paint it.
struct Scenery {
    Ground ground;
    Project project;
    Selection selection;
    std::shared_ptr<const BakeSnapshot> baked;
    StageOptions options;
    QFont font;
    Mode mode = Mode::Edit;
    std::optional<Aim> aim; ///< in Preview mode, routes show only for an aim that is steady

    std::vector<OtherClip> otherClips() const;
    bool operator==(const Scenery&) const = default;
};

// Each paints in screen coordinates.
void paintGround(QPainter& painter, const Ground& ground);
void paintOtherClips(QPainter& painter, const View& view, const std::vector<OtherClip>& clips);
/// The selected clip's route, with its direction, frame dots, keys and events.
void paintRoute(QPainter& painter, const Scenery& scenery);
/// A ring and a name for each event that has just fired.
void paintFlashes(QPainter& painter, const View& view, const std::vector<FiredEvent>& events, double now);

} // namespace arcsketch
