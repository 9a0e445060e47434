#include "core/base/limit_checks.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"

namespace arcsketch {

void checkCoordinates(Vec2 point) {
    for (const double value : {point.x, point.y}) {
        if (!(std::abs(value) <= limits::coordinate))
            throw Error(Text::tr("%1 is past the limit on coordinates of ±%2")
                            .arg(value, 0, 'g', 10)
                            .arg(grouped(static_cast<std::size_t>(limits::coordinate))));
    }
}

void checkStrokePoints(std::size_t count) {
    if (count > limits::strokePoints)
        throw Error(Text::tr("more than the limit of %1 points in a stroke").arg(grouped(limits::strokePoints)));
}

Error tooManyBodiesAt(double time) {
    return Error(Text::tr("at %1 ms the scene is past the limit of %2 live bodies")
                     .arg(time, 0, 'g', 15)
                     .arg(grouped(limits::liveBodies)));
}

} // namespace arcsketch
