#include "core/dodge/dodge_limits.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cmath>

namespace arcsketch {

void checkDodgeLength(double ms) {
    constexpr double longest = 600'000;
    if (!(ms <= longest))
        throw Error(Text::tr("it lasts %1 s, and the dodge check takes on %2 s at most")
                        .arg(std::ceil(ms / 1000), 0, 'f', 0)
                        .arg(longest / 1000));
}

void checkDodgeLaunches(std::size_t count) {
    constexpr std::size_t most = 500'000;
    if (count > most)
        throw Error(Text::tr("it launches more than the dodge check's limit of %1 bodies").arg(most));
}

void checkDodgeStretches(std::size_t count) {
    constexpr std::size_t most = 4'000'000;
    if (count > most)
        throw Error(Text::tr("its bodies fly more than the dodge check's limit of %1 straight stretches").arg(most));
}

void checkDodgeFollowers(std::size_t count) {
    constexpr std::size_t most = 1'000;
    if (count > most)
        throw Error(Text::tr("more than the dodge check's limit of %1 bodies follow the target at once").arg(most));
}

} // namespace arcsketch
