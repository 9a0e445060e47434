#include "plain_body.h"

namespace arcsketch {

void PlainBody::unstretch(Float4& drawn) const {
    const Float4 placed = place(drawn);
    if (const double actual = length({placed.z, placed.w}); actual > 0) {
        const double factor = stretchedSize * length({drawn.z, drawn.w}) / actual;
        drawn = drawn * Float4::of(1, 1, factor, factor);
    }
}

} // namespace arcsketch
