#include "core/bake/refusals.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

constexpr std::size_t detailPerKey = 8;

} // namespace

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
    if (count > detailPerKey * limits::keys)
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

} // namespace arcsketch
