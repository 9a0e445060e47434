#include "core/sprites/atlas_names.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace arcsketch {

namespace {

bool isDigit(QChar c) {
    return c >= '0' && c <= '9';
}

/// A name split at its last number.
struct Numbered {
    QString series; ///< the name with a # for the number
    qint64 number = -1;
};

Numbered numbered(const QString& name) {
    const auto last = std::find_if(name.rbegin(), name.rend(), isDigit);
    const auto first = std::find_if_not(last, name.rend(), isDigit);
    if (first == last)
        return {name};
    const qsizetype start = name.rend() - first, length = first - last;
    return {QString(name).replace(start, length, '#'), name.sliced(start, length).toLongLong()};
}

bool isSortedAsText(const std::vector<AtlasRegion>& regions) {
    return std::ranges::any_of(std::array{Qt::CaseSensitive, Qt::CaseInsensitive}, [&](Qt::CaseSensitivity cases) {
        const auto before = [&](const QString& a, const QString& b) { return a.compare(b, cases) < 0; };
        return std::ranges::is_sorted(regions, before, &AtlasRegion::name);
    });
}

/// An array that has times, or shows a frame twice, was put in its order on purpose.
bool isOneShuffledSeries(const std::vector<AtlasRegion>& regions, Listing listing) {
    const QString series = numbered(regions.front().name).series;
    std::set<qint64> numbers;
    return std::ranges::all_of(regions, [&](const AtlasRegion& region) {
        const Numbered name = numbered(region.name);
        return name.series == series &&
               (listing == Listing::Hash || (region.time == 0 && numbers.insert(name.number).second));
    });
}

} // namespace

AsepriteName::AsepriteName(const QString& name) : title(name.left(name.lastIndexOf('.'))) {
    const auto takeFrom = [this](qsizetype mark, qsizetype markLength) {
        const QString taken = title.sliced(mark + markLength);
        title.truncate(mark);
        return taken;
    };
    if (const qsizetype space = title.lastIndexOf(' ');
        space >= 0 && std::all_of(title.cbegin() + space + 1, title.cend(), isDigit))
        number = takeFrom(space, 1);
    // A title or a layer may have a # or brackets of its own.
    if (const qsizetype hash = title.lastIndexOf(" #");
        hash >= 0 && (!title.endsWith(')') || title.first(hash).endsWith(')') || !title.contains(" (")))
        tag = takeFrom(hash, 2);
    if (!title.endsWith(')'))
        return;
    int depth = 0;
    for (qsizetype i = title.size() - 1; i > 0; --i) {
        depth += int(title[i] == ')') - int(title[i] == '(');
        if (depth == 0) {
            layer = takeFrom(i, 1).chopped(1);
            return;
        }
    }
}

void putInPlayingOrder(std::vector<AtlasRegion>& regions, Listing listing) {
    if (listing == Listing::Packed)
        std::ranges::stable_sort(regions, {}, &AtlasRegion::name);
    else if (!isSortedAsText(regions) && !isOneShuffledSeries(regions, listing))
        return;
    QHash<QString, qsizetype> placeOfSeries;
    std::multimap<std::pair<qsizetype, qint64>, AtlasRegion> sorted;
    for (const AtlasRegion& region : regions) {
        const auto [series, number] = numbered(region.name);
        const qsizetype place = placeOfSeries.value(series, placeOfSeries.size());
        placeOfSeries.insert(series, place);
        sorted.emplace(std::pair{place, number}, region);
    }
    std::ranges::transform(sorted, regions.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace arcsketch
