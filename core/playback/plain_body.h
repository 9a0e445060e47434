#pragma once

#include "draw_sampler.h"

namespace arcsketch {

/// All that drawing needs of a plain body: one on the ground, with no ribbon or shadow, whose pose depends on the time
/// alone. Most bullets are such, and this is a fifth the size of their Flight.
struct PlainBody {
    /// What its placement makes of each axis of the drawing: as part of a position in x and y, and as part of a heading
    /// in z and w. Headings come out as long as a pixel of its art is to be, unless it is stretched.
    Float4 xAxis, yAxis;
    Float4 caster;
    Float4 tint;
    const DrawSampler* drawSampler = nullptr;
    double start = 0;
    double slowness = 1;
    double rate = 1;
    float stretchedSize = 0; ///< if it is stretched, what multiplies the length of its drawn heading
    std::uint32_t number = 0;
    float mirror = 1; ///< -1 where its sprite is flipped

    double clipTime(double time) const { return std::max(0.0, (time - start) / slowness); }
    /// Resizes a drawn heading, so that placing it gives it the right length although it is stretched.
    void unstretch(Float4& drawn) const;
    /// Takes a pose from where it was drawn to where it is fired.
    Float4 place(const Float4& drawn) const {
        return caster + xAxis * Float4{drawn.x, drawn.x, drawn.z, drawn.z} +
               yAxis * Float4{drawn.y, drawn.y, drawn.w, drawn.w};
    }
};

} // namespace arcsketch
