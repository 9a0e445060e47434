#pragma once

// Upper bounds on how long a launch and its descendants can last, by which a Scene skips those that are surely over.
namespace arcsketch {

struct Playable;

/// `fixed + perPixel * distance` ms; either may be infinite. A clip that keeps its speed lasts longer the farther it is
/// fired. `distance` must be at least each of these: the distance from the caster to the target and to the root
/// target, how far they move, and how far the parent of an attached body moves it. Where no clip keeps its speed, it
/// does not matter. For a launch at a rate under 1, divide the bound by that rate.
struct TimeBound {
    double fixed = 0;
    double perPixel = 0;

    double at(double distance) const { return perPixel > 0 && distance > 0 ? fixed + perPixel * distance : fixed; }
};

/// Sets the bounds of a playable and of its spawn groups, from those of the clips that it spawns.
void setTimeBounds(Playable& playable);

} // namespace arcsketch
