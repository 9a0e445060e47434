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
    for (const Shared<Clip>& clip : project.clips)
        for (const QString& used : referencesOf(*clip))
            way == Towards::Used ? links.insert(clip->name, used) : links.insert(used, clip->name);
    QSet<QString> reached;
    while (!names.isEmpty()) {
        const QString name = names.takeLast();
        reached << name;
        names << links.values(name);
        links.remove(name);
    }
    return reached;
}

void dropReferences(Clip& clip, const QString& name) {
    std::erase_if(clip.spawns, [&](const Spawn& spawn) { return spawn.clip == name; });
    if (auto* volley = clip.as<Volley>(); volley && volley->clip == name)
        volley->clip.clear();
    if (auto* blend = clip.as<Blend>())
        std::erase_if(blend->parts, [&](const BlendPart& part) { return part.clip == name; });
    if (auto* storyboard = clip.as<Storyboard>()) {
        std::erase_if(storyboard->steps, [&](const Step& step) {
            return !step.clips.isEmpty() && step.clips.count(name) == step.clips.size();
        });
        for (Step& step : storyboard->steps)
            step.clips.removeAll(name);
    }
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

QStringList usableBy(const Project& project, const QString& clipName) {
    const QSet<QString> ancestors = reachedFrom(project, {clipName}, Towards::Users);
    return namesOfClips(project, [&](const Clip& clip) { return !ancestors.contains(clip.name); });
}

void removeClip(Project& project, const QString& name) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `name` may belong to the clip
    const QString removed = name;
    std::erase_if(project.clips, [&](const Shared<Clip>& clip) { return clip->name == removed; });
    std::erase_if(project.exports, [&](const ExportTarget& target) { return target.clip == removed; });
    for (Shared<Clip>& clip : project.clips)
        if (referencesOf(*clip).contains(removed))
            dropReferences(clip.edit(), removed);
}

void removeSprite(Project& project, const QString& name) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `name` may belong to the sprite
    const QString removed = name;
    std::erase_if(project.sprites, [&](const Sprite& sprite) { return sprite.name == removed; });
    for (Shared<Clip>& clip : project.clips)
        if (clip->sprite == removed)
            clip.edit().sprite.clear();
}

Project extractClips(const Project& project, const QStringList& names) {
    const QSet<QString> needed = reachedFrom(project, names, Towards::Used);
    Project part = project;
    part.exports.clear();
    std::erase_if(part.clips, [&](const Shared<Clip>& clip) { return !needed.contains(clip->name); });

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

} // namespace arcsketch
