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

void checkNameLength(const QString& name) {
    if (name.size() > limits::textLength)
        throw Error(
            Text::tr("a name cannot be longer than the limit of %1 characters").arg(grouped(limits::textLength)));
}

void checkDuration(double duration) {
    if (std::isnan(duration) || duration > limits::duration + 1e-4)
        throw Error(Text::tr("its duration is over the limit of one hour"));
}

void checkKeys(double count) {
    if (count > limits::keys)
        throw Error(Text::tr("it needs more than the limit of %1 keys").arg(grouped(limits::keys)));
}

void checkSpawns(double count) {
    if (count > limits::spawns)
        throw Error(Text::tr("it has more than the limit of %1 spawns").arg(grouped(limits::spawns)));
}

void checkEvents(double count) {
    if (count > limits::events)
        throw Error(Text::tr("it has more than the limit of %1 events").arg(grouped(limits::events)));
}

void checkDetail(double count) {
    if (count > limits::detail)
        throw Error(Text::tr("it has too many repeats and turns for the limit of %1 keys").arg(grouped(limits::keys)));
}

void checkClipsAtOnce(double count) {
    if (count > limits::clipsAtOnce)
        throw Error(Text::tr("it mixes more than the limit of %1 clips at once").arg(grouped(limits::clipsAtOnce)));
}

void checkCueNameBytes(double bytes) {
    if (bytes > limits::cueNameBytes)
        throw Error(Text::tr("the names in its events and spawns add up to more than the limit of %1 MiB")
                        .arg(limits::cueNameBytes >> 20));
}

Error tooManyBodiesAt(double time) {
    return Error(Text::tr("at %1 ms the scene is past the limit of %2 live bodies")
                     .arg(time, 0, 'g', 15)
                     .arg(grouped(limits::liveBodies)));
}

} // namespace arcsketch
