#pragma once

#include "app/preview/preview.h"
#include "core/sprites/sprite_art.h"

#include <span>

namespace arcsketch {

/// Finds the bullets at a point of the stage. Those of a clip that is selected and plays by itself do not count, as
/// there is nothing in them to go into.
class BulletFinder {
public:
    /// `zoom` is the view's.
    BulletFinder(Preview& preview, const SpriteSet& sprites, Vec2 point, double zoom);

    /// The nearest whose sprite or ribbon is under the point, or null.
    const Body* among(std::span<const Body> bodies, const Ribbons& ribbons) const;
    /// The clips from the one that plays down to the bullet under the point, or none. While playing it may have flown
    /// on, as a hand is slower than the eye.
    QStringList ancestry() const;
    /// Of its sprite, on the stage.
    double radiusOf(const Body& body) const;

private:
    bool counts(const Body& body) const { return body.clip != ignored_ && body.pose.alpha > 0.02; }
    const Body* byRibbon(std::span<const Body> bodies, const Ribbons& ribbons) const;

    Preview& preview_;
    const SpriteSet& sprites_;
    Vec2 point_;
    double reach_;
    const BakedClip* ignored_;
};

} // namespace arcsketch
