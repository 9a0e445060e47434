#pragma once

#include "core/geometry/vec2.h"

#include <functional>

// The built-in fire, light and smoke. Each flies towards +x, and its `phase` runs from 0 to 1 over its frames.
namespace arcsketch::effects {

/// Premultiplied, from 0 to 1.
struct Colour {
    double r = 0, g = 0, b = 0, a = 0;
};

/// The colour at a point, in px from the pivot.
using Shader = std::function<Colour(Vec2)>;

Shader fireball(double phase);
Shader flame(double phase);
Shader orb(double phase);
Shader halo(double phase);
Shader spark(double phase);
Shader explosion(double phase);
Shader smoke(double phase);

} // namespace arcsketch::effects
