#pragma once

// Upper bounds on how long a launch and its offspring can last, which let a Scene skip those that are surely over.
//
// A clip that keeps its speed lasts longer the farther it is fired, so a bound depends on the launch's "span": a length
// in px that is at least the distance to its target, how far that target moves, and how far a parent carries it.
// Where no clip keeps its speed, the span does not matter.
namespace arcsketch {

struct Brood;
struct Playable;

/// `fixed + perPixel * span`. Either may be infinite.
struct Bound {
    double fixed = 0;
    double perPixel = 0;

    double at(double span) const { return perPixel > 0 && span > 0 ? fixed + perPixel * span : fixed; }
};

struct Reach {
    Bound whole; ///< ms from the launch until all is over
    Bound tail;  ///< ms from the body's end, however early, until all is over
};

Reach reachOf(const Playable& playable);
/// That of any one of the brood's children. Its span need not cover the child's own length.
Reach reachOf(const Brood& brood);

} // namespace arcsketch
