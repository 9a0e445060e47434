#include "core/model/references.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <QHash>
#include <QSet>

namespace arcsketch {

namespace {

template <class Test>
QStringList namesOfClips(const Project& project, Test passes) {
    QStringList names;
    for (const Shared<Clip>& clip : project.clips)
        if (passes(*clip))
            names << clip->name;
    return names;
}

enum class Towards { Used, Users };

/// `names` and all that they lead to.
QSet<QString> reachedFrom(const Project& project, QStringList names, Towards way) {
    QMultiHash<QString, QString> links;
    for (const Shared<Clip>& clip : project.clips) {
        for (const QString& used : referencesOf(*clip)) {
            if (way == Towards::Used)
                links.insert(clip->name, used);
            else
                links.insert(used, clip->name);
        }
    }
    QSet<QString> reached;
    while (!names.isEmpty()) {
        const QString name = names.takeLast();
        reached << name;
        names << links.values(name);
        links.remove(name);
    }
    return reached;
}

} // namespace

QStringList referencesOf(const Clip& clip) {
    QStringList names;
    forEachReference(clip, [&](const QString& name) { names << name; });
    names.removeDuplicates();
    names.removeOne(QString());
    return names;
}

QStringList usersOf(const Project& project, const QString& clipName) {
    return namesOfClips(project, [&](const Clip& clip) { return referencesOf(clip).contains(clipName); });
}

QStringList usersOfSprite(const Project& project, const QString& spriteName) {
    return namesOfClips(project, [&](const Clip& clip) { return clip.sprite == spriteName; });
}

QSet<QString> withUsers(const Project& project, const QStringList& names) {
    return reachedFrom(project, names, Towards::Users);
}

QStringList usableBy(const Project& project, const QString& clipName) {
    const QSet<QString> ancestors = withUsers(project, {clipName});
    return namesOfClips(project, [&](const Clip& clip) { return !ancestors.contains(clip.name); });
}

QStringList mixableInto(const Project& project, const QString& clipName) {
    const QSet<QString> ancestors = withUsers(project, {clipName});
    return namesOfClips(project,
                        [&](const Clip& clip) { return !ancestors.contains(clip.name) && !clip.as<Encounter>(); });
}

Project extractClips(const Project& project, const QStringList& names) {
    const QSet<QString> needed = reachedFrom(project, names, Towards::Used);
    Project part = project;
    part.exports.clear();
    part.stage.casterSprite.clear();
    part.stage.targetSprite.clear();
    std::erase_if(part.clips, [&](const Shared<Clip>& clip) { return !needed.contains(clip->name); });
    for (Variant& variant : part.variants)
        std::erase_if(variant.changes, [&](const ValueChange& change) { return !needed.contains(change.clip); });

    QSet<QString> found, shown;
    for (const Shared<Clip>& clip : part.clips) {
        found << clip->name;
        shown << clip->sprite;
    }
    for (const QString& name : names)
        if (!found.contains(name))
            throw Error(noClipNamed(name));
    std::erase_if(part.sprites, [&](const Sprite& sprite) { return !shown.contains(sprite.name); });
    return part;
}

Project extractStaged(const Project& project, const QStringList& names) {
    Project part = extractClips(project, names);
    part.stage = project.stage;
    for (const Sprite& sprite : project.sprites)
        if (isWorn(project.stage, sprite.name) && !part.findSprite(sprite.name))
            part.sprites.push_back(sprite);
    return part;
}

bool isWorn(const Stage& stage, const QString& spriteName) {
    return spriteName == stage.casterSprite || spriteName == stage.targetSprite;
}

} // namespace arcsketch
