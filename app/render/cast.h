#pragma once

#include "app/render/scene_painter.h"

namespace arcsketch {

class Scene;

struct Figure {
    QString sprite; ///< empty for one that is not shown
    Vec2 position;
};

/// The caster and the target at one moment, in the sprites that the stage has them wear.
struct Cast {
    Figure caster;
    Figure target;
    double time = 0;          ///< which their frames follow
    bool areOnGround = false; ///< in a scene with height, side-on art has its feet at its position, and not its pivot
};

/// They stand at the two ends of the scene's latest launch, and the target has moved on since.
Cast castOf(const Stage& stage, const Scene& scene, double time);

/// Each is drawn upright, as its art is. Side-on art, which is that with `flip`, is mirrored to face the other.
void paintCast(ScenePainter& painter, QImage& target, const PaintView& view, const SpriteSet& sprites,
               const Cast& cast);

} // namespace arcsketch
