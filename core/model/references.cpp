#include "core/model/references.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include "core/base/messages.h"
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace arcsketch {

namespace {

using Renames = QHash<QString, QString>;

/// Calls `visit` with each name of a clip in `clip`, which may be const.
template <class AnyClip, class Visit>
void forEachReference(AnyClip& clip, Visit visit) {
    if (auto* volley = clip.template as<Volley>())
        visit(volley->clip);
    if (auto* storyboard = clip.template as<Storyboard>())
        for (auto& step : storyboard->steps)
            for (auto& name : step.clips)
                visit(name);
    if (auto* blend = clip.template as<Blend>())
        for (auto& part : blend->parts)
            visit(part.clip);
    for (auto& spawn : clip.spawns)
        visit(spawn.clip);
}

template <class Test>
QStringList namesOfClips(const Project& project, Test passes) {
    QStringList names;
    for (const Shared<Clip>& clip : project.clips)
        if (passes(*clip))
            names << clip->name;
    return names;
}

/// `names` and all that they lead to.
QSet<QString> reachedFrom(const Project& project, QStringList names) {
    QHash<QString, const Clip*> clips;
    for (const Shared<Clip>& clip : project.clips)
        clips.insert(clip->name, &*clip);
    QSet<QString> reached;
    while (!names.isEmpty()) {
        const QString name = names.takeLast();
        reached << name;
        if (const Clip* clip = clips.take(name))
            names << referencesOf(*clip);
    }
    return reached;
}

/// Hands out names that are not yet taken.
class NamePool {
public:
    void addClips(const Project& project) {
        for (const Shared<Clip>& clip : project.clips)
            taken_ << clip->name;
    }
    void addSprites(const Project& project) {
        for (const Sprite& sprite : project.sprites)
            taken_ << sprite.name;
    }
    bool has(const QString& name) const { return taken_.contains(name); }

    QString take(const QString& wish) {
        static const QRegularExpression numbered(R"(^(.+)-([1-9]\d{0,8})$)");
        QString name = wish;
        if (has(name)) {
            const QRegularExpressionMatch match = numbered.match(wish);
            const QString stem = match.hasMatch() ? match.captured(1) : wish;
            int& number = lastNumbers_[stem];
            number = std::max({number, match.captured(2).toInt(), 1});
            while (has(name))
                name = stem + '-' + QString::number(++number);
        }
        taken_ << name;
        return name;
    }

private:
    QSet<QString> taken_;
    QHash<QString, int> lastNumbers_; ///< so that many collisions on one stem do not each count from 2
};

void applyRenames(Shared<Clip>& clip, const Renames& clips, const Renames& sprites) {
    bool affected = clips.contains(clip->name) || sprites.contains(clip->sprite);
    forEachReference(*clip, [&](const QString& name) { affected = affected || clips.contains(name); });
    if (!affected)
        return;
    Clip& edited = clip.edit();
    edited.name = clips.value(edited.name, edited.name);
    edited.sprite = sprites.value(edited.sprite, edited.sprite);
    forEachReference(edited, [&](QString& name) { name = clips.value(name, name); });
}

void applyRenames(Project& project, const Renames& clips, const Renames& sprites) {
    for (Shared<Clip>& clip : project.clips)
        applyRenames(clip, clips, sprites);
    for (Sprite& sprite : project.sprites)
        sprite.name = sprites.value(sprite.name, sprite.name);
    for (ExportTarget& target : project.exports)
        target.clip = clips.value(target.clip, target.clip);
}

void requireFree(const QString& name, bool taken) {
    if (name.isEmpty())
        throw Error(Text::tr("a name cannot be empty"));
    if (taken)
        throw Error(Text::tr("the name \"%1\" is taken").arg(name));
}

void requireClip(bool exists, const QString& name) {
    if (!exists)
        throw Error(noClipNamed(name));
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
    QMultiHash<QString, QString> users;
    for (const Shared<Clip>& clip : project.clips)
        for (const QString& used : referencesOf(*clip))
            users.insert(used, clip->name);
    QSet<QString> ancestors;
    for (QStringList next{clipName}; !next.isEmpty();) {
        const QString name = next.takeLast();
        ancestors << name;
        next << users.values(name);
        users.remove(name);
    }
    return namesOfClips(project, [&](const Clip& clip) { return !ancestors.contains(clip.name); });
}

QString freeClipName(const Project& project, const QString& wish) {
    NamePool pool;
    pool.addClips(project);
    return pool.take(wish.isEmpty() ? "clip" : wish);
}

QString freeSpriteName(const Project& project, const QString& wish) {
    NamePool pool;
    pool.addSprites(project);
    return pool.take(wish.isEmpty() ? "sprite" : wish);
}

void renameClip(Project& project, const QString& from, const QString& to) {
    requireClip(project.find(from) != nullptr, from);
    if (from == to)
        return;
    requireFree(to, project.find(to) != nullptr);
    applyRenames(project, {{from, to}}, {});
}

void renameSprite(Project& project, const QString& from, const QString& to) {
    if (!project.findSprite(from))
        throw Error(Text::tr("there is no sprite named \"%1\"").arg(from));
    if (from == to)
        return;
    requireFree(to, project.findSprite(to) != nullptr);
    applyRenames(project, {}, {{from, to}});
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
    applyRenames(project, {}, {{removed, QString()}});
}

QStringList addProject(Project& project, const Project& other) {
    Project added = other;
    std::erase_if(added.sprites, [&](const Sprite& sprite) {
        const Sprite* own = project.findSprite(sprite.name);
        return own && *own == sprite;
    });

    // New names avoid both projects, so that a name which does not collide is kept.
    NamePool ownClips;
    ownClips.addClips(project);
    NamePool clipNames = ownClips, spriteNames;
    clipNames.addClips(added);
    spriteNames.addSprites(project);
    spriteNames.addSprites(added);

    Renames clips, sprites;
    for (const Shared<Clip>& clip : added.clips)
        if (ownClips.has(clip->name))
            clips.insert(clip->name, clipNames.take(clip->name));
    for (const Sprite& sprite : added.sprites)
        if (project.findSprite(sprite.name))
            sprites.insert(sprite.name, spriteNames.take(sprite.name));
    applyRenames(added, clips, sprites);

    project.clips.insert(project.clips.end(), added.clips.begin(), added.clips.end());
    project.sprites.insert(project.sprites.end(), added.sprites.begin(), added.sprites.end());
    return namesOfClips(added, [](const Clip&) { return true; });
}

Project extractClips(const Project& project, const QStringList& names) {
    const QSet<QString> needed = reachedFrom(project, names);
    Project part = project;
    part.exports.clear();
    std::erase_if(part.clips, [&](const Shared<Clip>& clip) { return !needed.contains(clip->name); });

    QSet<QString> found, shown;
    for (const Shared<Clip>& clip : part.clips) {
        found << clip->name;
        shown << clip->sprite;
    }
    for (const QString& name : names)
        requireClip(found.contains(name), name);
    std::erase_if(part.sprites, [&](const Sprite& sprite) { return !shown.contains(sprite.name); });
    return part;
}

} // namespace arcsketch
