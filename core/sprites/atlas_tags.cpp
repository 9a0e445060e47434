#include "core/sprites/atlas_tags.h"

#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/sprites/atlas_names.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace arcsketch {

namespace {

using Indices = std::vector<std::size_t>;

Indices indicesFrom(std::size_t first, std::size_t count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

/// With Split Tags, or only one tag exported, Aseprite names each frame after its tag, while `from` and `to` still
/// count the frames of the whole drawing. Empty for any other export.
QHash<QString, Indices> framesNamedAfterTags(const Atlas& atlas) {
    QSet<QString> known;
    for (const AtlasTag& tag : atlas.tags)
        known << tag.name;
    QHash<QString, Indices> named;
    for (std::size_t i = 0; i < atlas.frames.size(); ++i) {
        const AsepriteName name(atlas.frames[i].front().name);
        // A tag's only frame has no number, so in "#hit 2" the 2 may be the tag's.
        const QString tag = known.contains(name.tag) ? name.tag : name.tag + ' ' + name.number;
        if (!name.tag.isEmpty() && known.contains(tag))
            named[tag].push_back(i);
    }
    return named;
}

Indices rangeOf(const AtlasTag& tag, std::size_t frameCount) {
    if (tag.from >= 0 && tag.from <= tag.to && std::size_t(tag.to) < frameCount)
        return indicesFrom(tag.from, tag.to - tag.from + 1);
    throw Error(Text::tr("\"from\" and \"to\" must be frames from 0 to %1, in that order").arg(frameCount - 1));
}

Indices inDirection(Indices frames, const QString& direction) {
    static const QStringList directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const QString known = direction.isEmpty() ? directions.first() : direction.trimmed().toLower();
    if (!directions.contains(known))
        throw Error(notOneOf(direction, directions));
    if (known.endsWith("reverse"))
        std::ranges::reverse(frames);
    if (known.startsWith("pingpong")) {
        // The way back leaves out both ends, so that a loop shows neither twice.
        for (std::size_t i = frames.size() - 1; i > 1; --i)
            frames.push_back(frames[i - 1]);
    }
    return frames;
}

} // namespace

QStringList tagNames(const Atlas& atlas) {
    const QHash<QString, Indices> named = framesNamedAfterTags(atlas);
    QStringList names;
    for (const AtlasTag& tag : atlas.tags) {
        if (!tag.name.isEmpty() && (named.isEmpty() || named.contains(tag.name)))
            names << tag.name;
    }
    names.removeDuplicates();
    return names;
}

std::vector<std::size_t> framesOfTag(const Atlas& atlas, const QString& tag) {
    if (tag.isEmpty())
        return indicesFrom(0, atlas.frames.size());
    const QStringList names = tagNames(atlas);
    if (names.isEmpty())
        throw Error(Text::tr("there is no tag \"%1\", nor any other; in Aseprite, export with Tags ticked").arg(tag));
    constexpr int mostListed = 20;
    if (!names.contains(tag))
        throw Error(Text::tr("there is no tag \"%1\"; the tags are %2")
                        .arg(tag, names.mid(0, mostListed).join(", ") + (names.size() > mostListed ? "…" : "")));
    const AtlasTag& chosen = *std::ranges::find(atlas.tags, tag, &AtlasTag::name);
    try {
        const Indices named = framesNamedAfterTags(atlas).value(tag);
        return inDirection(named.empty() ? rangeOf(chosen, atlas.frames.size()) : named, chosen.direction);
    } catch (const Error& error) {
        throw error.at(Text::tr("tag \"%1\"").arg(tag));
    }
}

} // namespace arcsketch
