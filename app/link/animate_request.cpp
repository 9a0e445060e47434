#include "app/link/animate_request.h"

#include "core/base/error.h"
#include "core/base/limit_checks.h"
#include "core/base/messages.h"
#include "core/base/text.h"

#include <algorithm>
#include <vector>

namespace arcsketch {

namespace {

/// Removes ":X,Y" from the end of `text`, if it is there.
std::optional<Vec2> takePoint(QString& text) {
    const qsizetype colon = text.lastIndexOf(':');
    const QStringList numbers = text.mid(colon + 1).split(',');
    if (colon < 0 || numbers.size() != 2)
        return std::nullopt;
    bool hasX = false, hasY = false;
    const Vec2 point{numbers[0].toDouble(&hasX), numbers[1].toDouble(&hasY)};
    if (!hasX || !hasY)
        return std::nullopt;
    text.truncate(colon);
    return point;
}

} // namespace

AnimateRequest parseAnimate(const QByteArray& line, const QSet<QString>& clipNames) {
    const QByteArrayView command = "animate ";
    if (!line.isValidUtf8())
        throw Error(Text::tr("the line is not UTF-8"));
    if (!line.startsWith(command))
        throw Error(Text::tr("expected: animate NAME[:X,Y[:X,Y]]"));

    // A name may itself end like a point, so the reading with the most points that leaves a known name wins.
    std::vector<AnimateRequest> readings{{QString::fromUtf8(line.sliced(command.size()))}};
    for (int points = 0; points < 2; ++points) {
        QString name = readings.back().clip;
        if (const auto point = takePoint(name))
            readings.push_back({name, point, readings.back().caster});
    }
    const auto known = std::find_if(readings.rbegin(), readings.rend(),
                                    [&](const AnimateRequest& reading) { return clipNames.contains(reading.clip); });
    if (known == readings.rend())
        throw Error(noClipNamed(readings.back().clip));

    for (const Vec2 point : {known->caster.value_or(Vec2()), known->target.value_or(Vec2())})
        checkCoordinates(point);
    return *known;
}

} // namespace arcsketch
